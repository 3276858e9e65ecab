#pragma once

#include "formats/circle/lib.hpp"

namespace mudlark::circle {

/// Gives each zone its range and each room its zone.
void assign_zones(Lib& lib, Diagnostics& diagnostics);

/// Reports each vnum that names nothing.
void check_references(Lib& lib, Diagnostics& diagnostics);

}  // namespace mudlark::circle
