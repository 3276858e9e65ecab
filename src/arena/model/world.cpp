#include "arena/model/world.hpp"

#include <algorithm>

namespace mudlark::arena {

World::World(Hub& its_hub, std::optional<int> classic_kick_margin, std::uint64_t seed)
    : hub(its_hub),
      kick_margin(classic_kick_margin),
      characters(hub.ledger, hub.undo),
      bets(hub.ledger, hub.undo, characters),
      visitors(hub.undo),
      dice_(seed),
      commentary_dice_(~seed),
      bouts_(hub.undo) {
  characters.save_changes();  // The refunds, which no turn has made.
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

void World::announce(std::string_view news) const {
  for (const auto& [account, visitor] : visitors) visitor->session.send_line(news, style::heading);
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
