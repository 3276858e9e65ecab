#pragma once

#include "formats/circle/constants.hpp"

// Which objects can be worn in which equipment slot.
namespace mudlark::circle {

/// These can be held without the flag for it.
inline constexpr Flags<ItemType> holdable_types{ItemType::light, ItemType::wand, ItemType::staff,
                                                ItemType::scroll, ItemType::potion};

}  // namespace mudlark::circle
