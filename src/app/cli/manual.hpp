#pragma once

#include "app/cli/command.hpp"

// Writes the man page.
namespace mudlark::app::cli {

/// The man page of every command, in roff.
std::string manual(const Command& program);

}  // namespace mudlark::app::cli
