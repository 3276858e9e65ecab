#pragma once

#include <string>
#include <string_view>
#include <vector>

// What `/f` does for a trigger's commands.
namespace mudlark::realm::building {

/// By two spaces for each block.
std::string indented_script(std::string_view script);
/// Blocks that are not closed, and the like.
std::vector<std::string> script_problems(std::string_view script);

}  // namespace mudlark::realm::building
