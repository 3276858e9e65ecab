#include "tools/map/layout.hpp"

#include <deque>
#include <set>

#include "tools/map/arrangement.hpp"
#include "tools/map/packing.hpp"

namespace mudlark::tools::map {
namespace {

/// Rooms whose places are fixed with respect to each other.
struct Island {
  std::vector<std::size_t> rooms;
  std::set<Point> taken;  ///< By rooms, signposts and streets.
  std::optional<int> floor;
  Point shift;  ///< From its own cells to its floor's.
};

class Planner {
 public:
  explicit Planner(std::span<const MapRoom* const> map_rooms) : island_of_(map_rooms.size()) {
    const std::vector<ExitPair> pairs = find_exit_pairs(map_rooms);
    layout_.positions.resize(map_rooms.size());
    for (const ExitPair& pair : pairs) layout_.connectors.push_back({pair});
    for (const Cluster& cluster : find_clusters(map_rooms.size(), constraints_of(pairs, map_rooms)))
      settle(cluster);
    for (Island& island : islands_) by_size_.push_back(&island);
    std::ranges::stable_sort(by_size_, std::greater(),
                             [](Island* one) { return one->rooms.size(); });
  }

  ZoneLayout plan() && {
    for (Connector& connector : layout_.connectors) {
      const ExitPair& pair = connector.pair;
      connector.near = pair.to && island_of_[*pair.to] == island_of_[pair.from];
    }
    // A compass exit has only one cell that will do, so those choose first.
    for (const bool stairs : {false, true}) {
      for (Connector& connector : layout_.connectors) {
        if (!connector.pair.to && stairs == (climb_of(connector.pair.out->direction) != 0))
          post(connector);
      }
    }
    find_floors();
    fill_floors();
    return std::move(layout_);
  }

 private:
  Point& cell(std::size_t room) { return layout_.positions[room].cell; }

  void add(std::size_t room, Island& island) {
    island.rooms.push_back(room);
    island.taken.insert(cell(room));
    island_of_[room] = &island;
  }

  /// Whatever the arrangement left lying on a room is set apart: this is why rooms never overlap.
  void settle(const Cluster& cluster) {
    const std::vector<Point> cells = arrange(cluster);
    Island& island = islands_.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cell(cluster.rooms[i]) = cells[i];
      add(cluster.rooms[i], island.taken.contains(cells[i]) ? islands_.emplace_back() : island);
    }
    const std::set<Point> rooms = island.taken;
    for (const auto& [from, to, step, pair] : cluster.constraints) {
      const bool whole =
          island_of_[cluster.rooms[from]] == &island && island_of_[cluster.rooms[to]] == &island;
      if (!whole || !is_square(step)) continue;
      std::vector<Point> street;
      Point at = cells[from] + step;
      for (; !rooms.contains(at); at = at + step) street.push_back(at);
      if (at != cells[to]) continue;
      Connector& connector = layout_.connectors[pair];
      connector.straight =
          step == step_of(connector.pair.out->direction) &&
          (!connector.pair.back || step_of(connector.pair.back->direction) == step * -1);
      island.taken.insert(street.begin(), street.end());
    }
  }

  void post(Connector& connector) {
    const circle::Direction direction = connector.pair.out->direction;
    const int climb = climb_of(direction);
    std::vector<Point> steps{step_of(direction)};
    if (climb != 0) steps = {{climb, -climb}, {0, -climb}};
    for (const Point step : steps) {
      const Point beside = cell(connector.pair.from) + step;
      if (!island_of_[connector.pair.from]->taken.insert(beside).second) continue;
      connector.signpost = GridPosition{0, beside};
      return;
    }
  }

  /// Spreads out from the largest island. Going on the level is trusted before taking stairs.
  void find_floors() {
    std::map<const Island*, std::vector<std::pair<Island*, int>>> neighbours;
    for (const Connector& connector : layout_.connectors) {
      if (!connector.pair.to || connector.near) continue;
      Island* from = island_of_[connector.pair.from];
      Island* to = island_of_[*connector.pair.to];
      const int climb = climb_of(connector.pair.out->direction);
      neighbours[from].emplace_back(to, climb);
      neighbours[to].emplace_back(from, -climb);
    }
    for (Island* root : by_size_) {
      for (std::deque<std::pair<Island*, int>> open{{root, 0}}; !open.empty();) {
        const auto [island, floor] = open.front();
        open.pop_front();
        if (island->floor) continue;
        island->floor = floor;
        for (const auto& [next, climb] : neighbours[island]) {
          open.emplace(climb == 0 ? open.begin() : open.end(), next, floor + climb);
        }
      }
    }
  }

  void fill_floor(int floor, const std::vector<Island*>& islands) {
    std::vector<Point> sizes;
    for (Island* island : islands) {
      Point first = *island->taken.begin();
      Point last = first;
      for (const Point taken : island->taken) {
        first = min(first, taken);
        last = max(last, taken);
      }
      island->shift = first * -1;
      sizes.push_back(last - first + Point{1, 1});
    }
    const Packing packing = pack(sizes, 1);
    for (std::size_t i = 0; i < islands.size(); ++i) {
      islands[i]->shift = islands[i]->shift + packing.corners[i];
    }
    layout_.floors[floor] = packing.size;
  }

  void fill_floors() {
    std::map<int, std::vector<Island*>> floors;
    for (Island* island : by_size_) floors[*island->floor].push_back(island);
    for (const auto& [floor, islands] : floors) fill_floor(floor, islands);

    const auto move = [&](GridPosition& position, std::size_t room) {
      position = {*island_of_[room]->floor, position.cell + island_of_[room]->shift};
    };
    for (std::size_t room = 0; room < layout_.positions.size(); ++room)
      move(layout_.positions[room], room);
    for (Connector& connector : layout_.connectors) {
      if (connector.signpost) move(*connector.signpost, connector.pair.from);
    }
  }

  ZoneLayout layout_;
  std::deque<Island> islands_;
  std::vector<Island*> island_of_;
  std::vector<Island*> by_size_;
};

}  // namespace

ZoneLayout lay_out(std::span<const MapRoom* const> map_rooms) { return Planner(map_rooms).plan(); }

}  // namespace mudlark::tools::map
