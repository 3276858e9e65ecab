#pragma once

#include <cstddef>
#include <vector>

namespace mudlark::tools::lint {

/// Numbered nodes and one-way links. Each search takes time in proportion to its size.
class Graph {
 public:
  using Node = std::size_t;

  explicit Graph(std::size_t size) : onward_(size), back_(size) {}

  void link(Node from, Node to);
  const std::vector<Node>& onward(Node node) const { return onward_[node]; }

  /// For each node, whether links lead to it from one of `starts`.
  std::vector<bool> reached_from(const std::vector<Node>& starts) const;
  /// For each node, whether links lead from it to one of `ends`.
  std::vector<bool> leading_to(const std::vector<Node>& ends) const;
  /// The largest groups whose nodes all lead to each other. None leads to an earlier one.
  std::vector<std::vector<Node>> loops() const;

 private:
  std::vector<std::vector<Node>> onward_;
  std::vector<std::vector<Node>> back_;
};

}  // namespace mudlark::tools::lint
