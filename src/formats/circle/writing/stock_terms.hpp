#pragma once

#include "formats/circle/lib.hpp"

// Takes out of a world what only its own ruleset, or a fork's server, could read.
namespace mudlark::circle {

/// Each kind of loss is reported once, with a count.
void reduce_to_stock(Lib& lib, Diagnostics& diagnostics);

}  // namespace mudlark::circle
