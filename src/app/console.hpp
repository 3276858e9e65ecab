#pragma once

#include <string_view>

#include "base/diagnostics.hpp"
#include "base/log.hpp"

// Results go to standard output, and everything else to standard error.
namespace mudlark::app {

void print(std::string_view text);
/// One line, made safe for a terminal.
void complain(std::string_view line);
/// Prints each error, and counts the warnings.
void summarise(const Diagnostics& diagnostics, std::string_view world);
Log console_log();

}  // namespace mudlark::app
