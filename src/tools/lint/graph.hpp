#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

// A directed graph, for finding which rooms lead to which.
namespace mudlark::tools::lint {

using Vertex = std::uint32_t;
using Edge = std::pair<Vertex, Vertex>;  ///< From and to.

/// Many short lists of vertices, laid end to end.
struct VertexLists {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> starts{0};  ///< Of each list, and then the end of the last.

  std::size_t size() const { return starts.size() - 1; }
  std::span<const Vertex> operator[](std::size_t list) const {
    return {vertices.data() + starts[list], vertices.data() + starts[list + 1]};
  }
};

/// Numbered vertices and one-way edges. Each search takes time in proportion to its size.
class Graph {
 public:
  Graph() = default;
  Graph(std::size_t size, const std::vector<Edge>& edges);

  std::size_t size() const { return successors_.size(); }
  std::span<const Vertex> successors(Vertex vertex) const { return successors_[vertex]; }

  /// For each vertex, whether edges lead to it from one of `starts`.
  std::vector<bool> reached_from(const std::vector<Vertex>& starts) const;
  /// For each vertex, whether edges lead from it to one of `ends`.
  std::vector<bool> leading_to(const std::vector<Vertex>& ends) const;
  /// The strongly connected components, in topological order.
  VertexLists strong_components() const;

 private:
  VertexLists successors_;
  VertexLists predecessors_;
};

}  // namespace mudlark::tools::lint
