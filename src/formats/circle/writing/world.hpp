#pragma once

#include <map>
#include <string>

#include "formats/circle/lib.hpp"

// Writes a loaded world out as the files of CircleMUD or tbaMUD.
namespace mudlark::circle {

/// The text of each file, by its path within a `lib` folder.
using Files = std::map<std::string, std::string>;

// The target is circle or tba. Each reports whatever that server cannot hold.

/// The `world` folder. Throws Failure if no zone can be written.
Files write_world(const Lib& lib, Dialect target, Diagnostics& diagnostics);

/// The socials, combat messages, help and texts under `folder`, which `prose` was loaded from.
/// They are carried over whole, since they say more than the loader keeps.
Files write_prose(const Prose& prose, const std::string& folder, const std::string& encoding,
                  Dialect target, Diagnostics& diagnostics);

/// `world.toml`, less what it said about reading the old files.
std::string write_world_settings(const Lib& lib, Dialect target, Diagnostics& diagnostics);

}  // namespace mudlark::circle
