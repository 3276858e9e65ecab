#pragma once

#include <set>
#include <utility>

#include "formats/circle/lib.hpp"

// Checks and resolves the vnums by which a world's records refer to each other.
namespace mudlark::circle {

/// An exit, by its room and its direction.
using ExitId = std::pair<Vnum, Direction>;

/// The exits that zone commands make or move.
std::set<ExitId> redirected_exits(const Lib& lib);

/// Gives each zone its range and each room its zone.
void assign_zones(Lib& lib, Diagnostics& diagnostics);

/// Reports each vnum that names nothing.
void check_references(Lib& lib, Diagnostics& diagnostics);

}  // namespace mudlark::circle
