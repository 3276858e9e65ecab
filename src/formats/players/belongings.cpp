#include <algorithm>
#include <utility>

#include "formats/players/readers.hpp"

// What the two servers' files of belongings have in common.
namespace mudlark::players {
namespace {

constexpr int last_slot_place = 18;
constexpr int deepest_place = -5;

int depth_of(const Item& item) { return -std::clamp(item.place, deepest_place, 0); }

}  // namespace

bool places_make_sense(std::span<const Item> items) {
  int last_slot = 0;
  int depth = 0;
  for (const Item& item : items) {
    if (item.place < deepest_place || item.place > last_slot_place) return false;
    if (depth_of(item) < depth - 1) return false;  // The container is missing.
    if (item.place > 0 && item.place <= std::exchange(last_slot, item.place)) return false;
    depth = depth_of(item);
  }
  return depth == 0;
}

// Contents come before their container.
std::vector<Item> nested(std::vector<Item> items) {
  std::array<std::vector<Item>, 1 - deepest_place> by_depth;
  const auto spill_from = [&](std::size_t depth) {
    for (; depth < by_depth.size(); ++depth)
      std::ranges::move(std::exchange(by_depth.at(depth), {}), std::back_inserter(by_depth[0]));
  };
  for (Item& item : items) {
    const auto depth = static_cast<std::size_t>(depth_of(item));
    spill_from(depth + 2);
    if (depth + 1 < by_depth.size()) item.contents = std::exchange(by_depth.at(depth + 1), {});
    by_depth.at(depth).push_back(std::move(item));
  }
  spill_from(1);
  return std::move(by_depth[0]);
}

int rent_owed(int code, int daily_cost) {
  constexpr int rented = 2;
  constexpr int idled_out = 5;
  return code == rented || code == idled_out ? std::max(daily_cost, 0) : 0;
}

}  // namespace mudlark::players
