#pragma once

#include <map>
#include <memory>
#include <string>

#include "net/token_bucket.hpp"
#include "session/limits.hpp"

// Limits connections, in all and from each address.
namespace mudlark::net {

/// Counts connections against the limits, whatever their transport.
class ConnectionLimiter {
 public:
  /// A connection counts for as long as its permit is kept.
  class Permit {
   public:
    explicit Permit(ConnectionLimiter& limiter) : limiter_(limiter) { ++limiter.total_; }
    Permit(const Permit&) = delete;
    Permit& operator=(const Permit&) = delete;
    ~Permit();

    /// Counts it against an address too, once that is known. Returns false if the address has too
    /// many connections open, or is making them too fast.
    bool claim(const std::string& address, const Limits& limits,
               TokenBucket::Clock::time_point now = TokenBucket::Clock::now());

   private:
    ConnectionLimiter& limiter_;
    std::string address_;
  };

  static constexpr std::string_view full = "The server is full. Please try again soon.";
  static constexpr std::string_view crowded = "There are too many connections from your address.";

  /// `spare_descriptors` are kept free for other uses, such as saving and reloading.
  explicit ConnectionLimiter(int spare_descriptors) : spare_descriptors_(spare_descriptors) {}

  /// Null if the server is full.
  std::unique_ptr<Permit> admit(const Limits& limits);
  /// Whether a new connection has been given one of the spare descriptors.
  bool is_spare(int descriptor) const;
  int total() const { return total_; }

 private:
  struct PerAddress {
    TokenBucket rate_limit;
    int open = 0;
  };

  void prune_idle(TokenBucket::Clock::time_point now);

  int spare_descriptors_;
  std::map<std::string, PerAddress> by_address_;
  std::size_t prune_at_size_ = 0;
  int total_ = 0;
};

}  // namespace mudlark::net
