#include "lobby/tokens.hpp"

#include "lobby/passwords.hpp"

namespace mudlark::lobby {

std::string Tokens::issue(const std::string& account) {
  // Three codes are 178 bits. The name finds the token, so that only secrets are compared.
  return (by_account_[account] = {account + "." + random_code() + random_code() + random_code()})
      .text;
}

void Tokens::end_at(const std::string& account, Instant end) {
  if (const auto found = by_account_.find(account); found != by_account_.end())
    found->second.end = end;
}

document::object Tokens::pack(Instant latest_end) const {
  document::object packed;
  for (const auto& [account, token] : by_account_)
    packed[account] = {{"text", token.text}, {"end", to_millis(std::min(token.end, latest_end))}};
  return packed;
}

void Tokens::unpack(const document::object& packed) {
  for (const auto& [account, token] : packed) {
    by_account_[account] = {document::text_at(token.as_object(), "text"),
                            from_millis(document::long_at(token.as_object(), "end"))};
  }
}

std::optional<std::string> Tokens::redeem(std::string_view token, Instant now) {
  const auto found = by_account_.find(token.substr(0, token.find('.')));
  if (found == by_account_.end() || !secrets_equal(token, found->second.text) ||
      now > found->second.end)
    return std::nullopt;
  return by_account_.extract(found).key();
}

}  // namespace mudlark::lobby
