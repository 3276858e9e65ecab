#pragma once

#include <optional>
#include <string_view>

#include "realm/ruleset/terms.hpp"

// What did some damage.
namespace mudlark::realm {

/// With neither, it is bleeding.
struct Cause {
  std::optional<Attack> attack;
  std::string_view skill;  ///< The id of a spell or a skill.
};

namespace cause {
constexpr Cause bleeding;
constexpr Cause weapon(Attack attack) { return {.attack = attack}; }
constexpr Cause skill(std::string_view id) { return {.skill = id}; }
}  // namespace cause

}  // namespace mudlark::realm
