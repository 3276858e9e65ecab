#pragma once

#include "base/diagnostics.hpp"

// The diagnostic codes that belong to no file format.
namespace mudlark {

/// `Diagnostics` reports this when a file has too many findings.
inline constexpr Code too_many{"too-many", Severity::note, "Mend the first ones and check again."};

}  // namespace mudlark
