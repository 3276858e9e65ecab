#include "lobby/saved_logins.hpp"

#include <algorithm>

#include "lobby/passwords.hpp"

namespace mudlark::lobby {
namespace {

constexpr std::size_t max_saved_logins = 10;

}  // namespace

std::string save_login(Accounts& accounts, const std::string& account, SavedLogin login) {
  Account record = accounts.find(account).value();
  std::vector<SavedLogin>& all = record.saved_logins;
  std::erase_if(all, [&](const SavedLogin& old) { return old.until <= login.made; });
  if (all.size() >= max_saved_logins) all.erase(all.begin());
  // Three codes are 178 bits.
  std::string token = account + ":" + random_code() + random_code() + random_code();
  login.digest = digest_of_code(token);
  all.push_back(std::move(login));
  accounts.save(record);
  return token;
}

std::string_view account_of_token(std::string_view token) {
  return token.substr(0, token.find(':'));
}

std::optional<std::string> owner_of_token(const Accounts& accounts, std::string_view token,
                                          bool is_for_studio, Instant now) {
  const std::optional<Account> record = accounts.find(account_of_token(token));
  const auto is_it = [&, digest = digest_of_code(token)](const SavedLogin& login) {
    return secrets_equal(login.digest, digest) && login.is_for_studio == is_for_studio &&
           now < login.until;
  };
  return record && std::ranges::any_of(record->saved_logins, is_it) ? std::optional(record->name)
                                                                    : std::nullopt;
}

void revoke_token(Accounts& accounts, std::string_view token) {
  std::optional<Account> record = accounts.find(account_of_token(token));
  const auto is_it = [digest = digest_of_code(token)](const SavedLogin& login) {
    return login.digest == digest;
  };
  if (record && std::erase_if(record->saved_logins, is_it) > 0) accounts.save(*record);
}

}  // namespace mudlark::lobby
