#pragma once

#include <string_view>

#include "realm/persistence/character_codec.hpp"

// Reads a character's record, of any version.
namespace mudlark::realm {

/// In version 1, skills and spells went by number, and a level was a rank.
constexpr int character_version = 2;

/// Throws if it is damaged.
StoredCharacter decode_character(std::string_view text);

}  // namespace mudlark::realm
