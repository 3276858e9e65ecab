#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/time.hpp"
#include "session/document.hpp"

namespace mudlark::lobby {

/// Lets a client come back after a dropped link without the password. An account has one token at
/// most, which works once. Tokens are never stored: a restart hands them on in memory.
class Tokens {
 public:
  /// It is good until it is used, revoked or given an end.
  std::string issue(const std::string& account);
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
    Instant end = Instant::max();
  };

  std::map<std::string, Token, std::less<>> by_account_;
};

}  // namespace mudlark::lobby
