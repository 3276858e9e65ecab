#include "net/connection_limiter.hpp"

#include <utility>

#include <sys/resource.h>

#include "base/address.hpp"

namespace mudlark::net {

ConnectionLimiter::Permit::~Permit() {
  --limiter_.total_;
  const auto peer = limiter_.by_address_.find(address_);
  if (peer != limiter_.by_address_.end()) --peer->second.open;
}

bool ConnectionLimiter::Permit::claim(const std::string& address, const Limits& limits,
                                      TokenBucket::Clock::time_point now) {
  limiter_.prune_idle(now);
  // Loading the web client takes several connections, so a lower limit does not lower the rate.
  const double rate = std::max(limits.connections_per_address, Limits().connections_per_address);
  constexpr double burst_seconds = 4;
  const std::string network = network_of(address);
  PerAddress& peer =
      limiter_.by_address_.try_emplace(network, PerAddress{{rate, burst_seconds * rate}})
          .first->second;
  if (peer.open >= limits.connections_per_address || peer.rate_limit.next() > now) return false;
  peer.rate_limit.spend(1, now);
  ++peer.open;
  address_ = network;
  return true;
}

std::unique_ptr<ConnectionLimiter::Permit> ConnectionLimiter::admit(const Limits& limits) {
  return total_ < limits.connections ? std::make_unique<Permit>(*this) : nullptr;
}

// The system hands out the lowest free number, so a high one means that few are left.
bool ConnectionLimiter::is_spare(int descriptor) const {
  rlimit files{};
  return getrlimit(RLIMIT_NOFILE, &files) == 0 &&
         std::cmp_greater_equal(descriptor + spare_descriptors_, files.rlim_cur);
}

/// Only when the table has doubled, so that it costs little for each call.
void ConnectionLimiter::prune_idle(TokenBucket::Clock::time_point now) {
  if (by_address_.size() < prune_at_size_) return;
  std::erase_if(by_address_, [&](const auto& entry) {
    return entry.second.open == 0 && entry.second.rate_limit.is_full(now);
  });
  constexpr std::size_t min_growth = 64;
  prune_at_size_ = 2 * by_address_.size() + min_growth;
}

}  // namespace mudlark::net
