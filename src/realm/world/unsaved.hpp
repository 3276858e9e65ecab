#pragma once

#include <vector>

#include "base/pool.hpp"
#include "realm/world/terms.hpp"

namespace mudlark::realm {

/// What has changed since it was last written to the ledger.
struct Unsaved {
  std::vector<Id<Character>> changed;  ///< To be stored before anyone is told.
  std::vector<Id<Character>> drifted;  ///< Only in ways that may trail by a second.
  std::vector<Room*> floors;
};

}  // namespace mudlark::realm
