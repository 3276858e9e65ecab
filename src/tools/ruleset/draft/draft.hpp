#pragma once

#include "tools/report.hpp"

// `mudlark ruleset draft`: a first ruleset, from a fork's C source.
namespace mudlark::tools {

/// `source` is the folder that has structs.h, or one above it. A ruleset that is in `output`
/// already is never replaced. Throws Failure.
Report draft_ruleset(const std::string& source, const std::string& output);

}  // namespace mudlark::tools
