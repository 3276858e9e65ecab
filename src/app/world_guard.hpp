#pragma once

#include <memory>
#include <string>

#include "formats/circle/lib.hpp"
#include "session/ledger.hpp"

// Keeps a data folder from being used with some other game's world.
namespace mudlark::app {

/// Loads a world with its text as a server would have it, since that is what a data folder
/// compares. Prints what was wrong with it. Throws Failure.
std::unique_ptr<circle::Lib> load_world_as_served(const std::string& path,
                                                  const circle::ReadOptions& read_options);

/// Throws Failure, with the remedy, if the stored characters plainly belong to another world.
void require_own_world(const Ledger& ledger, const std::string& data, const circle::Lib& world,
                       const std::string& path);

}  // namespace mudlark::app
