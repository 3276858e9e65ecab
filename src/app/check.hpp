#pragma once

#include "tools/check.hpp"

// Runs `mudlark check`, once or whenever a file changes.
namespace mudlark::app {

/// Prints a check, in colour if it goes to a terminal, and ends the program with its status.
tools::ExitStatus check(const tools::WorldSource& world, tools::CheckOptions options);

/// Checks now and after each change to the files, until interrupted.
tools::ExitStatus watch(const tools::WorldSource& world, const tools::CheckOptions& options);

}  // namespace mudlark::app
