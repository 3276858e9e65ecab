#pragma once

#include <span>
#include <string>

#include "realm/model/character.hpp"
#include "realm/model/object.hpp"

// The numbers behind a character or an item, in words.
namespace mudlark::realm {

/// The numbers behind a thing, as `identify` and `stat` show them.
Text appraise(const Object& item);
Text appraise(const Character& character);
/// A line for each spell that the character is under.
void list_affects(Text& text, const Character& character);

/// "dark, indoors", or "none".
std::string names_of_bits(std::uint64_t bits, std::span<const std::string_view> names);

}  // namespace mudlark::realm
