#pragma once

#include <map>
#include <string>

// What a player remembers of monsters, from one run to the next.
namespace mudlark::dungeon {

struct Encounters {
  /// Beating one teaches what it can do, and so does being killed by one.
  bool has_shown_its_ways() const { return beaten > 0 || deaths > 0; }

  int beaten = 0;
  int deaths = 0;
};

/// For each kind that has been seen, by its name.
using Lore = std::map<std::string, Encounters>;

}  // namespace mudlark::dungeon
