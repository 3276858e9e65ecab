#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace mudlark::tools::lint {

using Node = std::uint32_t;
using Link = std::pair<Node, Node>;  ///< From and to.

/// Many short lists of nodes, laid end to end.
struct NodeLists {
  std::vector<Node> nodes;
  std::vector<std::uint32_t> starts{0};  ///< Of each list, and then the end of the last.

  std::size_t size() const { return starts.size() - 1; }
  std::span<const Node> operator[](std::size_t list) const {
    return {nodes.data() + starts[list], nodes.data() + starts[list + 1]};
  }
};

/// Numbered nodes and one-way links. Each search takes time in proportion to its size.
class Graph {
 public:
  Graph() = default;
  Graph(std::size_t size, const std::vector<Link>& links);

  std::size_t size() const { return onward_.size(); }
  std::span<const Node> onward(Node node) const { return onward_[node]; }

  /// For each node, whether links lead to it from one of `starts`.
  std::vector<bool> reached_from(const std::vector<Node>& starts) const;
  /// For each node, whether links lead from it to one of `ends`.
  std::vector<bool> leading_to(const std::vector<Node>& ends) const;
  /// The largest groups whose nodes all lead to each other. None leads to an earlier one.
  NodeLists loops() const;

 private:
  NodeLists onward_;
  NodeLists back_;
};

}  // namespace mudlark::tools::lint
