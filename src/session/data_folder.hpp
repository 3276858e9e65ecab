#pragma once

#include <string_view>

// What a data folder has of a world that builders have edited.
namespace mudlark {

/// The starter world, once it has been edited.
inline constexpr std::string_view own_world_folder = "world";
/// A link to any other world that has been. A backup has a copy in its place.
inline constexpr std::string_view edited_world_link = "edited-world";

}  // namespace mudlark
