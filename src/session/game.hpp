#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The lobby and the games know each other only through these.
#include "session/text.hpp"

namespace mudlark {

class Session;

/// Who has logged in.
struct Identity {
  std::string name;
  bool staff = false;
};

/// What lists of MUDs are told, by the names of MSSP.
using Listing = std::vector<std::pair<std::string, std::string>>;

class Game {
 public:
  virtual ~Game() = default;

  virtual std::string name() const = 0;
  /// What comes before the first question.
  virtual Text greeting() const = 0;
  virtual Listing listing() const = 0;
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

  virtual std::vector<Ban> bans() const = 0;
  virtual void ban(const Ban& ban) = 0;
  virtual bool unban(std::string_view pattern) = 0;
};

}  // namespace mudlark
