#include "lobby/login_throttle.hpp"

#include <algorithm>
#include <utility>

#include "base/address.hpp"

namespace mudlark::lobby {
namespace {

constexpr Duration first_wait = 1s;
/// An address with more uncorrected wrong passwords than this is treated as an attacker.
constexpr int max_typos = 32;
/// Short enough that a guess on each connection of an address is tried within the time to log in.
constexpr Duration longest_address_wait = 3s;
constexpr Duration time_to_forget = 10min;
/// Keeps the shift from overflowing. The wait has reached its limit long before.
constexpr int max_doublings = 20;

}  // namespace

void LoginThrottle::Backoff::note(const std::string& other, bool right) {
  --checking;
  if (!right) {
    ++wrong_by_other[other];
    ++wrong;
  } else if (const auto forgiven = wrong_by_other.extract(other)) {
    wrong -= forgiven.mapped();
  }
}

void LoginThrottle::submit(Guess guess) {
  Backoff& account = accounts_[guess.account];
  Backoff& address = addresses_[network_of(guess.address)];
  const Instant now = timers_.now();
  // Two full waits are allowed, so that the next attempt in the queue is never refused.
  if (account.opens > guess.made + 2 * longest_wait_) return guess.refuse();

  if (account.opens > now || account.checking > 0) {
    account.waiting.push_back(std::move(guess));
  } else if (address.opens > now || (address.checking > 0 && address.wrong > 0)) {
    address.waiting.push_back(std::move(guess));
  } else {
    ++account.checking;
    ++address.checking;
    guess.check();
  }
}

void LoginThrottle::settle(const std::string& account, const std::string& address, bool right) {
  const std::string network = network_of(address);
  Backoff& target = accounts_[account];
  Backoff& source = addresses_[network];
  target.note(network, right);
  source.note(account, right);
  if (!right) {
    delay(accounts_, account, first_wait * (1 << std::min(target.wrong - 1, max_doublings)));
    delay(addresses_, network, source.wrong > max_typos ? longest_address_wait : first_wait);
  }
  retry_waiting(accounts_, account);
  retry_waiting(addresses_, network);
}

void LoginThrottle::delay(Backoffs& backoffs, const std::string& key, Duration wait) {
  backoffs[key].opens = timers_.now() + std::min(wait, longest_wait_);
  timers_.at(backoffs[key].opens, [this, &backoffs, key] { retry_waiting(backoffs, key); });
}

void LoginThrottle::retry_waiting(Backoffs& backoffs, const std::string& key) {
  std::vector<Guess> waiting = std::exchange(backoffs[key].waiting, {});
  // Those with the fewest failures go first, so an attacker cannot keep the real owner waiting.
  std::ranges::stable_sort(waiting, {}, [this](const Guess& guess) {
    return std::pair(accounts_[guess.account].wrong + addresses_[network_of(guess.address)].wrong,
                     guess.made);
  });
  for (Guess& guess : waiting) {
    if (guess.is_wanted()) submit(std::move(guess));
  }
}

void LoginThrottle::forget_old() {
  for (Backoffs* backoffs : {&accounts_, &addresses_}) {
    std::erase_if(*backoffs, [this](const auto& entry) {
      const Backoff& backoff = entry.second;
      return backoff.checking == 0 && backoff.waiting.empty() &&
             backoff.opens + time_to_forget < timers_.now();
    });
  }
}

}  // namespace mudlark::lobby
