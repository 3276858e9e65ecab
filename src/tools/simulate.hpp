#pragma once

#include "tools/report.hpp"

namespace mudlark::tools {

struct SimulateOptions {
  Format format = Format::text;
  int resets = 1;
  std::uint64_t seed = 1;
};

/// Resets every zone in order, with no time passing, and reports what is then in the world.
Report simulate(const WorldChoice& world, const SimulateOptions& options, Diagnostics& diagnostics);

}  // namespace mudlark::tools
