#include "tools/map/arrangement.hpp"

#include <cstdlib>
#include <set>

#include "tools/map/groups.hpp"
#include "tools/map/spacing.hpp"

namespace mudlark::tools::map {
namespace {

/// A street, by the rooms at its north-west and south-east ends; or a room, as both.
struct Extent {
  std::size_t first = 0;
  std::size_t last = 0;

  bool is_room() const { return first == last; }
};

/// Two extents that share a cell. Rooms come first among extents, so `under` is one if either is.
struct Clash {
  std::size_t under = 0;
  std::size_t over = 0;
};

struct Draft {
  std::vector<Point> cells;
  std::vector<Clash> clashes;
  int cost = 0;
};

// What a fault is worth, in cells of stretched street.
constexpr int hidden_room_cost = 14;
constexpr int crossing_cost = 10;

/// The clashes tried, times the size of the drawing, stay below this.
constexpr int effort = 60'000;

class Arranger {
 public:
  explicit Arranger(const Piece& piece) : piece_(piece) {
    for (std::size_t room = 0; room < piece.rooms.size(); ++room) extents_.push_back({room, room});
    for (const auto& [from, to, step, link] : piece.bonds) {
      if (is_square(step)) extents_.push_back(step > Point{} ? Extent{from, to} : Extent{to, from});
    }
    for (std::size_t axis = 0; axis < axes.size(); ++axis) find_lines(axis);
  }

  std::vector<Point> arrange() {
    Draft draft{std::vector<Point>(piece_.rooms.size())};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) place(draft, axis);
    judge(draft);
    for (int spent = 0; spent < effort; spent += draft.cost + static_cast<int>(extents_.size())) {
      const auto clash = std::ranges::find_if(
          draft.clashes, [&](Clash one) { return !borne_.contains({one.under, one.over}); });
      if (clash == draft.clashes.end()) break;
      draft = part(draft, *clash);
    }
    return std::move(draft.cells);
  }

 private:
  /// The columns, or the rows.
  struct Lines {
    std::vector<std::size_t> of_room;
    std::size_t count = 0;
    std::vector<Order> orders;
  };

  void find_lines(std::size_t axis) {
    Groups groups(piece_.rooms.size());
    for (const Bond& bond : piece_.bonds) {
      if (bond.step.*axes.at(axis) == 0) groups.merge(bond.from, bond.to);
    }
    Lines& lines = lines_.at(axis);
    lines.of_room = groups.numbered();
    lines.count = *std::ranges::max_element(lines.of_room) + 1;
    for (const Bond& bond : piece_.bonds) {
      const int step = bond.step.*axes.at(axis);
      Order order{lines.of_room[bond.from], lines.of_room[bond.to], true};
      if (step < 0) std::swap(order.before, order.after);
      if (step != 0) lines.orders.push_back(order);
    }
  }

  bool place(Draft& draft, std::size_t axis) const {
    const Lines& lines = lines_.at(axis);
    const auto places = space_out(lines.count, lines.orders);
    for (std::size_t room = 0; places && room < draft.cells.size(); ++room) {
      draft.cells[room].*axes.at(axis) = (*places)[lines.of_room[room]];
    }
    return places.has_value();
  }

  /// Finds the draft's clashes and its cost.
  void judge(Draft& draft) const {
    Point last;
    for (const Point cell : draft.cells) last = most(last, cell);
    const int width = last.x + 1;
    std::vector<int> grid(static_cast<std::size_t>(width) * static_cast<std::size_t>(last.y + 1),
                          -1);
    const auto claim = [&](Point cell, std::size_t extent) {
      const int position = cell.y * width + cell.x;
      int& owner = grid[static_cast<std::size_t>(position)];
      if (owner < 0) {
        owner = static_cast<int>(extent);
        return;
      }
      const Clash& clash =
          draft.clashes.emplace_back(Clash{static_cast<std::size_t>(owner), extent});
      draft.cost += extents_[clash.under].is_room() ? hidden_room_cost : crossing_cost;
    };
    for (std::size_t i = 0; i < extents_.size(); ++i) {
      const Point from = draft.cells[extents_[i].first];
      const Point to = draft.cells[extents_[i].last];
      const Point step = signs(to - from);
      if (extents_[i].is_room()) claim(from, i);
      for (Point cell = from + step; cell != to; cell = cell + step) claim(cell, i);
    }
    for (const Bond& bond : piece_.bonds) {
      const Point span = draft.cells[bond.to] - draft.cells[bond.from] - bond.step;
      draft.cost += std::abs(span.x) + std::abs(span.y);
    }
  }

  /// Tries each way of putting one of the two wholly to one side of the other, and takes the best.
  /// A room must be freed at any cost, but a crossing may be borne.
  Draft part(const Draft& draft, Clash clash) {
    const Extent a = extents_[clash.under];
    const Extent b = extents_[clash.over];
    Draft best = draft;
    if (a.is_room()) best.cost = INT32_MAX;
    std::optional<std::pair<std::size_t, Order>> chosen;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      Lines& lines = lines_.at(axis);
      for (const auto& [before, after] : {std::pair(a.last, b.first), std::pair(b.last, a.first)}) {
        lines.orders.push_back({lines.of_room[before], lines.of_room[after]});
        if (Draft trial{draft.cells}; place(trial, axis)) {
          judge(trial);
          if (trial.cost < best.cost) {
            best = std::move(trial);
            chosen = {axis, lines.orders.back()};
          }
        }
        lines.orders.pop_back();
      }
    }
    if (!chosen) {
      borne_.emplace(clash.under, clash.over);
      return draft;
    }
    lines_.at(chosen->first).orders.push_back(chosen->second);
    return best;
  }

  const Piece& piece_;
  std::vector<Extent> extents_;
  std::array<Lines, axes.size()> lines_;
  std::set<std::pair<std::size_t, std::size_t>> borne_;
};

}  // namespace

std::vector<Point> arrange(const Piece& piece) { return Arranger(piece).arrange(); }

}  // namespace mudlark::tools::map
