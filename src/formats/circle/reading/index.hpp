#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"

// Finds a world's files through the `index` of each folder.
namespace mudlark::circle {

/// The path of what is called `name` in `folder`, in any letter case; empty if nothing is.
std::string find_entry(const std::string& folder, std::string_view name);

/// The files that a folder's index names, in its order. With no index, every file that has the
/// extension, in order of number.
std::vector<std::string> indexed_files(const std::string& folder, std::string_view extension,
                                       Diagnostics& diagnostics);

}  // namespace mudlark::circle
