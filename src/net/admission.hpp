#pragma once

#include <map>
#include <memory>
#include <string>

#include "session/limits.hpp"

namespace mudlark::net {

/// Counts connections against the limits, whatever their transport.
class Admission {
 public:
  /// A connection counts for as long as its pass is kept.
  class Pass {
   public:
    explicit Pass(Admission& admission) : admission_(admission) { ++admission.total_; }
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass() {
      --admission_.total_;
      if (!address_.empty() && --admission_.by_address_[address_] == 0)
        admission_.by_address_.erase(address_);
    }

    /// Counts it against an address too, once that is known. Returns whether there was room.
    bool claim(const std::string& address, const Limits& limits) {
      int& count = admission_.by_address_[address];
      if (count >= limits.connections_per_address) return false;
      ++count;
      address_ = address;
      return true;
    }

   private:
    Admission& admission_;
    std::string address_;
  };

  static constexpr std::string_view full = "The server is full. Please try again soon.";
  static constexpr std::string_view crowded = "There are too many connections from your address.";

  /// Null if the server is full.
  std::unique_ptr<Pass> admit(const Limits& limits) {
    return total_ < limits.connections ? std::make_unique<Pass>(*this) : nullptr;
  }

  int total() const { return total_; }

 private:
  std::map<std::string, int> by_address_;
  int total_ = 0;
};

}  // namespace mudlark::net
