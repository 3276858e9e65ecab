#pragma once

#include "app/cli/command.hpp"

// Parses the command line.
namespace mudlark::app::cli {

/// Sets the arguments that `words` give, and returns what is to be done: a command, or the showing
/// of its help. Throws Failure for bad usage.
Action parse(const Command& program, const std::vector<std::string>& words);

/// Throws Failure, with a suggestion, if `group` has no such command. `title` is "mudlark door".
const Command& command_in(const Command& group, const std::string& title, const std::string& name);

}  // namespace mudlark::app::cli
