#include "arena/model/world.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::arena {

World::World(Hub& its_hub, Host& host, std::optional<int> classic_kick_margin, std::uint64_t seed)
    : hub(its_hub),
      kick_margin(classic_kick_margin),
      characters(hub.ledger, hub.undo),
      bets(hub.ledger, hub.undo, characters),
      league(hub.ledger, hub.undo, characters),
      visitors(hub.undo),
      host_(host),
      dice_(seed),
      commentary_dice_(~seed),
      bouts_(hub.undo) {
  for (const Bet& refund : bets.refund_all()) {
    if (const Character* bettor = characters.with_number(refund.bettor))
      notify_absent(*bettor,
                    fmt::format("A bout was cut short, so your stake of {} is handed back.",
                                counted(refund.amount, "coin")));
  }
  characters.save_changes();  // No turn has made these changes.
  hub.at_end_of_turn([this] {
    characters.save_changes();
    bouts_.sweep();
  });
}

std::string_view World::pick_fresh(std::span<const std::string_view> lines) {
  std::vector<std::string_view>& unused = undoably(unused_lines_[lines.data()]);
  if (unused.empty()) unused.assign(lines.begin(), lines.end());
  const std::string_view line = commentary_dice().pick(unused);
  std::erase(unused, line);
  return line;
}

std::vector<const Bout*> World::bouts() const {
  std::vector<const Bout*> all;
  bouts_.each([&](const Bout& bout) { all.push_back(&bout); });
  std::ranges::sort(all, std::greater(), &Bout::number);
  return all;
}

const Bout& World::create_bout(Bout::Format format) {
  return bouts_.create(hub.timers, hub.undo, ++undoably(last_bout_number_), format);
}

void World::destroy(const Bout& bout) {
  bout.alarm.cancel();
  bouts_.destroy(bout);
}

void World::announce(std::string_view news, const Bout* about) const {
  for (const auto& [account, visitor] : visitors) {
    const Bout* own = visitor->bout();
    if (is_classic() || !own || own == about || own->phase == Bout::Phase::mustering)
      visitor->session.send_line(news, style::heading);
  }
}

void World::notify_absent(const Character& character, std::string_view news) const {
  if (!character.visitor)
    host_.notify(character.account, fmt::format("From the Pits, for {}: {}", character.name, news));
}

void World::inform(const Character& character, std::string_view news, Style style) const {
  tell(character, news, style);
  notify_absent(character, news);
}

std::vector<const Visitor*> World::audience(const Bout& bout) const {
  std::vector<const Visitor*> found;
  for (const auto& [account, visitor] : visitors) {
    const Bout* attended = visitor->bout() ? visitor->bout() : visitor->watching.get();
    if (attended == &bout) found.push_back(visitor);
  }
  return found;
}

void World::show(const Bout& bout, std::string_view line, Style style) const {
  for (const Visitor* witness : audience(bout)) witness->session.send_line(line, style);
}

}  // namespace mudlark::arena
