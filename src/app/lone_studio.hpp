#pragma once

#include <optional>
#include <string>

#include "tools/report.hpp"

// Runs `mudlark studio`: the studio, for someone building alone.
namespace mudlark::app {

struct LoneStudioOptions {
  std::optional<std::string> data;
  int port = 0;
};

/// A folder that is empty, or is not there, is given a world of one room. Throws Failure.
tools::ExitStatus run_lone_studio(const tools::WorldSource& world,
                                  const LoneStudioOptions& options);

}  // namespace mudlark::app
