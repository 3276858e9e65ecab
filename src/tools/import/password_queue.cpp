#include "tools/import/password_queue.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "base/strings.hpp"
#include "lobby/passwords.hpp"

namespace mudlark::tools {
namespace {

/// Each takes 19 MiB.
constexpr unsigned max_hashers = 8;

/// Nothing marks a server that was built without `crypt`, but one with it salts by the name.
bool hashes_passwords(const players::PlayerData& old) {
  const auto salted = std::ranges::count_if(old.characters, [](const players::Character& one) {
    return lobby::old_hash(one.password) && abbreviates(one.password.substr(0, 2), one.name);
  });
  return 2 * salted >= std::ssize(old.characters);
}

}  // namespace

PasswordQueue::PasswordQueue(const players::PlayerData& old)
    : in_the_clear_(!hashes_passwords(old)) {}

bool PasswordQueue::add(const std::string& account, const std::string& field) {
  const std::string secret = in_the_clear_ ? field : lobby::old_hash(field).value_or("");
  if (!secret.empty()) entries_.push_back({account, secret});
  return !secret.empty();
}

void PasswordQueue::hash_into(lobby::Accounts& accounts, const players::Progress& progress) const {
  const auto hash = in_the_clear_ ? lobby::hash_old_password : lobby::wrap_hash;
  const unsigned hashers = std::clamp(std::thread::hardware_concurrency(), 1U, max_hashers);
  std::deque<std::future<std::string>> running;
  auto next = entries_.begin();
  for (std::size_t done = 0; const Entry& entry : entries_) {
    for (; next != entries_.end() && running.size() < hashers; ++next)
      running.push_back(std::async(std::launch::async, hash, next->secret));
    lobby::Account account = accounts.find(entry.account).value();
    account.password_hash = running.front().get();
    running.pop_front();
    if (account.password_hash.empty()) throw std::bad_alloc();
    accounts.save(account);
    if (progress) progress(++done, entries_.size());
  }
}

}  // namespace mudlark::tools
