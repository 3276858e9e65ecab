#include "lobby/sanctions.hpp"

namespace mudlark::lobby {

const Sanction* Sanctions::on(const std::string& account) const {
  const Sanction* sanction = by_account_.find(account);
  return sanction && sanction->holds_at(timers_.now()) ? sanction : nullptr;
}

void Sanctions::transfer(const std::string& from, const std::string& to) {
  if (const Sanction* sanction = on(from)) impose(to, *sanction);
  lift(from);
}

std::vector<std::string> Sanctions::lift_expired() {
  std::vector<std::string> accounts;
  for (const auto& [account, sanction] : by_account_.all()) {
    if (!sanction.holds_at(timers_.now())) accounts.push_back(account);
  }
  for (const std::string& account : accounts) lift(account);
  return accounts;
}

Instant Sanctions::next_end() const {
  Instant next = Instant::max();
  for (const auto& [account, sanction] : by_account_.all())
    next = std::min(next, sanction.until.value_or(next));
  return next;
}

}  // namespace mudlark::lobby
