#pragma once

#include <map>
#include <memory>
#include <string>

#include "net/allowance.hpp"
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
    ~Pass();

    /// Counts it against an address too, once that is known. Returns false if the address has too
    /// many connections open, or is making them too fast.
    bool claim(const std::string& address, const Limits& limits,
               Allowance::Clock::time_point now = Allowance::Clock::now());

   private:
    Admission& admission_;
    std::string address_;
  };

  static constexpr std::string_view full = "The server is full. Please try again soon.";
  static constexpr std::string_view crowded = "There are too many connections from your address.";

  /// It leaves so many descriptors for other uses, such as saving and reloading.
  explicit Admission(int spare_descriptors) : spare_descriptors_(spare_descriptors) {}

  /// Null if the server is full.
  std::unique_ptr<Pass> admit(const Limits& limits);
  /// Whether a new connection has been given one of the spare descriptors.
  bool is_spare(int descriptor) const;
  int total() const { return total_; }

 private:
  struct Caller {
    Allowance calls;
    int open = 0;
  };

  void forget_quiet(Allowance::Clock::time_point now);

  int spare_descriptors_;
  std::map<std::string, Caller> callers_;
  std::size_t next_forgetting_ = 0;
  int total_ = 0;
};

}  // namespace mudlark::net
