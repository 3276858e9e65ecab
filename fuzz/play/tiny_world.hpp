#pragma once

#include <memory>
#include <string>
#include <vector>

#include "realm/realm.hpp"
#include "support/paths.hpp"

// A two-room world in which fuzz targets play what they have read.
namespace mudlark::fuzz {

/// Writes a tbaMUD world of two rooms. Its newt has trigger 100, its sack 101 and its first room
/// 102, whatever those may be.
void write_tiny_world(const test::TempFolder& folder);

/// Leaves out Mudlark's own help, socials and presets, which would take most of each run.
std::unique_ptr<realm::LoadedWorld> load_bare(const test::TempFolder& folder);

/// Has someone type each line and then wait a while. Requires that no turn was cut short, and that
/// the realm passes its audit.
void play_lines(std::unique_ptr<realm::LoadedWorld> loaded, const std::vector<std::string>& lines);

}  // namespace mudlark::fuzz
