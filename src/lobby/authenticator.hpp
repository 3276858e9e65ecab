#pragma once

#include <functional>
#include <string>

#include "lobby/accounts.hpp"
#include "lobby/login_throttle.hpp"
#include "session/hub.hpp"

// Hashes and tries passwords for sessions, off the game's thread.
namespace mudlark::lobby {

enum class PasswordResult : std::uint8_t { right, reset_code, wrong, too_many_guesses };

/// The session is busy until `then` is called, and `then` is not called if it has closed.
class Authenticator {
 public:
  Authenticator(Hub& hub, Worker& hasher, Accounts& accounts);

  void hash(Session& session, std::string password, std::function<void(std::string)> then);
  /// The verdict is on the password that the account has when `then` is called.
  void verify(Session& session, const std::string& account, const std::string& password,
              const std::function<void(PasswordResult)>& then);
  /// Whether that is the account's reset code, and it is still good.
  bool is_reset_code(const std::string& account, std::string_view typed) const;

 private:
  void check(Id<Session> session, const std::string& account, const std::string& password,
             const std::function<void(bool right)>& then);
  void offload(Id<Session> session, std::function<void()> job, std::function<void()> then);

  Hub& hub_;
  Worker& hasher_;
  Accounts& accounts_;
  LoginThrottle throttle_;
};

}  // namespace mudlark::lobby
