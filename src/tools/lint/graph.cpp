#include "tools/lint/graph.hpp"

#include <algorithm>
#include <numeric>

namespace mudlark::tools::lint {
namespace {

/// For each node, the far ends of the links whose near end it is, in the order of `links`.
NodeLists neighbours(std::size_t size, const std::vector<Link>& links, Node Link::* near,
                     Node Link::* far) {
  NodeLists lists{std::vector<Node>(links.size()), std::vector<std::uint32_t>(size + 1)};
  for (const Link& link : links) ++lists.starts[link.*near + 1];
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  std::vector<std::uint32_t> next = lists.starts;
  for (const Link& link : links) lists.nodes[next[link.*near]++] = link.*far;
  return lists;
}

/// A search in depth. It keeps its own stack, since a road may be a million rooms long.
class Search {
 public:
  explicit Search(const NodeLists& links) : seen(links.size()), links_(links) {}

  /// Adds to `found` what is not yet `seen` from `start`, each node after all that it leads to.
  void explore(Node start) {
    enter(start);
    while (!path_.empty()) {
      auto& [node, untried] = path_.back();
      if (untried < links_.starts[node + 1]) {
        enter(links_.nodes[untried++]);
      } else {
        found.push_back(node);
        path_.pop_back();
      }
    }
  }

  std::vector<bool> seen;
  std::vector<Node> found;

 private:
  void enter(Node node) {
    if (seen[node]) return;
    seen[node] = true;
    path_.emplace_back(node, links_.starts[node]);
  }

  const NodeLists& links_;
  std::vector<std::pair<Node, std::uint32_t>> path_;
};

std::vector<bool> spread(const NodeLists& links, const std::vector<Node>& starts) {
  Search search(links);
  for (const Node start : starts) search.explore(start);
  return std::move(search.seen);
}

}  // namespace

Graph::Graph(std::size_t size, const std::vector<Link>& links)
    : onward_(neighbours(size, links, &Link::first, &Link::second)),
      back_(neighbours(size, links, &Link::second, &Link::first)) {}

std::vector<bool> Graph::reached_from(const std::vector<Node>& starts) const {
  return spread(onward_, starts);
}

std::vector<bool> Graph::leading_to(const std::vector<Node>& ends) const {
  return spread(back_, ends);
}

// Kosaraju's algorithm.
NodeLists Graph::loops() const {
  Search forwards(onward_);
  for (Node node = 0; node < size(); ++node) forwards.explore(node);
  std::ranges::reverse(forwards.found);

  Search backwards(back_);
  NodeLists groups;
  for (const Node node : forwards.found) {
    if (backwards.seen[node]) continue;
    backwards.explore(node);
    groups.starts.push_back(static_cast<std::uint32_t>(backwards.found.size()));
  }
  groups.nodes = std::move(backwards.found);
  return groups;
}

}  // namespace mudlark::tools::lint
