#pragma once

#include "net/door/child.hpp"
#include "net/door/link.hpp"

// A door lends its caller to another program. Each of these returns when that has ended, with what
// went wrong, as "was killed by signal 11", or nothing. They throw Failure.
namespace mudlark::net::door {

struct Patience {
  Duration in_all;
  Duration for_a_word;  ///< From the program or the caller.
};

/// Ctrl-X twice ends the program.
std::string relay(Link& link, const Program& program, Patience patience);

struct DosProgram {
  std::string drive;       ///< The folder that is C:.
  std::string folder;      ///< Where it runs, and where DOSBox's own two files are put.
  std::string dos_folder;  ///< The same, as "C:\NODE1".
  std::string command;
};

/// Runs it under DOSBox, with the caller on COM1.
std::string relay(Link& link, const DosProgram& program, Patience patience);

}  // namespace mudlark::net::door
