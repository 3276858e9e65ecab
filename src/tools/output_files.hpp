#pragma once

#include <string>
#include <string_view>

#include "formats/circle/writing/world.hpp"

// Putting a tool's output on disk. Each writes all or nothing, and throws Failure.
namespace mudlark::tools {

/// Makes the file, or takes the place of an earlier one once the new one is whole.
void replace_file(const std::string& path, std::string_view text);

/// The folder must be empty, or not yet there.
void fill_folder(const std::string& path, const circle::Files& files);

/// With its dot, in lower case.
std::string extension_of(const std::string& path);

}  // namespace mudlark::tools
