#pragma once

#include <functional>
#include <map>
#include <string>

#include "lobby/accounts.hpp"
#include "lobby/hash_migration.hpp"
#include "lobby/login_throttle.hpp"
#include "lobby/tokens.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// Tracks who is logged in, and moves them between games.
namespace mudlark::lobby {

/// Greets a connection, finds out who it is, and hands it to a game.
class Lobby : public Host {
 public:
  enum class PasswordResult : std::uint8_t { right, wrong, too_many_guesses };

  Lobby(Hub& hub, Worker& hasher);

  /// In the order of the menu.
  void open(Game& game) { games_.push_back(&game); }
  /// The same, for a game that the lobby makes and owns: from the hub, itself, and `args`.
  template <class G, class... Args>
  G& open(Args&&... args) {
    Game& game =
        *owned_.emplace_back(std::make_unique<G>(hub_, *this, std::forward<Args>(args)...));
    open(game);
    return static_cast<G&>(game);
  }
  const std::vector<Game*>& games() const { return games_; }
  MsspVariables listing() const;
  /// How many are connected, by the key of their game; "menu" for those in none.
  std::map<std::string_view, int> player_counts() const;

  /// `known` is the account that the session had logged in to before a restart, if it had.
  void greet(Session& session, const std::string& known = {});
  /// Lets in someone who has proved who they are, and closes any session that they left open.
  /// One who is `resuming` goes back to the game that they were in.
  void log_in(Session& session, const Account& account, bool resuming = false);
  void start(Session& session, Game& game);

  /// For the next process: who was in which game, and the browsers' tokens.
  document::object pack() const;
  /// The games must be open.
  void unpack(const document::object& packed);

  /// What to `claim` with. Empty once anyone is staff.
  const std::string& claim_code() const { return claim_code_; }

  // The session is busy until `then` is called, and `then` is not called if it has closed.
  void hash(Session& session, std::string password, std::function<void(std::string)> then);
  /// The verdict is on the password that the account has when `then` is called.
  void verify(Session& session, const std::string& account, const std::string& password,
              const std::function<void(PasswordResult)>& then);
  /// Of the session's own account. Its old token is void, so it is given another.
  void set_password(Session& session, const std::string& hash);

  bool claim(Session& session, std::string_view code) override;
  void change_password(Session& session) override;
  void leave(Session& session, std::string_view next) override;
  bool offers(std::string_view game) const override { return find(game) != nullptr; }
  std::optional<std::string> account_named(std::string_view name) const override;
  void tell(Session& talker, std::string_view to, std::string_view words) override;
  void chat(Session& talker, const std::string& name, std::string_view words) override;
  void relay(const Game& from, const Talk& talk) override;
  Text who_else(const Game* here) const override;
  std::vector<Ban> bans() const override { return accounts.bans(); }
  void ban(const Ban& ban) override { accounts.ban(ban); }
  bool unban(std::string_view pattern) override { return accounts.unban(pattern); }

  Accounts accounts;
  Tokens tokens{accounts};

 private:
  struct OnlinePlayer {
    Id<Session> session;
    Game* game = nullptr;  ///< None at the menu.

    bool hears(const Talk& talk) const;
  };

  Game* find(std::string_view key) const;
  bool may_talk(Session& talker, std::string_view words) const;
  void renew_token(Session& session, const Account& account);
  void check(Id<Session> session, const std::string& account, const std::string& password,
             const std::function<void(bool right)>& then);
  void offload(Id<Session> session, std::function<void()> job, std::function<void()> then);

  Hub& hub_;
  Worker& hasher_;
  std::vector<Game*> games_;
  Instant started_;
  LoginThrottle throttle_;
  HashMigration hash_migration_;
  std::map<std::string, OnlinePlayer> online_;
  std::string claim_code_;
  std::vector<std::unique_ptr<Game>> owned_;  // Last, so that games go before what they use.
};

}  // namespace mudlark::lobby
