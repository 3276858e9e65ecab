#pragma once

#include <string_view>

// The spells and skills that code knows of. A ruleset need not have them.
namespace mudlark::realm {

namespace spell {
constexpr std::string_view invisibility = "invisibility";
constexpr std::string_view poison = "poison";
constexpr std::string_view sleep = "sleep";
}  // namespace spell

namespace skill {
constexpr std::string_view backstab = "backstab";
constexpr std::string_view bandage = "bandage";
constexpr std::string_view bash = "bash";
constexpr std::string_view hide = "hide";
constexpr std::string_view kick = "kick";
constexpr std::string_view pick_lock = "pick-lock";
constexpr std::string_view rescue = "rescue";
constexpr std::string_view sneak = "sneak";
constexpr std::string_view steal = "steal";
constexpr std::string_view track = "track";
constexpr std::string_view whirlwind = "whirlwind";
}  // namespace skill

}  // namespace mudlark::realm
