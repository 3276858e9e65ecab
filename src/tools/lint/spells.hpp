#pragma once

#include "realm/loading/loaded_world.hpp"

// Checks of a ruleset's spells.
namespace mudlark::tools::lint {

/// Reports each spell to which neither the ruleset nor Lua gives an effect.
void check_spells(const realm::LoadedWorld& world, Diagnostics& diagnostics);

}  // namespace mudlark::tools::lint
