#include "lobby/signup_limiter.hpp"

#include <algorithm>

#include "base/address.hpp"

namespace mudlark::lobby {
namespace {

constexpr Duration signup_window = 24h;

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
