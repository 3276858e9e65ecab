#pragma once

#include "realm/interpreter/command.hpp"
#include "realm/model/world.hpp"
#include "session/client.hpp"

// What a client that takes data is told beside the text. docs/clients.md gives the shapes.
namespace mudlark::realm {

/// Vitals, status, room, panels and buttons.
void report_state(const World& world, const Character& character, Client& client);
void report_commands(const Commands& commands, const Character& character);
/// Copies talk to chat panes, and moves the gauges each hour.
void listen_for_client_reports(Events& events);

}  // namespace mudlark::realm
