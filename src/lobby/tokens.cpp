#include "lobby/tokens.hpp"

#include "lobby/passwords.hpp"

namespace mudlark::lobby {

void Tokens::issue(const Account& account) {
  // Three codes are 178 bits. The name finds the token, so that only secrets are compared.
  by_account_[account.name] = {account.name + "." + random_code() + random_code() + random_code(),
                               account.password_hash};
}

std::string_view Tokens::of(const std::string& account) const {
  const auto found = by_account_.find(account);
  return found == by_account_.end() ? std::string_view() : found->second.text;
}

std::string Tokens::present_hash(std::string_view account) const {
  return accounts_.find(account).value_or(Account{}).password_hash;
}

void Tokens::end_at(const std::string& account, Instant end) {
  if (const auto found = by_account_.find(account); found != by_account_.end())
    found->second.end = end;
}

document::object Tokens::pack(Instant latest_end) const {
  document::object packed;
  for (const auto& [account, token] : by_account_) {
    packed[account] = {{"text", token.text},
                       {"hash", token.password_hash},
                       {"end", to_millis(std::min(token.end, latest_end))}};
  }
  return packed;
}

void Tokens::unpack(const document::object& packed) {
  for (const auto& [account, token] : packed) {
    const document::object& fields = token.as_object();
    // Mudlark 0.2 hands on no hash.
    by_account_[account] = {
        document::text_at(fields, "text"),
        fields.contains("hash") ? document::text_at(fields, "hash") : present_hash(account),
        from_millis(document::long_at(fields, "end"))};
  }
}

std::optional<std::string> Tokens::redeem(std::string_view token, Instant now) {
  const auto found = by_account_.find(std::string(token.substr(0, token.find('.'))));
  if (found == by_account_.end() || !secrets_equal(token, found->second.text) ||
      now > found->second.end || found->second.password_hash != present_hash(found->first))
    return std::nullopt;
  return by_account_.extract(found).key();
}

}  // namespace mudlark::lobby
