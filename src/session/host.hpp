#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "session/standing.hpp"
#include "session/talk.hpp"
#include "session/text.hpp"

// What a game may ask of the lobby.
namespace mudlark {

class Game;
class Session;

/// A command that the lobby obeys in every game, such as `ignore` or `mute`.
struct HostCommand {
  std::string_view names;  ///< As in a CommandTable. A game may keep any of them for itself.
  std::optional<StaffPermission> needs;
  std::string_view usage;
  std::string_view help;
  bool speaks = false;    ///< It shows the player's words to others, so the muted may not use it.
  bool is_quick = false;  ///< It pushes no mode, so it can be used in the middle of anything.

  bool is_open_to(const Standing& standing) const { return !needs || standing.may(*needs); }
  /// Without the mark of those that must be typed in full.
  std::vector<std::string_view> plain_names() const {
    std::vector<std::string_view> words = split_words(names);
    for (std::string_view& word : words) word = word.substr(0, word.find('!'));
    return words;
  }
};

enum class HostCommands : std::uint8_t { all, quick };

class Host {
 public:
  virtual ~Host() = default;

  /// Drops the game's modes, and goes on to the game of key `next`, or to the menu. With only one
  /// game there is no menu, and the session closes.
  virtual void leave(Session& session, std::string_view next) = 0;
  virtual bool offers(std::string_view game) const = 0;

  /// The name as its owner has it, if there is such an account.
  virtual std::optional<std::string> account_named(std::string_view name) const = 0;
  /// Why an account may not give that name to a new character, if it may not.
  virtual std::optional<std::string> why_not_name(std::string_view name,
                                                  const std::string& account) const = 0;
  /// For someone who may be away. A session has its own in `standing`.
  virtual Authority authority_of(const std::string& account) const = 0;

  virtual std::vector<const HostCommand*> commands() const = 0;
  /// Returns false, having done nothing, unless the line's first word is the whole name of one of
  /// those commands, and the player may use it.
  virtual bool run_command(Session& session, std::string_view line, HostCommands which) = 0;
  /// For what staff do by a game's own commands.
  virtual void log_staff_action(const std::string& account, std::string_view action) = 0;

  // These two tell the speaker whether it worked. `to` is an account or any of its characters.
  virtual void tell(Session& talker, std::string_view to, std::string_view words) = 0;
  virtual void chat(Session& talker, const std::string& name, std::string_view words) = 0;
  /// Passes chat on to the other games, once `from` has shown it to its own players.
  virtual void relay(const Game& from, const Talk& talk) = 0;
  /// A line for the menu, and for each other game, that has anyone in it.
  virtual Text who_else(const Game* here) const = 0;
  /// Gives a player news, wherever they are. If they are away, it waits for them.
  virtual void notify(const std::string& account, std::string_view news) = 0;
};

}  // namespace mudlark
