#pragma once

#include "realm/model/character.hpp"
#include "realm/model/object.hpp"

// Which items refuse which wearers.
namespace mudlark::realm {

/// Whether an item's flags keep it from being worn by someone. Those for class bind only players.
inline bool rejects(const Object& item, const Character& wearer) {
  ItemFlag alignment = ItemFlag::anti_neutral;
  if (wearer.is_good()) alignment = ItemFlag::anti_good;
  if (wearer.is_evil()) alignment = ItemFlag::anti_evil;
  const auto character_class =
      static_cast<ItemFlag>(ordinal(ItemFlag::anti_mage) + ordinal(wearer.character_class()));
  return item.flags.has(alignment) || (wearer.player && item.flags.has(character_class));
}

}  // namespace mudlark::realm
