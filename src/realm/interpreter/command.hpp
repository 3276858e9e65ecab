#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "formats/circle/prose.hpp"
#include "realm/ruleset/terms.hpp"
#include "session/authority.hpp"
#include "session/command_table.hpp"

// The declaration of a command.
namespace mudlark::realm {

class Call;

/// Who may use a command.
enum class Who : std::uint8_t {
  anyone,  ///< Mobs too.
  players,
  immortals,
  gods,
  greater_gods,
  implementors,
};

/// All that there is to know about one command.
struct Command {
  /// Its name, then any others. One that ends in ! must be typed in full.
  std::string_view names;
  Who who = Who::anyone;
  Position position = Position::dead;  ///< The least that it needs.
  std::function<void(Call&)> run;
  std::string_view usage;  ///< What may follow the name. Alternatives are parted by " | ".
  std::string_view help;
  /// It shows others what its actor types, or a gesture, so the muted may not use it.
  bool speaks = false;
  /// If set, it is open to the accounts that have this permission, whatever their level.
  std::optional<StaffPermission> needs;
  bool is_lobbys = false;  ///< It only passes its words on, and the lobby logs what comes of them.
  const Social* social = nullptr;
  bool is_worlds = false;  ///< The world's files add it, so a reload takes it away.

  // The interpreter sets these, from the ruleset.
  int level = 0;  ///< The least that may use it.
  bool is_for_staff = false;
  bool is_off = false;

  /// The level that it has unless the ruleset gives another.
  int usual_level(const Levels& levels) const;
  bool is_open_to(const Character& actor) const;
};

using Commands = CommandTable<Command>;

/// For a command or a listener that needs more than the world: `with(do_mail, mailboxes)` calls
/// `do_mail(call, mailboxes)`. The parts must outlive it.
template <class Function, class... Parts>
auto with(Function function, Parts&... parts) {
  return [function, &parts...](auto& first) { return function(first, parts...); };
}

}  // namespace mudlark::realm
