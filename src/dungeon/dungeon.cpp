#include "dungeon/dungeon.hpp"

#include "dungeon/modes/foyer.hpp"
#include "dungeon/modes/playing.hpp"

namespace mudlark::dungeon {

Text Dungeon::greeting() const {
  return std::move(Text()
                       .line()
                       .line(style::place, "ORGANISED GRIME")
                       .line("Crime has gone underground. Bring a flashlight."));
}

void Dungeon::enter(Session& session, const Identity& who) {
  auto made = std::make_unique<Foyer>(*this, session, who);
  Foyer& foyer = *made;
  session.push(std::move(made));
  // A browser that has come back by itself goes on where it was.
  if (cut_off.erase(who.name) > 0 && !session.client().token.value_or("").empty())
    return play(foyer);
  session.send(greeting());
  foyer.show_choices();
}

std::uint64_t Dungeon::next_seed() {
  const auto half = [&] { return static_cast<std::uint64_t>(dice_.between(0, (1 << 30) - 1)); };
  const std::uint64_t high = half();
  return high << 30 | half();
}

}  // namespace mudlark::dungeon
