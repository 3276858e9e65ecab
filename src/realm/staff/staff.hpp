#pragma once

#include "realm/interpreter/command.hpp"
#include "realm/staff/restarting.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// Staff's commands. Each file adds its own to the table.
namespace mudlark::realm {

class AnyPlayer;
class Interpreter;
class Logins;
class MessageStore;
class PlayerStore;
class ScriptEngine;
class Trail;

void add_staff_discipline_commands(Commands& commands, AnyPlayer& players);
void add_staff_editing_commands(Commands& commands, Host& host, AnyPlayer& players);
void add_staff_inspection_commands(Commands& commands);
void add_staff_list_commands(Commands& commands);
void add_staff_power_commands(Commands& commands);
void add_staff_scripting_commands(Commands& commands, ScriptEngine& scripts);
void add_staff_server_commands(Commands& commands, Hub& hub, Logins& logins, AnyPlayer& players,
                               const Restarter& restart);
void add_staff_roster_commands(Interpreter& interpreter, AnyPlayer& players,
                               const PlayerStore& store);
void add_staff_trail_commands(Commands& commands, AnyPlayer& players, Trail& trail, Ledger& ledger);
void add_staff_speech_commands(Commands& commands);
void add_staff_travel_commands(Commands& commands);
void add_staff_zone_commands(Interpreter& interpreter);
void add_censor_command(Commands& commands, Host& host, AnyPlayer& players,
                        const MessageStore& messages);
void add_oset_command(Commands& commands);
void add_show_command(Commands& commands, const ScriptEngine& scripts);
void add_zcheck_command(Commands& commands);

}  // namespace mudlark::realm
