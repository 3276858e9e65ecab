#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/talk.hpp"
#include "session/text.hpp"

// The interfaces between the lobby and the games, which know each other only through these.
namespace mudlark {

class Session;

/// Who has logged in.
struct Identity {
  std::string name;
  bool staff = false;
};

/// The names and values that are sent to MUD-listing sites, over MSSP.
using MsspVariables = std::vector<std::pair<std::string, std::string>>;

class Game {
 public:
  virtual ~Game() = default;

  /// One of `game_keys`, or what an operator has called a door.
  virtual std::string_view key() const = 0;
  virtual std::string name() const = 0;
  /// One line for the menu.
  virtual std::string_view pitch() const = 0;
  // The first game's greeting and MSSP variables are used for the whole server.
  virtual Text greeting() const = 0;
  virtual MsspVariables listing() const { return {}; }

  /// Shows talk to one of its players, unless they have chosen not to hear. Returns whether it did.
  virtual bool hear(Session& listener, const Talk& talk) {
    show_talk(listener, talk);
    return true;
  }
  /// Whether a player is invisible, and so is left out of other games' `who` and `tell`.
  virtual bool conceals(const std::string& /*account*/) const { return false; }
  /// Whether its staff have forbidden an account to talk, wherever it is.
  virtual bool silences(const std::string& /*account*/) const { return false; }
  /// Pushes the game's first mode.
  virtual void enter(Session& session, const Identity& who) = 0;
};

struct Ban {
  enum class Scope : std::uint8_t { everyone, newcomers };

  std::string pattern;  ///< An account's name or an address. A final * matches any ending.
  Scope scope = Scope::everyone;
  std::string by;
};

/// What a game may ask of the lobby.
class Host {
 public:
  virtual ~Host() = default;

  /// Makes the session's account staff, if `code` is the one that a new server printed.
  virtual bool claim(Session& session, std::string_view code) = 0;
  /// Pushes a dialogue that changes the password.
  virtual void change_password(Session& session) = 0;

  /// Drops the game's modes, and goes on to the game of key `next`, or to the menu. With only one
  /// game there is no menu, and the session closes.
  virtual void leave(Session& session, std::string_view next) = 0;
  virtual bool offers(std::string_view game) const = 0;
  /// The name as its owner has it, if there is such an account.
  virtual std::optional<std::string> account_named(std::string_view name) const = 0;

  // These two tell the speaker whether it worked.
  virtual void tell(Session& talker, std::string_view to, std::string_view words) = 0;
  virtual void chat(Session& talker, const std::string& name, std::string_view words) = 0;
  /// Passes chat on to the other games, once `from` has shown it to its own players.
  virtual void relay(const Game& from, const Talk& talk) = 0;
  /// A line for each other game that has anyone in it.
  virtual Text who_else(const Game* here) const = 0;

  virtual std::vector<Ban> bans() const = 0;
  virtual void ban(const Ban& ban) = 0;
  virtual bool unban(std::string_view pattern) = 0;
};

}  // namespace mudlark
