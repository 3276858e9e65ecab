#pragma once

#include <string_view>

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Takes one step, with followers. Tells the walker why not, and returns whether it was taken.
bool walk(Realm& realm, Character& walker, Direction direction);

/// Moves someone without walking. The two lines are for the rooms left and reached.
void transport(Realm& realm, Character& traveller, Room& to, std::string_view leaving,
               std::string_view arriving);

}  // namespace mudlark::realm
