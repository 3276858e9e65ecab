#pragma once

#include "realm/model/character.hpp"
#include "session/screen.hpp"

// The map of the rooms round about.
namespace mudlark::realm {

inline constexpr std::string_view map_legend =
    "@ you   ^ way up   v way down   x both   ~ water   ? dark";

constexpr int max_map_reach = 12;

/// Whether the world's rules let them have maps.
bool may_see_map(const Character& viewer);
/// The rooms that can be walked to from the viewer's, on this floor, with that one in the middle.
Screen draw_neighbourhood(const Character& viewer, int columns, int rows);
/// The same as a picture among text, whose words say what lies two steps each way.
/// It reaches so many rooms east and west, and two thirds as many north and south.
Text neighbourhood(const Character& viewer, int reach);
/// A room's description, with the nearest rooms drawn on its right. A screen reader gets no map.
Text beside_small_map(const Character& viewer, std::string_view description);

}  // namespace mudlark::realm
