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
/// What a player knows an affect by, given the id of its spell.
std::string_view affect_name(const Ruleset& rules, std::string_view id);
/// A line for each spell that the character is under.
void list_affects(Text& text, const Character& character);

/// "dark, indoors", or "none".
std::string list_of_flags(std::span<const std::string_view> names);

template <class Enum>
std::string list_of_flags(Flags<Enum> flags, const Vocabulary<Enum>& terms) {
  return list_of_flags(terms.names_of(flags));
}

template <class Enum>
std::string list_of_flags(Flags<Enum> flags, std::span<const std::string_view> names) {
  std::vector<std::string_view> set;
  for (const Enum flag : flags.members()) {
    if (ordinal(flag) < names.size() && !names[ordinal(flag)].empty())
      set.push_back(names[ordinal(flag)]);
  }
  return list_of_flags(set);
}

}  // namespace mudlark::realm
