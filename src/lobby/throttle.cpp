#include "lobby/throttle.hpp"

#include <algorithm>
#include <utility>

namespace mudlark::lobby {
namespace {

constexpr Duration first_wait = 1s;
/// More wrong passwords than this from an address, none put right, are no longer a class's slips.
constexpr int most_slips = 32;
/// Short enough that a guess on each connection of an address is tried within the time to log in.
constexpr Duration longest_address_wait = 3s;
constexpr Duration time_to_forget = 10min;

}  // namespace

void Throttle::Gate::note(const std::string& other, bool right) {
  --checking;
  if (!right) {
    ++wrong_by_other[other];
    ++wrong;
  } else if (const auto forgiven = wrong_by_other.extract(other)) {
    wrong -= forgiven.mapped();
  }
}

void Throttle::submit(Guess guess) {
  Gate& account = accounts_[guess.account];
  Gate& address = addresses_[guess.address];
  const Instant now = timers_.now();
  // Twice, so that whoever is next after the guess in hand is never refused.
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

void Throttle::settle(const std::string& account, const std::string& address, bool right) {
  Gate& target = accounts_[account];
  Gate& source = addresses_[address];
  target.note(address, right);
  source.note(account, right);
  if (!right) {
    shut(accounts_, account, first_wait * (1 << std::min(target.wrong - 1, 20)));
    shut(addresses_, address, source.wrong > most_slips ? longest_address_wait : first_wait);
  }
  let_through(accounts_, account);
  let_through(addresses_, address);
}

void Throttle::shut(Gates& gates, const std::string& key, Duration wait) {
  gates[key].opens = timers_.now() + std::min(wait, longest_wait_);
  timers_.at(gates[key].opens, [this, &gates, key] { let_through(gates, key); });
}

void Throttle::let_through(Gates& gates, const std::string& key) {
  std::vector<Guess> waiting = std::exchange(gates[key].waiting, {});
  // The least suspect go first, so a guesser cannot keep an owner or a neighbour at the back.
  std::ranges::stable_sort(waiting, {}, [this](const Guess& guess) {
    return std::pair(accounts_[guess.account].wrong + addresses_[guess.address].wrong, guess.made);
  });
  for (Guess& guess : waiting) {
    if (guess.is_wanted()) submit(std::move(guess));
  }
}

void Throttle::forget_old() {
  for (Gates* gates : {&accounts_, &addresses_}) {
    std::erase_if(*gates, [this](const auto& entry) {
      const Gate& gate = entry.second;
      return gate.checking == 0 && gate.waiting.empty() &&
             gate.opens + time_to_forget < timers_.now();
    });
  }
}

}  // namespace mudlark::lobby
