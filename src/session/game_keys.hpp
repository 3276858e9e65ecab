#pragma once

#include <array>
#include <string_view>

// The short names of the built-in games.
namespace mudlark {

/// The games that settings and a world's portals may name, in the usual order of the menu.
inline constexpr auto game_keys =
    std::to_array<std::string_view>({"realm", "arena", "dungeon", "asylum"});

}  // namespace mudlark
