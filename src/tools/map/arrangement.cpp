#include "tools/map/arrangement.hpp"

#include <cstdlib>
#include <set>

#include "tools/map/spacing.hpp"
#include "tools/map/union_find.hpp"

namespace mudlark::tools::map {
namespace {

/// A straight exit, by the rooms at its north-west and south-east ends; or a room, as both.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;

  bool is_room() const { return first == last; }
};

/// Two spans that share a cell. Rooms come first among spans, so `under` is one if either is.
struct Overlap {
  std::size_t under = 0;
  std::size_t over = 0;
};

struct Candidate {
  std::vector<Point> cells;
  std::vector<Overlap> overlaps;
  int cost = 0;
};

// What each kind of overlap costs, where stretching an exit by one cell costs 1.
constexpr int hidden_room_cost = 14;
constexpr int crossing_cost = 10;

/// The overlaps tried, times the size of the drawing, stay below this.
constexpr int effort = 60'000;

class Arranger {
 public:
  explicit Arranger(const Cluster& cluster) : cluster_(cluster) {
    for (std::size_t room = 0; room < cluster.rooms.size(); ++room) spans_.push_back({room, room});
    for (const auto& [from, to, step, pair] : cluster.constraints) {
      if (is_square(step)) spans_.push_back(step > Point{} ? Span{from, to} : Span{to, from});
    }
    for (std::size_t axis = 0; axis < axes.size(); ++axis) find_lines(axis);
  }

  std::vector<Point> arrange() {
    Candidate candidate{std::vector<Point>(cluster_.rooms.size())};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) place(candidate, axis);
    judge(candidate);
    for (int spent = 0; spent < effort; spent += candidate.cost + static_cast<int>(spans_.size())) {
      const auto overlap = std::ranges::find_if(candidate.overlaps, [&](Overlap one) {
        return !accepted_.contains({one.under, one.over});
      });
      if (overlap == candidate.overlaps.end()) break;
      candidate = part(candidate, *overlap);
    }
    return std::move(candidate.cells);
  }

 private:
  /// The columns, or the rows.
  struct Lines {
    std::vector<std::size_t> of_room;
    std::size_t count = 0;
    std::vector<Ordering> orders;
  };

  void find_lines(std::size_t axis) {
    UnionFind groups(cluster_.rooms.size());
    for (const Constraint& constraint : cluster_.constraints) {
      if (constraint.step.*axes.at(axis) == 0) groups.merge(constraint.from, constraint.to);
    }
    Lines& lines = lines_.at(axis);
    lines.of_room = groups.numbered();
    lines.count = *std::ranges::max_element(lines.of_room) + 1;
    for (const Constraint& constraint : cluster_.constraints) {
      const int step = constraint.step.*axes.at(axis);
      Ordering order{lines.of_room[constraint.from], lines.of_room[constraint.to], true};
      if (step < 0) std::swap(order.before, order.after);
      if (step != 0) lines.orders.push_back(order);
    }
  }

  bool place(Candidate& candidate, std::size_t axis) const {
    const Lines& lines = lines_.at(axis);
    const auto places = space_out(lines.count, lines.orders);
    for (std::size_t room = 0; places && room < candidate.cells.size(); ++room) {
      candidate.cells[room].*axes.at(axis) = (*places)[lines.of_room[room]];
    }
    return places.has_value();
  }

  /// Finds the candidate's overlaps and its cost.
  void judge(Candidate& candidate) const {
    Point last;
    for (const Point cell : candidate.cells) last = max(last, cell);
    const int width = last.x + 1;
    std::vector<int> grid(static_cast<std::size_t>(width) * static_cast<std::size_t>(last.y + 1),
                          -1);
    const auto claim = [&](Point cell, std::size_t span_index) {
      const int position = cell.y * width + cell.x;
      int& owner = grid[static_cast<std::size_t>(position)];
      if (owner < 0) {
        owner = static_cast<int>(span_index);
        return;
      }
      const Overlap& overlap =
          candidate.overlaps.emplace_back(Overlap{static_cast<std::size_t>(owner), span_index});
      candidate.cost += spans_[overlap.under].is_room() ? hidden_room_cost : crossing_cost;
    };
    for (std::size_t i = 0; i < spans_.size(); ++i) {
      const Point from = candidate.cells[spans_[i].first];
      const Point to = candidate.cells[spans_[i].last];
      const Point step = signs(to - from);
      if (spans_[i].is_room()) claim(from, i);
      for (Point cell = from + step; cell != to; cell = cell + step) claim(cell, i);
    }
    for (const Constraint& constraint : cluster_.constraints) {
      const Point span =
          candidate.cells[constraint.to] - candidate.cells[constraint.from] - constraint.step;
      candidate.cost += std::abs(span.x) + std::abs(span.y);
    }
  }

  /// Tries each way of putting one of the two wholly to one side of the other, and takes the best.
  /// A hidden room must be freed at any cost, but a crossing may be left.
  Candidate part(const Candidate& candidate, Overlap overlap) {
    const Span a = spans_[overlap.under];
    const Span b = spans_[overlap.over];
    Candidate best = candidate;
    if (a.is_room()) best.cost = INT32_MAX;
    std::optional<std::pair<std::size_t, Ordering>> chosen;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      Lines& lines = lines_.at(axis);
      for (const auto& [before, after] : {std::pair(a.last, b.first), std::pair(b.last, a.first)}) {
        lines.orders.push_back({lines.of_room[before], lines.of_room[after]});
        if (Candidate trial{candidate.cells}; place(trial, axis)) {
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
      accepted_.emplace(overlap.under, overlap.over);
      return candidate;
    }
    lines_.at(chosen->first).orders.push_back(chosen->second);
    return best;
  }

  const Cluster& cluster_;
  std::vector<Span> spans_;
  std::array<Lines, axes.size()> lines_;
  std::set<std::pair<std::size_t, std::size_t>> accepted_;
};

}  // namespace

std::vector<Point> arrange(const Cluster& cluster) { return Arranger(cluster).arrange(); }

}  // namespace mudlark::tools::map
