#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "realm/ruleset/terms.hpp"

// Plain English that stands for a command.
namespace mudlark::realm {

/// The command that a newcomer means by plain English, such as "pick up the hook", or by a habit
/// from other games. `is_a_command` says whether the first word means something already.
std::optional<std::string> command_meant(const Ruleset& rules, std::string_view word,
                                         std::string_view rest, bool is_a_command);

}  // namespace mudlark::realm
