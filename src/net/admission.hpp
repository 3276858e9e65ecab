#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "session/limits.hpp"

namespace mudlark::net {

/// Counts connections against the limits, whatever their transport.
class Admission {
 public:
  /// Counts one in; or returns what to tell it, if there is no room.
  std::optional<std::string_view> admit(const std::string& address, const Limits& limits) {
    if (total_ >= limits.connections) return "The server is full. Please try again soon.";
    int& count = by_address_[address];
    if (count >= limits.connections_per_address) {
      return "There are too many connections from your address.";
    }
    ++count;
    ++total_;
    return std::nullopt;
  }

  void leave(const std::string& address) {
    --total_;
    if (--by_address_[address] == 0) by_address_.erase(address);
  }

  int total() const { return total_; }

 private:
  std::map<std::string, int> by_address_;
  int total_ = 0;
};

}  // namespace mudlark::net
