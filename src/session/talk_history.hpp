#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

// The talk that a session has been shown, for reading again. It is not stored.
namespace mudlark {

struct HeardLine {
  Instant when;
  std::string channel;
  std::string text;
};

class TalkHistory {
 public:
  static constexpr std::size_t max_lines = 100;  ///< Of each channel.

  /// A crowd hears the same line, so they share it.
  void add(std::shared_ptr<const HeardLine> line);
  /// The latest `max_lines` of a channel, oldest first. With no channel, of them all.
  std::vector<const HeardLine*> latest(std::string_view channel = {}) const;

 private:
  void prune();

  std::vector<std::shared_ptr<const HeardLine>> lines_;
  std::size_t size_when_pruned_ = 0;
};

}  // namespace mudlark
