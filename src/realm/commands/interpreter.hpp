#pragma once

#include <string_view>

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Commands that give commands, such as `order` and `force`, stop at this depth.
constexpr int max_command_depth = 10;

/// The one gate for players, mobs, orders, behaviours and scripts. Returns false if the line's
/// first word means nothing, to anyone.
bool perform(Realm& realm, Character& actor, std::string_view line);

}  // namespace mudlark::realm
