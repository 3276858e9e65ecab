#include "realm/actions/paths.hpp"

#include <queue>
#include <unordered_set>

namespace mudlark::realm {

std::optional<Direction> first_step(const Room& from, const Room& to, bool through_doors) {
  struct Reached {
    const Room* room;
    std::optional<Direction> by;
  };
  std::unordered_set<const Room*> seen{&from};
  std::queue<Reached> frontier;
  for (frontier.push({&from, std::nullopt}); !frontier.empty(); frontier.pop()) {
    const Reached here = frontier.front();
    if (here.room == &to) return here.by;
    for (const Exit& exit : here.room->exits) {
      if (!exit.to || exit.to->has(RoomFlag::no_track) || (exit.closed && !through_doors)) continue;
      if (seen.insert(exit.to).second) frontier.push({exit.to, here.by.value_or(exit.direction)});
    }
  }
  return std::nullopt;
}

}  // namespace mudlark::realm
