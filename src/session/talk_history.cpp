#include "session/talk_history.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace mudlark {

void TalkHistory::add(std::shared_ptr<const HeardLine> line) {
  if (lines_.size() >= size_when_pruned_ + max_lines) prune();
  lines_.push_back(std::move(line));
}

void TalkHistory::prune() {
  std::map<std::string_view, std::size_t> counts;
  for (auto& line : std::views::reverse(lines_)) {
    if (++counts[line->channel] > max_lines) line.reset();
  }
  std::erase(lines_, nullptr);
  size_when_pruned_ = lines_.size();
}

std::vector<const HeardLine*> TalkHistory::latest(std::string_view channel) const {
  std::vector<const HeardLine*> found;
  for (auto at = lines_.rbegin(); at != lines_.rend() && found.size() < max_lines; ++at) {
    if (channel.empty() || (*at)->channel == channel) found.push_back(at->get());
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace mudlark
