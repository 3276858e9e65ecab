#pragma once

#include "app/cli/command.hpp"

// Formats `--help` for a command.
namespace mudlark::app::cli {

/// What `--help` prints, in 80 columns. `title` is how the command is typed: "mudlark door run".
std::string help(const Command& command, const std::string& title);

/// "--port N", "DIR" or "PATH...".
std::string spelling(const Argument& argument);
/// "mudlark map [OPTIONS] --output FILE [DIR]".
std::string usage(const Command& command, const std::string& title);

// What the exit statuses that every command has mean.
inline constexpr const char* when_fine = "all is well";
inline constexpr const char* when_unusable = "bad usage, or something could not be read or written";

}  // namespace mudlark::app::cli
