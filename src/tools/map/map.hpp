#pragma once

#include "tools/report.hpp"

// `mudlark map`, which draws a zone or an atlas.
namespace mudlark::tools {

struct MapOptions {
  std::optional<circle::Vnum> zone;  ///< With none, the whole world goes into an atlas.
  std::string output;
};

/// What is wrong with the world goes to `diagnostics`. Throws Failure.
Report draw_map(const WorldSource& world, const MapOptions& options, Diagnostics& diagnostics);

}  // namespace mudlark::tools
