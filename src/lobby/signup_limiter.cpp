#include "lobby/signup_limiter.hpp"

#include <algorithm>

namespace mudlark::lobby {
namespace {

constexpr Duration signup_window = 24h;

/// A household has a whole /64 of IPv6 addresses: those that share the first four groups.
std::string network_of(std::string address) {
  constexpr int colons_in_full = 7;
  constexpr int groups_in_network = 4;
  if (address.find(':') == std::string::npos || address.find('.') != std::string::npos)
    return address;
  if (const std::size_t gap = address.find("::"); gap != std::string::npos) {
    std::string zeros = ":0";
    for (auto colons = std::ranges::count(address, ':'); colons < colons_in_full; ++colons)
      zeros += ":0";
    address.replace(gap, 1, zeros);
  }
  std::size_t end = 0;
  for (int group = 0; group < groups_in_network; ++group) end = address.find(':', end + 1);
  return address.substr(0, end);
}

}  // namespace

bool SignupLimiter::allows(const std::string& address, Instant now) const {
  const auto found = made_.find(network_of(address));
  return found == made_.end() || std::ranges::count_if(found->second, [&](Instant when) {
                                   return now - when < signup_window;
                                 }) < most_;
}

void SignupLimiter::note(const std::string& address, Instant now) {
  made_[network_of(address)].push_back(now);
}

void SignupLimiter::forget_old(Instant now) {
  for (auto& [network, times] : made_)
    std::erase_if(times, [&](Instant when) { return now - when >= signup_window; });
  std::erase_if(made_, [](const auto& entry) { return entry.second.empty(); });
}

}  // namespace mudlark::lobby
