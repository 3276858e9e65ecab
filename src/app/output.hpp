#pragma once

#include <array>
#include <string_view>

#include "base/diagnostics.hpp"
#include "base/log.hpp"
#include "tools/report.hpp"

// What the program prints. Results go to standard output, and all else to standard error.
namespace mudlark::app {

/// Empty if it is not set.
std::string environment(const char* name);
/// Whether standard output should have colours.
bool wants_colour();

void print(std::string_view text);
/// Prints its text, and returns its status.
tools::ExitStatus print_report(const tools::Report& report);
/// One line, made safe for a terminal.
void print_error(std::string_view line);
/// Prints each error, and counts the warnings.
void print_load_summary(const Diagnostics& diagnostics, std::string_view world);
inline constexpr std::array<std::string_view, 3> log_level_names{"info", "warning", "error"};
/// Writes the entries of level `min` or worse. `count` hears of all of them.
Log stderr_log(Log::Level min = Log::Level::info, std::function<void(Log::Level)> count = {});

}  // namespace mudlark::app
