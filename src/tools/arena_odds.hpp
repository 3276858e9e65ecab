#pragma once

#include "arena/rules/classic.hpp"
#include "tools/report.hpp"

// `mudlark arena odds`, which compares two gladiators' builds.
namespace mudlark::tools {

struct OddsOptions {
  OutputFormat format = OutputFormat::text;
  std::string first;
  std::string second;
  int kick_margin = arena::default_kick_margin;
};

/// The exact chance that one build beats another under classic rules. Throws Failure.
Report arena_odds(const OddsOptions& options);

}  // namespace mudlark::tools
