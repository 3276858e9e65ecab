#pragma once

#include "realm/world/terms.hpp"
#include "session/document.hpp"
#include "session/ledger.hpp"

namespace mudlark::realm {

/// Adds stored objects to what players have left in a room. The realm must not be running.
void add_to_stored_floor(Ledger& ledger, Vnum room, const document::array& objects);

}  // namespace mudlark::realm
