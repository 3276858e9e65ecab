#include "tools/map/links.hpp"

#include <cstdlib>
#include <set>

namespace mudlark::tools::map {
namespace {

Vnum vnum_of(const Site* site) { return site->room->vnum; }

std::optional<std::size_t> position_in(std::span<const Site* const> sites, Vnum vnum) {
  const auto found = std::ranges::lower_bound(sites, vnum, {}, vnum_of);
  if (found == sites.end() || vnum_of(*found) != vnum) return std::nullopt;
  return static_cast<std::size_t>(found - sites.begin());
}

circle::Direction arrival_side(const Link& link) {
  return link.back ? link.back->direction : opposite(link.out->direction);
}

/// Lower is more to be trusted. Builders number a street's rooms in order, so a link between
/// distant vnums is the likelier to be a short cut, or the seam of a zone that wraps round.
auto doubt_of(const Link& link, std::span<const Site* const> sites) {
  return std::tuple(
      link.out->shifting, !link.back, arrival_side(link) != opposite(link.out->direction),
      !is_square(step_of(link.out->direction)), std::abs(link.out->to - vnum_of(sites[link.from])));
}

}  // namespace

std::vector<Link> find_links(std::span<const Site* const> sites) {
  std::vector<Link> links;
  for (std::size_t room = 0; room < sites.size(); ++room) {
    for (const Way& way : sites[room]->ways)
      links.push_back({room, position_in(sites, way.to), &way});
  }
  std::set<const Way*> paired;
  std::set<const Way*> backs;
  for (const bool only_opposites : {true, false}) {
    for (Link& link : links) {
      const Way& out = *link.out;
      if (!link.to || link.to == link.from || climb_of(out.direction) != 0) continue;
      for (const Way& back : sites[*link.to]->ways) {
        if (back.to != vnum_of(sites[link.from]) || climb_of(back.direction) != 0) continue;
        if (only_opposites && back.direction != opposite(out.direction)) continue;
        if (paired.contains(&out) || paired.contains(&back)) continue;
        link.back = &back;
        paired.insert({&out, &back});
        backs.insert(&back);
      }
    }
  }
  std::erase_if(links, [&](const Link& link) { return backs.contains(link.out); });
  return links;
}

std::vector<Bond> wishes_of(std::span<const Link> links, std::span<const Site* const> sites) {
  std::vector<Bond> wishes;
  for (std::size_t i = 0; i < links.size(); ++i) {
    const Link& link = links[i];
    // Leaving by the east and arriving from the north puts the far room to the south-east.
    const Point step = signs(step_of(link.out->direction) - step_of(arrival_side(link)));
    if (!link.to || link.to == link.from || step == Point{}) continue;
    // A line drawn up to a side that has an exit of its own would be taken for that exit.
    const auto& far = sites[*link.to]->ways;
    if (!link.back && std::ranges::count(far, arrival_side(link), &Way::direction) > 0) continue;
    wishes.push_back({link.from, *link.to, step, i});
  }
  std::ranges::stable_sort(wishes, {},
                           [&](const Bond& wish) { return doubt_of(links[wish.link], sites); });

  std::vector<Bond> distinct;
  std::set<std::pair<std::size_t, Point>> sides;
  for (const Bond& wish : wishes) {
    const std::pair near(wish.from, step_of(links[wish.link].out->direction));
    const std::pair far(wish.to, step_of(arrival_side(links[wish.link])));
    if (sides.contains(near) || sides.contains(far)) continue;
    sides.insert({near, far});
    distinct.push_back(wish);
  }
  return distinct;
}

}  // namespace mudlark::tools::map
