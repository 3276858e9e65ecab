#pragma once

#include <functional>
#include <map>
#include <string>

#include "lobby/authenticator.hpp"
#include "lobby/complaints.hpp"
#include "lobby/directory.hpp"
#include "lobby/signup_limiter.hpp"
#include "lobby/staff_log.hpp"
#include "lobby/tokens.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// Tracks who is logged in, and moves them between games.
namespace mudlark::lobby {

/// Greets a connection, finds out who it is, and hands it to a game.
class Lobby : public Host {
 public:
  struct OnlinePlayer {
    Id<Session> session;
    Game* game = nullptr;   ///< None at the menu.
    std::string character;  ///< The one that they named at the login, if they did.
    bool hears_chat = true;
  };

  Lobby(Hub& its_hub, Worker& hasher, Options its_options = {});

  /// In the order of the menu.
  void open(Game& game);
  /// The same, for a game that the lobby makes and owns: from the hub, itself, and `args`.
  template <class G, class... Args>
  G& open(Args&&... args) {
    Game& game = *owned_.emplace_back(std::make_unique<G>(hub, *this, std::forward<Args>(args)...));
    open(game);
    return static_cast<G&>(game);
  }
  const std::vector<Game*>& games() const { return games_; }
  MsspVariables listing() const;
  /// How many are connected, by the key of their game; "menu" for those in none.
  std::map<std::string_view, int> player_counts() const;
  /// By account. Those whose sessions have ended stay, so that they can resume.
  const std::map<std::string, OnlinePlayer>& online() const { return online_; }
  /// Null unless the account is connected.
  Session* session_of(const std::string& account) const;

  /// `known` is the account that the session had logged in to before a restart, if it had.
  void greet(Session& session, const std::string& known = {});
  /// Lets in someone who has proved who they are, and closes any session that they left open.
  /// They go on to the menu; or, if they are resuming, to the game that they were in.
  void log_in(Session& session, const Identity& who);
  /// The first half of that, for a caller that will push the modes of `game` itself.
  Identity admit(Session& session, const std::string& account, Game* game);
  void start(Session& session, Game& game);
  /// Why an account may not come in from there, if it may not.
  std::optional<std::string> why_banned(const std::string& account,
                                        const std::string& address) const;

  /// Closes the account's connection, if it has one, and stops its browser from resuming.
  void disconnect(const std::string& account, std::string_view farewell);
  /// The same, and its games put away whatever it has left in play.
  void take_out_of_play(const std::string& account, std::string_view farewell);
  /// Returns a token that takes a browser straight into a game, in place of any other connection.
  std::string invite(const std::string& account, Game& game);
  /// Renames an account that is out of play, or joins it to another.
  void transfer(const std::string& from, const std::string& to);
  /// After a change to an account's role, its sanctions or whom it ignores.
  void refresh(const std::string& account);
  /// The account's token and its reset code are then void.
  void set_password(const std::string& account, const std::string& hash);

  /// For the next process: who was in which game, and the browsers' tokens.
  document::object pack() const;
  /// The games must be open.
  void unpack(const document::object& packed);

  /// What to `claim` with. Empty while the server has an owner.
  std::string claim_code() const { return accounts.has_owner() ? "" : claim_code_; }
  /// Makes the session's account the owner, if that is the code.
  bool claim(Session& session, std::string_view code);

  void leave(Session& session, std::string_view next) override;
  bool offers(std::string_view game) const override { return find(game) != nullptr; }
  std::optional<std::string> account_named(std::string_view name) const override {
    return accounts.name_of(name);
  }
  std::optional<std::string> why_not_name(std::string_view name,
                                          const std::string& account) const override;
  Authority authority_of(const std::string& account) const override {
    return directory.authority_of(account);
  }
  void log_staff_action(const std::string& account, std::string_view action) override {
    staff_log.add(account, action);
  }

  // In commands.cpp.
  std::vector<const HostCommand*> commands() const override;
  bool run_command(Session& session, std::string_view line, HostCommands which) override;

  // In chat.cpp.
  void tell(Session& talker, std::string_view to, std::string_view words) override;
  void chat(Session& talker, const std::string& name, std::string_view words) override;
  void relay(const Game& from, const Talk& talk) override;
  Text who_else(const Game* here) const override;
  void notify(const std::string& account, std::string_view news) override;
  /// Gives news to the staff who are connected, and whom it concerns.
  void tell_staff(std::string_view news,
                  const std::function<bool(const Authority&)>& concerns) const;
  void reply(Session& talker, std::string_view words);
  /// What someone who is connected is called in talk.
  std::string name_in_talk(const std::string& account) const;
  bool is_concealed(const std::string& account) const;
  /// Returns whether they now hear it.
  bool toggle_chat(const std::string& account);

  Hub& hub;
  const Options options;
  Directory directory;
  Accounts& accounts = directory.accounts;
  Authenticator passwords;
  Tokens tokens{accounts};
  SignupLimiter signups;
  Complaints complaints;
  StaffLog staff_log;
  /// Told when an account is disconnected, or has a new password, so that its studio can close too.
  std::function<void(const std::string& account)> on_shut_out = [](const std::string&) {};

 private:
  Game* find(std::string_view key) const;
  void start(Session& session, Game& game, const Identity& who);
  void show_menu(Session& session) const;
  void disconnect_from_games(const std::string& account, std::string_view farewell);
  bool admits_anyone(const Ban& ban) const;
  void watch_for_expiry();
  void expire_sanctions();

  // In chat.cpp.
  void send_tell(Session& talker, std::string_view to, std::string_view words, bool is_reply);
  /// Tells someone who has just logged in what they should know.
  void catch_up(Session& session);
  /// For a first login: tells the staff if someone who is being punished was last at its address.
  void warn_of_return(const std::string& account, const std::string& address) const;

  std::vector<Game*> games_;
  Instant started_;
  std::map<std::string, OnlinePlayer> online_;
  std::string claim_code_;
  Alarm expiry_{hub.timers};
  Instant expiry_due_ = Instant::max();
  std::vector<std::unique_ptr<Game>> owned_;  // Last, so that games go before what they use.
};

}  // namespace mudlark::lobby
