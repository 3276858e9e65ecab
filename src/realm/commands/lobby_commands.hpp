#pragma once

#include "realm/interpreter/call.hpp"

// The lobby's commands, as the realm offers them.
namespace mudlark::realm {

/// Hands a line to the lobby, if the actor typed the command themselves. Returns false if the lobby
/// has no such command for them.
bool pass_to_lobby(const Call& call, Host& host, std::string_view line);

/// Adds each of the lobby's commands whose name the realm has not taken, so it must come last.
void add_lobby_commands(Interpreter& interpreter, Host& host);

}  // namespace mudlark::realm
