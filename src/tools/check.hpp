#pragma once

#include "tools/report.hpp"

namespace mudlark::tools {

struct CheckOptions {
  Format format = Format::text;
  bool strict = false;  ///< Warnings fail the check too.
};

Report check(const WorldChoice& world, const CheckOptions& options);

}  // namespace mudlark::tools
