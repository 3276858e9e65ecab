#pragma once

#include <optional>

#include "realm/model/character.hpp"

// Help that is written from the ruleset: on its classes, races, spells and skills.
namespace mudlark::realm {

/// Unless `exact`, the start of a name will do.
std::optional<Text> rules_help(const Character& reader, std::string_view topic, bool exact,
                               int width);

}  // namespace mudlark::realm
