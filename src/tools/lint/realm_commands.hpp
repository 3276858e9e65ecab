#pragma once

#include "realm/loading/loaded_world.hpp"

// What the checks need to know of the realm's commands.
namespace mudlark::tools::lint {

std::vector<std::string> mortals_commands();
std::vector<std::string> all_commands();
/// Reports each command that the ruleset speaks of, and that there is not.
void check_command_rules(const realm::LoadedWorld& world, Diagnostics& diagnostics);

}  // namespace mudlark::tools::lint
