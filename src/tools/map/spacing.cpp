#include "tools/map/spacing.hpp"

#include <algorithm>
#include <climits>

namespace mudlark::tools::map {
namespace {

/// Each elastic ordering draws its two lines together with a force of one. An ordering at its
/// shortest is a strut, and can pass force on. Lines are moved until every force is met by another,
/// which is the primal-dual method for this linear programme, so the result is exact.
class Solver {
 public:
  Solver(std::size_t lines, std::span<const Ordering> orders)
      : orders_(orders), touching_(lines), places_(lines), pull_(lines), load_(orders.size()) {
    for (std::size_t i = 0; i < orders.size(); ++i) {
      touching_[orders[i].before].push_back(i);
      touching_[orders[i].after].push_back(i);
    }
  }

  /// Puts each line as early as it can go. False if there is a cycle.
  bool stack() {
    std::vector<int> waiting(places_.size());
    for (const Ordering& order : orders_) ++waiting[order.after];
    std::vector<std::size_t> ready;
    for (std::size_t line = 0; line < waiting.size(); ++line) {
      if (waiting[line] == 0) ready.push_back(line);
    }
    for (std::size_t done = 0; done < ready.size(); ++done) {
      for (const std::size_t i : touching_[ready[done]]) {
        const Ordering& order = orders_[i];
        if (order.before != ready[done]) continue;
        places_[order.after] = std::max(places_[order.after], places_[order.before] + 1);
        if (--waiting[order.after] == 0) ready.push_back(order.after);
      }
    }
    return ready.size() == places_.size();
  }

  std::vector<int> settle() && {
    for (std::size_t i = 0; i < orders_.size(); ++i) {
      if (!orders_[i].elastic) continue;
      if (slack(i) == 0) {
        load_[i] = 1;
      } else {
        ++pull_[orders_[i].before];
        --pull_[orders_[i].after];
      }
    }
    for (std::size_t line = 0; line < pull_.size(); ++line) {
      while (pull_[line] > 0) push(line);
    }
    const int first = *std::ranges::min_element(places_);
    for (int& place : places_) place -= first;
    return std::move(places_);
  }

 private:
  int slack(std::size_t i) const {
    return places_[orders_[i].after] - places_[orders_[i].before] - 1;
  }

  /// Meets one unit of a line's pull with an opposite one; or else moves all that it bears on.
  void push(std::size_t start) {
    const std::size_t unreached = orders_.size();
    std::vector<std::size_t> came_by(places_.size(), unreached);
    std::vector<std::size_t> reached{start};
    came_by[start] = 0;
    for (std::size_t done = 0; done < reached.size(); ++done) {
      const std::size_t line = reached[done];
      if (pull_[line] < 0) return carry(start, line, came_by);
      for (const std::size_t i : touching_[line]) {
        const bool onward = orders_[i].before == line;
        const std::size_t next = onward ? orders_[i].after : orders_[i].before;
        if (came_by[next] != unreached || (onward ? slack(i) > 0 : load_[i] == 0)) continue;
        came_by[next] = i;
        reached.push_back(next);
      }
    }
    int room = INT_MAX;
    for (const std::size_t line : reached) {
      for (const std::size_t i : touching_[line]) {
        if (came_by[orders_[i].after] == unreached) room = std::min(room, slack(i));
      }
    }
    for (const std::size_t line : reached) places_[line] += room;
  }

  void carry(std::size_t start, std::size_t end, const std::vector<std::size_t>& came_by) {
    --pull_[start];
    ++pull_[end];
    for (std::size_t line = end; line != start;) {
      const std::size_t i = came_by[line];
      const bool onward = orders_[i].after == line;
      load_[i] += onward ? 1 : -1;
      line = onward ? orders_[i].before : orders_[i].after;
    }
  }

  std::span<const Ordering> orders_;
  std::vector<std::vector<std::size_t>> touching_;
  std::vector<int> places_;
  std::vector<int> pull_;  ///< Force on each line that is not yet met, towards later places.
  std::vector<int> load_;  ///< Force that each strut bears.
};

}  // namespace

std::optional<std::vector<int>> space_out(std::size_t lines, std::span<const Ordering> orders) {
  Solver solver(lines, orders);
  if (!solver.stack()) return std::nullopt;
  return std::move(solver).settle();
}

}  // namespace mudlark::tools::map
