#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/paths.hpp"

// Cuts the power at every sync of a piece of work.
namespace mudlark::test {

/// After a cut in any step, things must be as they were before it or after it. After a cut between
/// steps, they must be as the last one left them, since whoever asked for it has been told.
struct PowerSweep {
  std::vector<std::function<void()>> steps;
  /// Does what a start would, and describes all that must be kept. The power is cut in this too.
  std::function<std::string()> recover;
  /// The same description, made between steps. It must store nothing.
  std::function<std::string()> describe;

  /// Returns the first fault, or nothing. The folder is left as some cut left it.
  std::string first_fault(const TempFolder& folder, bool ignores_syncs = false) const;
};

}  // namespace mudlark::test
