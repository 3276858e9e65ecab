#include "tools/map/exit_pairs.hpp"

#include <cstdlib>
#include <set>

namespace mudlark::tools::map {
namespace {

Vnum vnum_of(const MapRoom* map_room) { return map_room->room->vnum; }

std::optional<std::size_t> position_in(std::span<const MapRoom* const> map_rooms, Vnum vnum) {
  const auto found = std::ranges::lower_bound(map_rooms, vnum, {}, vnum_of);
  if (found == map_rooms.end() || vnum_of(*found) != vnum) return std::nullopt;
  return static_cast<std::size_t>(found - map_rooms.begin());
}

circle::Direction arrival_side(const ExitPair& pair) {
  return pair.back ? pair.back->direction : opposite(pair.out->direction);
}

/// Lower is more to be trusted. Builders number a street's rooms in order, so an exit between
/// distant vnums is the likelier to be a short cut, or the seam of a zone that wraps round.
auto distrust_of(const ExitPair& pair, std::span<const MapRoom* const> map_rooms) {
  return std::tuple(pair.out->redirected, !pair.back,
                    arrival_side(pair) != opposite(pair.out->direction),
                    !is_square(step_of(pair.out->direction)),
                    std::abs(pair.out->to - vnum_of(map_rooms[pair.from])));
}

}  // namespace

std::vector<ExitPair> find_exit_pairs(std::span<const MapRoom* const> map_rooms) {
  std::vector<ExitPair> pairs;
  for (std::size_t room = 0; room < map_rooms.size(); ++room) {
    for (const MapExit& map_exit : map_rooms[room]->exits)
      pairs.push_back({room, position_in(map_rooms, map_exit.to), &map_exit});
  }
  std::set<const MapExit*> paired;
  std::set<const MapExit*> backs;
  for (const bool only_opposites : {true, false}) {
    for (ExitPair& pair : pairs) {
      const MapExit& out = *pair.out;
      if (!pair.to || pair.to == pair.from || climb_of(out.direction) != 0) continue;
      for (const MapExit& back : map_rooms[*pair.to]->exits) {
        if (back.to != vnum_of(map_rooms[pair.from]) || climb_of(back.direction) != 0) continue;
        if (only_opposites && back.direction != opposite(out.direction)) continue;
        if (paired.contains(&out) || paired.contains(&back)) continue;
        pair.back = &back;
        paired.insert({&out, &back});
        backs.insert(&back);
      }
    }
  }
  std::erase_if(pairs, [&](const ExitPair& pair) { return backs.contains(pair.out); });
  return pairs;
}

std::vector<Constraint> constraints_of(std::span<const ExitPair> pairs,
                                       std::span<const MapRoom* const> map_rooms) {
  std::vector<Constraint> proposals;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const ExitPair& pair = pairs[i];
    // Leaving by the east and arriving from the north puts the far room to the south-east.
    const Point step = signs(step_of(pair.out->direction) - step_of(arrival_side(pair)));
    if (!pair.to || pair.to == pair.from || step == Point{}) continue;
    // A line drawn up to a side that has an exit of its own would be taken for that exit.
    const auto& far = map_rooms[*pair.to]->exits;
    if (!pair.back && std::ranges::count(far, arrival_side(pair), &MapExit::direction) > 0)
      continue;
    proposals.push_back({pair.from, *pair.to, step, i});
  }
  std::ranges::stable_sort(proposals, {}, [&](const Constraint& proposal) {
    return distrust_of(pairs[proposal.pair], map_rooms);
  });

  std::vector<Constraint> distinct;
  std::set<std::pair<std::size_t, Point>> sides;
  for (const Constraint& proposal : proposals) {
    const std::pair near(proposal.from, step_of(pairs[proposal.pair].out->direction));
    const std::pair far(proposal.to, step_of(arrival_side(pairs[proposal.pair])));
    if (sides.contains(near) || sides.contains(far)) continue;
    sides.insert({near, far});
    distinct.push_back(proposal);
  }
  return distinct;
}

}  // namespace mudlark::tools::map
