#pragma once

#include <string>
#include <vector>

#include "formats/c/source.hpp"

// Finds the lists of numbered names in C source, such as its sectors or its classes.
namespace mudlark::tools::draft {

struct Member {
  c::Token token;
  std::string_view name;  ///< Without the prefix.
  std::int64_t number = 0;
  bool is_shifted = false;  ///< It is written as `1 << n`.
};

using Family = std::vector<Member>;

/// The runs of defines that have this prefix. A run ends where the numbers start again. Of names
/// that share a number, the first is kept; and masks are turned into the numbers of their bits.
std::vector<Family> families(c::Source& source, std::string_view prefix);

/// The strings of an array, up to its "\n", as `plain_name` leaves them.
std::vector<std::string> names_in(c::Tokens array);
/// The text of a string in lower case, without colour codes or padding. It is empty unless that
/// leaves only ASCII's letters, digits, spaces, hyphens and apostrophes.
std::string plain_name(c::Tokens literal);
/// "STONE_SKIN" as "stone-skin". It is always a valid id, with room for a suffix.
std::string id_from(std::string_view name);

/// The entry of a list at a number that may be out of its range; or an empty one.
template <class Item>
Item entry_at(const std::vector<Item>& list, std::int64_t number) {
  return number >= 0 && number < std::ssize(list) ? list[static_cast<std::size_t>(number)] : Item();
}

}  // namespace mudlark::tools::draft
