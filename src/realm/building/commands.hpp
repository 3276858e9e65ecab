#pragma once

#include "realm/building/workshop.hpp"

// Builders' commands. Each file has its own.
namespace mudlark::realm::building {

/// `redit` and the other menus.
void add_editor_commands(Commands& commands, Workshop& workshop);
/// `rset` and the other one-line forms, and the copies.
void add_setting_commands(Commands& commands, Workshop& workshop);
void add_digging_commands(Interpreter& interpreter, Workshop& workshop);
void add_zone_commands(Commands& commands, Workshop& workshop);
void add_history_commands(Commands& commands, Workshop& workshop);

/// `zedit new`.
void start_zone(Call& call, Workshop& workshop);

}  // namespace mudlark::realm::building
