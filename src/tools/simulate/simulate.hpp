#pragma once

#include "tools/report.hpp"

// `mudlark simulate`, which runs a world's resets and counts what loads.
namespace mudlark::tools {

struct SimulateOptions {
  OutputFormat format = OutputFormat::text;
  int resets = 1;
  std::optional<int> runs;  ///< Asks for the odds of each load, over so many fresh worlds.
  int month = 0;
  std::uint64_t seed = 1;
  bool stand_ins = false;
  std::string explain;  ///< "mob:VNUM" or "object:VNUM".
};

/// Resets every zone in order, with no time passing, and reports what is then in the world.
Report simulate(const WorldSource& world, const SimulateOptions& options, Diagnostics& diagnostics);

}  // namespace mudlark::tools
