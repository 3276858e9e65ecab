#pragma once

#include <functional>
#include <map>
#include <string>

#include "lobby/accounts.hpp"
#include "lobby/throttle.hpp"
#include "lobby/tokens.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

namespace mudlark::lobby {

/// Greets a connection, finds out who it is, and hands it to the game.
class Lobby : public Host {
 public:
  enum class Verdict : std::uint8_t { right, wrong, too_many_guesses };

  Lobby(Hub& hub, Worker& hasher);

  void open(Game& game) { game_ = &game; }
  Listing listing() const;
  void greet(Session& session);
  /// Lets in someone who has proved who they are, and closes any session that they left open.
  void admit(Session& session, const Account& account);

  /// What to `claim` with. Empty once anyone is staff.
  const std::string& claim_code() const { return claim_code_; }

  // The session is busy until `then` is called, and `then` is not called if it has closed.
  void hash(Session& session, std::string password, std::function<void(std::string)> then);
  void verify(Session& session, const Account& account, std::string password,
              std::function<void(Verdict)> then);

  bool claim(Session& session, std::string_view code) override;
  void change_password(Session& session) override;
  std::vector<Ban> bans() const override { return accounts.bans(); }
  void ban(const Ban& ban) override { accounts.ban(ban); }
  bool unban(std::string_view pattern) override { return accounts.unban(pattern); }

  Accounts accounts;
  Tokens tokens;

 private:
  void offload(Id<Session> session, std::function<void()> job, std::function<void()> then);

  Hub& hub_;
  Worker& hasher_;
  Game* game_ = nullptr;
  Instant started_;
  Throttle throttle_;
  std::map<std::string, Id<Session>> logged_in_;
  std::string claim_code_;
};

}  // namespace mudlark::lobby
