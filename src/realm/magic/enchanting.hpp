#pragma once

#include <initializer_list>
#include <string_view>

#include "realm/magic/affects.hpp"
#include "realm/magic/spells.hpp"

namespace mudlark::realm {

/// What a spell that lasts does to someone.
struct Enchantment {
  int hours;
  Flags<AffectFlag> flags;
  std::initializer_list<Apply> applies;
  std::string_view to_victim;
  std::string_view to_room;  ///< $n is the victim.
  /// One that merely replaces cannot be cast on someone who is under it.
  Stacking stacking = Stacking::lengthens;
};

/// Returns whether it took. It fails on a mob that has the same effect by nature.
bool enchant(const Casting& casting, const Enchantment& enchantment);

/// Notes that the casting's object has changed, and shows the caster `line`, with it as $p.
void alter(const Casting& casting, std::string_view line);

}  // namespace mudlark::realm
