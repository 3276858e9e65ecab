#pragma once

#include <string_view>

#include "realm/model/world.hpp"

// Moving a character from room to room.
namespace mudlark::realm {

/// Takes one step, with followers. Tells the walker why not, and returns whether it was taken.
bool walk(World& world, const Character& walker, Direction direction);

/// A closed zone keeps mortals out, and one flagged no-immortals the lower ranks of staff.
bool is_open_to(const Zone& zone, const Character& visitor);

/// Whether closed doors and lids are no obstacle to someone.
bool passes_doors(const Character& someone);

/// Moves someone without walking. The two lines are for the rooms left and reached, and the cue is
/// that of the arrival.
void transport(World& world, const Character& traveller, const Room& to, std::string_view leaving,
               std::string_view arriving, std::string_view cue = "arrives");

}  // namespace mudlark::realm
