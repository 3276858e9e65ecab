#pragma once

#include <string>

#include "formats/circle/lib.hpp"
#include "session/ledger.hpp"

// Keeps a data folder from being used with some other game's world.
namespace mudlark::app {

/// Throws Failure, with the remedy, if the stored characters plainly belong to another world.
void require_own_world(const Ledger& ledger, const std::string& data, const circle::Lib& world,
                       const std::string& path);

}  // namespace mudlark::app
