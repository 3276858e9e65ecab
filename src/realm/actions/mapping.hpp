#pragma once

#include "realm/world/character.hpp"

namespace mudlark::realm {

/// The rooms that can be walked to from the viewer's, on this floor, as a picture.
Text draw_neighbourhood(const Character& viewer);

}  // namespace mudlark::realm
