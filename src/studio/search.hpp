#pragma once

#include "studio/request.hpp"

// Finds records by their names, their vnums or their text.
namespace mudlark::studio {

struct Search {
  static constexpr std::size_t max_found = 40;

  std::string words;
  std::optional<RecordType>
      type;             ///< With one, only names are searched, and no words finds the zone's own.
  Vnum zone = no_vnum;  ///< Its records come first.
};

array search(const Lib& lib, const Search& wanted);

}  // namespace mudlark::studio
