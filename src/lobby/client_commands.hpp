#pragma once

#include "lobby/commands.hpp"

// The parts of the `account` command that concern how its owner connects.
namespace mudlark::lobby {

void choose_encoding(CommandCall& call);
void manage_ssh_keys(CommandCall& call);

}  // namespace mudlark::lobby
