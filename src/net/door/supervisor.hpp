#pragma once

#include <string_view>

// The supervisor process, which makes sure that a door ends with its call.
//
// A door may ignore a hang-up or start programs of its own, and whoever runs it may be killed
// outright. So a supervisor stands between the two: this same program, started under another name.
//
// It holds a control socket, which ends when its parent closes it or dies. It then sends the door
// SIGHUP, and SIGKILL soon after. It also kills every process that the door left running, even
// daemons, and writes any problem to the control socket.
namespace mudlark::net::door {

constexpr std::string_view supervisor_name = "mudlark-keeper";
constexpr int supervisor_socket = 4;

/// The supervisor's `main`. `command` ends in a null.
int run_supervisor(char** command);

}  // namespace mudlark::net::door
