#pragma once

#include "realm/model/world.hpp"
#include "session/client.hpp"

// The lists behind a client's panels: belongings, affects, group and quest.
namespace mudlark::realm {

/// It is called at every prompt, so it builds a list only if what goes into it has changed.
void report_panels(const World& world, const Character& viewer, Client& client);

}  // namespace mudlark::realm
