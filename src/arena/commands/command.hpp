#pragma once

#include <span>

#include "arena/model/visitor.hpp"
#include "base/flags.hpp"
#include "session/command_table.hpp"

// A row of the arena's table of commands.
namespace mudlark::arena {

struct Call;

using Roles = Flags<Role>;

struct Command {
  std::string_view names;
  Roles classic;  ///< Who may use it under the classic rules. With none, it does not exist there.
  Roles full;     ///< The same, under the full rules.
  void (*run)(Call&);
  std::string_view usage;
  std::string_view help;
  bool speaks = false;  ///< It shows others what is typed, so the muted may not use it.
  bool is_for_staff = false;
  bool needs_shutdown_password = false;  ///< It does not exist unless one has been set.
};

using Commands = CommandTable<Command>;

namespace roles {
using enum Role;
inline constexpr Roles ready{gladiator, challenger};
inline constexpr Roles trained{gladiator, challenger, fighting};
inline constexpr Roles with_purse{gladiator, challenger, noble};
inline constexpr Roles not_fighting{crowd, citizen, training, gladiator, challenger, noble};
inline constexpr Roles with_character{citizen, training, gladiator, challenger, fighting, noble};
inline constexpr Roles anyone{crowd, citizen, training, gladiator, challenger, fighting, noble};
}  // namespace roles

// Each file of commands has its own rows.
std::span<const Command> visiting_commands();
std::span<const Command> help_commands();
std::span<const Command> talking_commands();
std::span<const Command> record_commands();
std::span<const Command> training_commands();
std::span<const Command> fighting_commands();
std::span<const Command> spectating_commands();
std::span<const Command> armoury_commands();
std::span<const Command> answering_commands();
std::span<const Command> challenging_commands();
std::span<const Command> sponsoring_commands();
std::span<const Command> stable_commands();
std::span<const Command> stable_record_commands();

}  // namespace mudlark::arena
