#pragma once

#include "formats/circle/constants.hpp"

// Which objects can be worn in which equipment slot.
namespace mudlark::circle {

/// The wear flag that a slot asks for. The light's slot has none of its own.
constexpr WearFlag wear_flag_for(Slot slot) {
  using enum WearFlag;
  constexpr std::array<WearFlag, slots.size()> places{
      take, finger, finger, neck,  neck,  body,  head,  legs, feet,    hands,
      arms, shield, about,  waist, wrist, wrist, wield, hold, trinket, jewelry};
  return places.at(ordinal(slot));
}

/// These can be held without the flag for it.
inline constexpr Flags<ItemType> holdable_types{ItemType::light, ItemType::wand, ItemType::staff,
                                                ItemType::scroll, ItemType::potion};

}  // namespace mudlark::circle
