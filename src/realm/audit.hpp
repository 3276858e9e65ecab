#pragma once

#include <string>
#include <vector>

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Recounts everything, between turns, and describes each invariant that does not hold.
std::vector<std::string> audit(Realm& realm);

}  // namespace mudlark::realm
