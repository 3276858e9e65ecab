#pragma once

#include "formats/circle/world_settings.hpp"

// Reads tbaMUD's `etc/config`.
namespace mudlark::circle {

/// Adds the file's rooms and rules to `settings`, except where world.toml has given them. Reports
/// each key that is not used.
void read_tba_config(const std::string& path, const std::string& encoding, WorldSettings& settings,
                     Diagnostics& diagnostics);

}  // namespace mudlark::circle
