#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "base/time.hpp"
#include "lobby/accounts.hpp"
#include "session/document.hpp"

// The tokens with which a browser reconnects.
namespace mudlark::lobby {

/// Lets a client come back after a dropped link without the password. An account has one token at
/// most, which works once, and only while the account has the password that it had then, however
/// that is changed. Tokens are never stored: a restart hands them on in memory.
class Tokens {
 public:
  explicit Tokens(const Accounts& accounts) : accounts_(accounts) {}

  /// It is good until it is used, revoked or given an end.
  void issue(const Account& account);
  /// Empty if the account has none.
  std::string_view of(const std::string& account) const;
  void end_at(const std::string& account, Instant end);
  void revoke(const std::string& account) { by_account_.erase(account); }
  /// Whose it was, if it was good.
  std::optional<std::string> redeem(std::string_view token, Instant now);

  /// None will be good after `latest_end`.
  document::object pack(Instant latest_end) const;
  void unpack(const document::object& packed);

 private:
  struct Token {
    std::string text;
    std::string password_hash;
    Instant end = Instant::max();
  };

  std::string present_hash(std::string_view account) const;

  const Accounts& accounts_;
  std::unordered_map<std::string, Token> by_account_;
};

}  // namespace mudlark::lobby
