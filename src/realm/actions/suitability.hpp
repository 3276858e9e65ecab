#pragma once

#include "realm/model/character.hpp"
#include "realm/model/object.hpp"

// Which items refuse which wearers.
namespace mudlark::realm {

/// Whether an item's flags keep it from being worn by someone. Those for class and race bind only
/// players.
inline bool rejects(const Object& item, const Character& wearer) {
  ItemFlag alignment = ItemFlag::anti_neutral;
  if (wearer.is_good()) alignment = ItemFlag::anti_good;
  if (wearer.is_evil()) alignment = ItemFlag::anti_evil;
  const auto bars = [&](const ClassOrRace* own) {
    return own && own->barred_by && item.flags.has(*own->barred_by);
  };
  return item.flags.has(alignment) ||
         (wearer.player && (bars(&wearer.character_class()) || bars(wearer.race())));
}

}  // namespace mudlark::realm
