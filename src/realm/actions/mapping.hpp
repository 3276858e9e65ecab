#pragma once

#include "realm/model/character.hpp"
#include "session/screen.hpp"

// The map of the rooms round about.
namespace mudlark::realm {

inline constexpr std::string_view map_legend =
    "@ you   ^ way up   v way down   x both   ~ water   ? dark";

/// The rooms that can be walked to from the viewer's, on this floor, with that one in the middle.
Screen draw_neighbourhood(const Character& viewer, int columns, int rows);
/// The same as a picture among text, whose words say what lies two steps each way.
Text neighbourhood(const Character& viewer);

}  // namespace mudlark::realm
