#include "tools/lint/graph.hpp"

#include <algorithm>
#include <utility>

namespace mudlark::tools::lint {
namespace {

using Node = Graph::Node;
using Links = std::vector<std::vector<Node>>;

/// Adds to `found` what is not yet `seen` from `start`, each node after all that it leads to.
/// It keeps its own stack, since a road may be a million rooms long.
void explore(const Links& links, Node start, std::vector<bool>& seen, std::vector<Node>& found) {
  if (seen[start]) return;
  seen[start] = true;
  std::vector<std::pair<Node, std::size_t>> path{{start, 0}};
  while (!path.empty()) {
    auto& [node, tried] = path.back();
    if (tried == links[node].size()) {
      found.push_back(node);
      path.pop_back();
    } else if (const Node next = links[node][tried++]; !seen[next]) {
      seen[next] = true;
      path.emplace_back(next, 0);
    }
  }
}

std::vector<bool> spread(const Links& links, const std::vector<Node>& starts) {
  std::vector<bool> seen(links.size());
  std::vector<Node> found;
  for (const Node start : starts) explore(links, start, seen, found);
  return seen;
}

}  // namespace

void Graph::link(Node from, Node to) {
  onward_[from].push_back(to);
  back_[to].push_back(from);
}

std::vector<bool> Graph::reached_from(const std::vector<Node>& starts) const {
  return spread(onward_, starts);
}

std::vector<bool> Graph::leading_to(const std::vector<Node>& ends) const {
  return spread(back_, ends);
}

// Kosaraju's algorithm.
std::vector<std::vector<Node>> Graph::loops() const {
  std::vector<bool> seen(onward_.size());
  std::vector<Node> finished;
  for (Node node = 0; node < onward_.size(); ++node) explore(onward_, node, seen, finished);
  std::ranges::reverse(finished);

  seen.assign(seen.size(), false);
  std::vector<std::vector<Node>> groups;
  for (const Node node : finished) {
    if (!seen[node]) explore(back_, node, seen, groups.emplace_back());
  }
  return groups;
}

}  // namespace mudlark::tools::lint
