#include "tools/lint/graph.hpp"

#include <algorithm>
#include <numeric>

namespace mudlark::tools::lint {
namespace {

/// For each node, the far ends of the links whose near end it is, in the order of `edges`.
VertexLists neighbours(std::size_t size, const std::vector<Edge>& edges, Vertex Edge::* near,
                       Vertex Edge::* far) {
  VertexLists lists{std::vector<Vertex>(edges.size()), std::vector<std::uint32_t>(size + 1)};
  for (const Edge& edge : edges) ++lists.starts[edge.*near + 1];
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  std::vector<std::uint32_t> next = lists.starts;
  for (const Edge& edge : edges) lists.vertices[next[edge.*near]++] = edge.*far;
  return lists;
}

/// A search in depth. It keeps its own stack, since a road may be a million rooms long.
class Search {
 public:
  explicit Search(const VertexLists& edges) : seen(edges.size()), edges_(edges) {}

  /// Adds to `found` what is not yet `seen` from `start`, each node after all that it leads to.
  void explore(Vertex start) {
    enter(start);
    while (!path_.empty()) {
      auto& [vertex, untried] = path_.back();
      if (untried < edges_.starts[vertex + 1]) {
        enter(edges_.vertices[untried++]);
      } else {
        found.push_back(vertex);
        path_.pop_back();
      }
    }
  }

  std::vector<bool> seen;
  std::vector<Vertex> found;

 private:
  void enter(Vertex vertex) {
    if (seen[vertex]) return;
    seen[vertex] = true;
    path_.emplace_back(vertex, edges_.starts[vertex]);
  }

  const VertexLists& edges_;
  std::vector<std::pair<Vertex, std::uint32_t>> path_;
};

std::vector<bool> spread(const VertexLists& edges, const std::vector<Vertex>& starts) {
  Search search(edges);
  for (const Vertex start : starts) search.explore(start);
  return std::move(search.seen);
}

}  // namespace

Graph::Graph(std::size_t size, const std::vector<Edge>& edges)
    : successors_(neighbours(size, edges, &Edge::first, &Edge::second)),
      predecessors_(neighbours(size, edges, &Edge::second, &Edge::first)) {}

std::vector<bool> Graph::reached_from(const std::vector<Vertex>& starts) const {
  return spread(successors_, starts);
}

std::vector<bool> Graph::leading_to(const std::vector<Vertex>& ends) const {
  return spread(predecessors_, ends);
}

// Kosaraju's algorithm.
VertexLists Graph::strong_components() const {
  Search forwards(successors_);
  for (Vertex vertex = 0; vertex < size(); ++vertex) forwards.explore(vertex);
  std::ranges::reverse(forwards.found);

  Search backwards(predecessors_);
  VertexLists groups;
  for (const Vertex vertex : forwards.found) {
    if (backwards.seen[vertex]) continue;
    backwards.explore(vertex);
    groups.starts.push_back(static_cast<std::uint32_t>(backwards.found.size()));
  }
  groups.vertices = std::move(backwards.found);
  return groups;
}

}  // namespace mudlark::tools::lint
