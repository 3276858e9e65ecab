#pragma once

#include "realm/model/world.hpp"

namespace mudlark::realm {

/// The commands that suit a character's situation, the most pressing first.
Offers buttons_for(const Character& character, std::span<const std::string_view> amenities);

}  // namespace mudlark::realm
