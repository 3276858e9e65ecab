#pragma once

#include <string_view>

// A door may ignore a hang-up or start programs of its own, and whoever runs it may be killed
// outright. So a keeper stands between the two: this same program, started under another name.
//
// It holds a socket, the lifeline, which ends when its parent closes it or dies. It then hangs up
// on the door, and shortly kills it. Either way it kills all that the door left running, which it
// adopts however they have detached themselves, and writes any trouble to the lifeline.
namespace mudlark::net::door {

constexpr std::string_view supervisor_name = "mudlark-keeper";
constexpr int supervisor_socket = 4;

/// The keeper's whole life. `command` ends in a null.
int run_supervisor(char** command);

}  // namespace mudlark::net::door
