#pragma once

#include <initializer_list>
#include <string_view>

#include "realm/actions/affects.hpp"
#include "realm/magic/spells.hpp"

// What spells that last have in common.
namespace mudlark::realm {

/// What a spell that lasts does to someone.
struct SpellAffect {
  int hours;
  Flags<AffectFlag> flags;
  std::initializer_list<Apply> applies;
  std::string_view to_victim;
  std::string_view to_room;  ///< $n is the victim.
  /// One that merely replaces cannot be cast on someone who is under it.
  Stacking stacking = Stacking::lengthens;
};

/// Returns whether it took. It fails on a mob that has the same effect by nature.
bool affect_victim(const Casting& casting, const SpellAffect& spell_affect);

/// Shows the room `line`, with the casting's object as $p.
void show_change(const Casting& casting, std::string_view line);

}  // namespace mudlark::realm
