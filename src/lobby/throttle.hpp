#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/time.hpp"

namespace mudlark::lobby {

/// Slows the guessing of passwords. Each account, and each address, has a wait that doubles with
/// each wrong guess, and guesses from several connections queue behind one another.
class Throttle {
 public:
  explicit Throttle(Duration longest_wait) : longest_wait_(longest_wait) {}

  /// Books a guess and returns when it may be tried; or nothing, if too many are booked already.
  std::optional<Instant> book(const std::string& name, const std::string& address, Instant now);
  void failed(const std::string& name, const std::string& address, Instant now);
  void succeeded(const std::string& name) { by_name_.erase(name); }
  /// Forgives those that have been quiet for a while.
  void forget_old(Instant now);

 private:
  struct Record {
    Duration wait{};
    Instant next;
  };
  using ByKey = std::map<std::string, Record>;

  Duration longest_wait_;
  ByKey by_name_;
  ByKey by_address_;
};

}  // namespace mudlark::lobby
