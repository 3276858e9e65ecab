#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "session/host.hpp"
#include "session/standing.hpp"

// What the lobby may ask of a game. The two know each other only through this and Host.
namespace mudlark {

class AccountData;

/// Who has logged in.
struct Identity {
  std::string name;  ///< The account's.
  SharedStanding standing = Standing::nobodys();
  std::string character;     ///< The one that they named at the login, if they did.
  bool is_resuming = false;  ///< They were in this game before a restart or a dropped link.

  /// Whether they may use the staff's commands of the arena and the dungeon.
  bool is_staff() const { return standing->may(StaffPermission::games); }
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

  /// Pushes the game's first mode.
  virtual void enter(Session& session, const Identity& who) = 0;
  /// Whether it can keep a frozen player from doing anything. If not, they are kept out.
  virtual bool holds_the_frozen() const { return false; }
  /// Whether it can keep a muted player from reaching others. If not, they are kept out.
  virtual bool holds_the_muted() const { return true; }
  /// It is told of every account, since a character may be in it without a session.
  virtual void on_standing_changed(const Standing& /*before*/, const Standing& /*now*/) {}
  /// Stores and removes whatever an account has left in play. Its session has been closed.
  virtual void evict(const std::string& /*account*/) {}
  /// What it stores for accounts, if anything.
  virtual AccountData* account_data() { return nullptr; }
  virtual bool forbids_name(std::string_view /*name*/) const { return false; }

  /// Whether one of its players is willing and able to hear that.
  virtual bool can_hear(const std::string& /*account*/, Talk::Kind) const { return true; }
  /// Whether a player is invisible, and so is left out of other games' `who`.
  virtual bool conceals(const std::string& /*account*/) const { return false; }
  /// What one of its players is called in talk and in `who`.
  virtual std::string name_of_player(const std::string& account) const { return account; }

  using Reloaded = std::function<void(bool is_done, const Text& report)>;
  /// Starts to read its files again, and calls `then` in a later turn. Returns false if it has
  /// none.
  virtual bool reload(const Reloaded& /*then*/) { return false; }
};

}  // namespace mudlark
