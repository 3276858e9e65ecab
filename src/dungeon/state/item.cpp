#include "dungeon/state/item.hpp"

namespace mudlark::dungeon {

std::optional<Slot> Item::slot() const {
  if (is_weapon()) return Slot::weapon;
  switch (tval) {
    case Tval::light:
      return Slot::light;
    case Tval::computer:
      return Slot::computer;
    case Tval::boots:
      return Slot::feet;
    case Tval::gloves:
      return Slot::hands;
    case Tval::cloak:
      return Slot::cloak;
    case Tval::headgear:
      return Slot::head;
    case Tval::shield:
      return Slot::shield;
    case Tval::hard_armour:
    case Tval::soft_armour:
      return Slot::body;
    case Tval::amulet:
      return Slot::neck;
    case Tval::ring:
      return Slot::right_ring;
    default:
      return std::nullopt;
  }
}

std::uint64_t Item::kind() const {
  const std::uint32_t uncursed = flags & ~(1U << ordinal(Trait::cursed));
  return ordinal(tval) << 46 | static_cast<std::uint64_t>(subval) << 31 | uncursed;
}

}  // namespace mudlark::dungeon
