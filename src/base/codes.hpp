#pragma once

#include "base/diagnostics.hpp"

namespace mudlark {

/// What `Diagnostics` itself reports.
inline constexpr Code too_many{"too-many", Severity::note, "Mend the first ones and check again."};

}  // namespace mudlark
