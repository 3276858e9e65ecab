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
  explicit Planner(std::span<const Site* const> sites) : island_of_(sites.size()) {
    const std::vector<Link> links = find_links(sites);
    layout_.spots.resize(sites.size());
    for (const Link& link : links) layout_.courses.push_back({link});
    for (const Piece& piece : find_pieces(sites.size(), wishes_of(links, sites))) settle(piece);
    for (Island& island : islands_) by_size_.push_back(&island);
    std::ranges::stable_sort(by_size_, std::greater(),
                             [](Island* one) { return one->rooms.size(); });
  }

  Layout plan() && {
    for (Course& course : layout_.courses) {
      const Link& link = course.link;
      course.near = link.to && island_of_[*link.to] == island_of_[link.from];
    }
    // A compass exit has only one cell that will do, so those choose first.
    for (const bool stairs : {false, true}) {
      for (Course& course : layout_.courses) {
        if (!course.link.to && stairs == (climb_of(course.link.out->direction) != 0)) post(course);
      }
    }
    find_floors();
    fill_floors();
    return std::move(layout_);
  }

 private:
  Point& cell(std::size_t room) { return layout_.spots[room].cell; }

  void add(std::size_t room, Island& island) {
    island.rooms.push_back(room);
    island.taken.insert(cell(room));
    island_of_[room] = &island;
  }

  /// Whatever the arrangement left lying on a room is set apart: this is why rooms never overlap.
  void settle(const Piece& piece) {
    const std::vector<Point> cells = arrange(piece);
    Island& island = islands_.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cell(piece.rooms[i]) = cells[i];
      add(piece.rooms[i], island.taken.contains(cells[i]) ? islands_.emplace_back() : island);
    }
    const std::set<Point> rooms = island.taken;
    for (const auto& [from, to, step, link] : piece.bonds) {
      const bool whole =
          island_of_[piece.rooms[from]] == &island && island_of_[piece.rooms[to]] == &island;
      if (!whole || !is_square(step)) continue;
      std::vector<Point> street;
      Point at = cells[from] + step;
      for (; !rooms.contains(at); at = at + step) street.push_back(at);
      if (at != cells[to]) continue;
      Course& course = layout_.courses[link];
      course.straight = step == step_of(course.link.out->direction) &&
                        (!course.link.back || step_of(course.link.back->direction) == step * -1);
      island.taken.insert(street.begin(), street.end());
    }
  }

  void post(Course& course) {
    const circle::Direction direction = course.link.out->direction;
    const int climb = climb_of(direction);
    std::vector<Point> steps{step_of(direction)};
    if (climb != 0) steps = {{climb, -climb}, {0, -climb}};
    for (const Point step : steps) {
      const Point beside = cell(course.link.from) + step;
      if (!island_of_[course.link.from]->taken.insert(beside).second) continue;
      course.signpost = Spot{0, beside};
      return;
    }
  }

  /// Spreads out from the largest island. Going on the level is trusted before taking stairs.
  void find_floors() {
    std::map<const Island*, std::vector<std::pair<Island*, int>>> neighbours;
    for (const Course& course : layout_.courses) {
      if (!course.link.to || course.near) continue;
      Island* from = island_of_[course.link.from];
      Island* to = island_of_[*course.link.to];
      const int climb = climb_of(course.link.out->direction);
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
        first = least(first, taken);
        last = most(last, taken);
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

    const auto move = [&](Spot& spot, std::size_t room) {
      spot = {*island_of_[room]->floor, spot.cell + island_of_[room]->shift};
    };
    for (std::size_t room = 0; room < layout_.spots.size(); ++room) move(layout_.spots[room], room);
    for (Course& course : layout_.courses) {
      if (course.signpost) move(*course.signpost, course.link.from);
    }
  }

  Layout layout_;
  std::deque<Island> islands_;
  std::vector<Island*> island_of_;
  std::vector<Island*> by_size_;
};

}  // namespace

Layout lay_out(std::span<const Site* const> sites) { return Planner(sites).plan(); }

}  // namespace mudlark::tools::map
