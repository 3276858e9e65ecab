#pragma once

#include "net/door/caller_connection.hpp"
#include "net/door/child_process.hpp"

// Connects a door's caller to another program, such as an IGM. Each function returns when that has
// ended, with what went wrong, as "was killed by signal 11", or nothing. They throw Failure.
namespace mudlark::net::door {

struct Timeouts {
  Duration total;
  Duration idle;  ///< With no byte from the program or the caller.
};

/// Ctrl-X twice ends the program.
std::string relay(CallerConnection& caller, const ProcessSpec& program, Timeouts timeouts);

struct DosProgram {
  std::string drive;       ///< The folder that is C:.
  std::string folder;      ///< Where it runs, and where DOSBox's own two files are put.
  std::string dos_folder;  ///< The same, as "C:\NODE1".
  std::string command;
  std::string fossil;  ///< The command that loads a FOSSIL driver first; or empty.
};

/// Runs it under DOSBox, with the caller on COM1.
std::string relay(CallerConnection& caller, const DosProgram& program, Timeouts timeouts);

}  // namespace mudlark::net::door
