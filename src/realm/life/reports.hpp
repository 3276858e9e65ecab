#pragma once

#include "realm/realm.hpp"

// What a client that takes data is told beside the text. docs/clients.md gives the shapes.
namespace mudlark::realm {

/// Vitals, status and room.
void report_state(const Realm& realm, const Character& character, Client& client);
void report_commands(const Realm& realm, const Character& character);

}  // namespace mudlark::realm
