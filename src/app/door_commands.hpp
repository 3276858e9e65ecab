#pragma once

#include <functional>

#include "tools/report.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace mudlark::app {

/// Declares `mudlark door`. Parsing one of its subcommands sets `chosen`.
void add_door_commands(CLI::App& app, const std::string& content,
                       std::function<tools::Status()>& chosen);

}  // namespace mudlark::app
