#include "dungeon/dungeon.hpp"

#include "dungeon/modes/foyer.hpp"

namespace mudlark::dungeon {

Text Dungeon::greeting() const {
  return std::move(Text()
                       .line()
                       .line(style::place, "ORGANISED GRIME")
                       .line("Crime has gone underground. Bring a flashlight."));
}

void Dungeon::enter(Session& session, const Identity& who) {
  session.send(greeting());
  auto foyer = std::make_unique<Foyer>(*this, session, who);
  foyer->show_choices();
  session.push(std::move(foyer));
}

std::uint64_t Dungeon::next_seed() {
  const auto half = [&] { return static_cast<std::uint64_t>(dice_.between(0, (1 << 30) - 1)); };
  const std::uint64_t high = half();
  return high << 30 | half();
}

}  // namespace mudlark::dungeon
