#pragma once

#include <optional>
#include <string_view>

// The shape of the name of an account, or of a realm character.
namespace mudlark {

/// Why a name will not do, if it will not.
std::optional<std::string_view> player_name_problem(std::string_view name);

}  // namespace mudlark
