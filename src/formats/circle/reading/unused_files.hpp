#pragma once

#include "base/diagnostics.hpp"
#include "formats/circle/folders.hpp"

// Files that a world's owner would expect to be read, and that lie where the loader does not look.
namespace mudlark::circle {

/// Reports help that is not in `text/help`, and a second world.toml.
void report_unused_files(const WorldFolders& folders, Diagnostics& diagnostics);

}  // namespace mudlark::circle
