#include "tools/map/clusters.hpp"

#include "tools/map/union_find.hpp"

namespace mudlark::tools::map {
namespace {

/// What is settled along one axis: which rooms are in line, and which lines come before which.
class Axis {
 public:
  explicit Axis(std::size_t rooms) : lines_(rooms), later_(rooms), visited_(rooms) {}

  bool allows(std::size_t from, std::size_t to, int step) {
    from = lines_.root(from);
    to = lines_.root(to);
    if (from == to) return step == 0;
    return (step > 0 || !precedes(from, to)) && (step < 0 || !precedes(to, from));
  }

  void require(std::size_t from, std::size_t to, int step) {
    if (step < 0) std::swap(from, to);
    if (step != 0) return later_[lines_.root(from)].push_back(to);
    const auto [kept, gone] = lines_.merge(from, to);
    if (kept == gone) return;
    for (const std::size_t room : std::exchange(later_[gone], {})) later_[kept].push_back(room);
  }

 private:
  bool precedes(std::size_t first, std::size_t second) {
    ++search_;
    for (std::vector<std::size_t> open{first}; !open.empty();) {
      const std::size_t line = open.back();
      open.pop_back();
      for (std::size_t& next : later_[line]) {
        next = lines_.root(next);
        if (next == second) return true;
        if (std::exchange(visited_[next], search_) != search_) open.push_back(next);
      }
    }
    return false;
  }

  UnionFind lines_;
  std::vector<std::vector<std::size_t>> later_;
  std::vector<int> visited_;
  int search_ = 0;
};

}  // namespace

std::vector<Cluster> find_clusters(std::size_t rooms, std::span<const Constraint> proposals) {
  UnionFind groups(rooms);
  Axis columns(rooms);
  Axis rows(rooms);
  std::vector<Constraint> granted;
  for (const Constraint& proposal : proposals) {
    const auto& [from, to, step, pair] = proposal;
    const bool possible = groups.root(from) == groups.root(to)
                              ? columns.allows(from, to, step.x) && rows.allows(from, to, step.y)
                              : groups.size_of(from) + groups.size_of(to) <= max_rooms_in_cluster;
    if (!possible) continue;
    groups.merge(from, to);
    columns.require(from, to, step.x);
    rows.require(from, to, step.y);
    granted.push_back(proposal);
  }

  const std::vector<std::size_t> cluster_of = groups.numbered();
  std::vector<std::size_t> position(rooms);
  std::vector<Cluster> clusters;
  for (std::size_t room = 0; room < rooms; ++room) {
    if (cluster_of[room] == clusters.size()) clusters.emplace_back();
    position[room] = clusters[cluster_of[room]].rooms.size();
    clusters[cluster_of[room]].rooms.push_back(room);
  }
  for (const auto& [from, to, step, pair] : granted) {
    clusters[cluster_of[from]].constraints.push_back({position[from], position[to], step, pair});
  }
  return clusters;
}

}  // namespace mudlark::tools::map
