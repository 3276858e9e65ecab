#pragma once

#include <algorithm>
#include <optional>

#include "dungeon/state/data.hpp"

// An item, and what its flags mean.
namespace mudlark::dungeon {

using Money = std::int64_t;

/// What the flags of equipment mean, by bit position. Two differ between weapons and the rest.
enum class Trait : std::uint8_t {
  strength,
  dexterity,
  constitution,
  intelligence,
  wisdom,
  charisma,
  searching,
  slow_digestion,
  stealth,
  aggravation,
  teleportation,
  regeneration,
  speed,
  slay_alien,
  slay_creature,
  slay_scum,
  slay_mutant,
  frost,
  flame,
  slay_robot,
  resist_gas = flame,
  resist_fire = slay_robot,
  resist_acid,
  resist_cold,
  sustain,
  free_action,
  see_invisible,
  resist_lightning,
  feather_fall,
  blindness,
  fear,
  digging,
  infravision,
  cursed,
};

/// What a chest's flags mean. Its top byte is a monster's habits of dropping things.
enum class ChestFlag : std::uint8_t {
  locked,
  weakening_needle = 4,
  poison_needle,
  sleep_gas,
  explosion,
  alarm
};

enum class Slot : std::uint8_t {
  weapon,
  head,
  neck,
  body,
  shield,
  hands,
  right_ring,
  left_ring,
  feet,
  cloak,
  light,
  spare,
  computer,
};
inline constexpr std::size_t slot_count = 13;

/// A copy of its record, so that it outlasts a change of data files.
struct Item : boss::Object {
  using Base = boss::Object;

  static constexpr int first_stacking = 256;
  static constexpr int first_pile = 512;
  static constexpr int perfect_computer_subval = 300;

  template <class Bit>
  bool has(Bit bit) const {
    return (flags >> ordinal(bit) & 1U) != 0;
  }
  template <class Bit>
  void set(Bit bit, bool on = true) {
    flags = on ? flags | 1U << ordinal(bit) : flags & ~(1U << ordinal(bit));
  }

  bool stacks() const { return subval >= first_stacking; }
  /// Dropped, bought and sold whole.
  bool is_pile() const { return subval >= first_pile; }
  /// How many of it are handled at once.
  int unit() const { return is_pile() ? number : 1; }
  bool is_weapon() const { return tval >= Tval::automatic && tval <= Tval::digger; }
  bool is_armour() const { return tval >= Tval::boots && tval <= Tval::soft_armour; }
  bool is_jewellery() const { return tval == Tval::amulet || tval == Tval::ring; }
  bool is_missile() const {
    return boss::is_ammunition(tval) || tval == Tval::thrown || tval == Tval::grenade;
  }
  bool is_floppy() const { return tval == Tval::floppy || tval == Tval::second_floppy; }
  bool is_potion() const { return tval == Tval::potion || tval == Tval::second_potion; }
  bool is_charged() const { return tval == Tval::device || tval == Tval::ray_gun; }
  bool is_book() const { return tval >= Tval::tech_manual && tval <= Tval::trick_manual; }
  bool is_cursed() const { return slot() && has(Trait::cursed); }
  /// The percentage of disks that a computer destroys.
  int disk_loss() const { return std::clamp(subval - perfect_computer_subval - 1, 0, 100); }
  /// Where it is worn. A ring's is the right hand.
  std::optional<Slot> slot() const;
  /// The same for all things that are learnt together. Tval and subval alone are not.
  std::uint64_t kind() const;

  bool operator==(const Item&) const = default;

  std::string property{};  ///< Such as "of Arson".
  bool identified = false;
  bool is_second_hand = false;  ///< Of the starting kit, for which no store pays.
  int markdown = 0;             ///< In a store, as a percentage.
};

}  // namespace mudlark::dungeon
