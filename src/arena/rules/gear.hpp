#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "arena/rules/moves.hpp"

// Gear and stances, which the full rules add. bench/arena_balance.cpp weighs any change here.
namespace mudlark::arena {

struct Gear {
  enum class Use : std::uint8_t { weapon, both_hands, off_hand, armour };

  std::string_view name;  ///< It is stored, so it must not change.
  Use use;
  int price = 0;
  int weight = 0;
  int damage = 0;
  int attack = 0;
  int defence = 0;
  int delay = 0;       ///< Tenths of a second added to each blow.
  int soak = 0;        ///< Taken off each blow by armour; or, by a weapon, off the armour.
  int block_wind = 8;  ///< What it costs to block with it.
  Counter counter;
  std::string_view remark;
};

inline constexpr auto armoury_stock = std::to_array<Gear>({
    {.name = "stick",
     .use = Gear::Use::weapon,
     .weight = 2,
     .damage = 4,
     .remark = "What the house lends. It has been chewed."},
    {.name = "dagger",
     .use = Gear::Use::weapon,
     .price = 120,
     .weight = 1,
     .damage = 7,
     .attack = 1,
     .delay = -5,
     .soak = 1,
     .counter = {.beats = {Move::smash, Move::sweep},
                 .wind = 7,
                 .damage_percent = 60,
                 .line = "$n slips inside it, and leaves $N a note with the $w."},
     .remark = "Quick, and sulks against armour."},
    {.name = "sword",
     .use = Gear::Use::weapon,
     .price = 120,
     .weight = 3,
     .damage = 13,
     .attack = 1,
     .defence = 1,
     .soak = 1,
     .counter = {.beats = {Move::lunge},
                 .wind = 8,
                 .damage_percent = 90,
                 .line = "$n turns it aside, and the riposte is home before $N is."},
     .remark = "Nobody was ever laughed at for it."},
    {.name = "mace",
     .use = Gear::Use::weapon,
     .price = 120,
     .weight = 5,
     .damage = 14,
     .delay = 2,
     .soak = 3,
     .counter = {.beats = {Move::sweep},
                 .wind = 9,
                 .damage_percent = 100,
                 .line = "$n stamps on it, and brings the $w down on what is left."},
     .remark = "Takes little notice of armour."},
    {.name = "spear",
     .use = Gear::Use::weapon,
     .price = 120,
     .weight = 3,
     .damage = 11,
     .attack = 1,
     .defence = 3,
     .delay = 1,
     .soak = 2,
     .counter = {.beats = {Move::smash},
                 .wind = 8,
                 .damage_percent = 90,
                 .line = "$n grounds the $w, and lets $N do the work."},
     .remark = "Keeps trouble a yard off."},
    {.name = "trident",
     .use = Gear::Use::both_hands,
     .price = 180,
     .weight = 5,
     .damage = 13,
     .attack = 3,
     .defence = 2,
     .delay = 1,
     .soak = 1,
     .block_wind = 7,
     .counter = {.beats = {Move::lunge, Move::sweep},
                 .wind = 11,
                 .damage_percent = 70,
                 .line = "$n catches it in the tines, twists, and forks $N over."},
     .remark = "Three chances in every thrust."},
    {.name = "axe",
     .use = Gear::Use::both_hands,
     .price = 180,
     .weight = 7,
     .damage = 23,
     .delay = 5,
     .soak = 2,
     .block_wind = 7,
     .counter = {.beats = {Move::smash},
                 .wind = 13,
                 .damage_percent = 110,
                 .line = "$n has had the same idea, and the $w arrives first."},
     .remark = "Slow, but seldom needed twice."},
    {.name = "bare arm", .use = Gear::Use::off_hand},
    {.name = "buckler",
     .use = Gear::Use::off_hand,
     .price = 60,
     .weight = 1,
     .defence = 4,
     .block_wind = 5,
     .remark = "A saucepan lid with ambitions."},
    {.name = "shield",
     .use = Gear::Use::off_hand,
     .price = 60,
     .weight = 4,
     .attack = -1,
     .defence = 3,
     .soak = 2,
     .block_wind = 2,
     .remark = "A door that you bring with you."},
    {.name = "net",
     .use = Gear::Use::off_hand,
     .price = 60,
     .weight = 1,
     .attack = 3,
     .remark = "Makes them keep still."},
    {.name = "tunic", .use = Gear::Use::armour},
    {.name = "leather",
     .use = Gear::Use::armour,
     .price = 120,
     .weight = 4,
     .delay = 0,
     .soak = 3,
     .remark = "Light, and has heard it all before."},
    {.name = "mail",
     .use = Gear::Use::armour,
     .price = 120,
     .weight = 6,
     .delay = 1,
     .soak = 4,
     .remark = "Turns an edge. Rings like a till."},
    {.name = "plate",
     .use = Gear::Use::armour,
     .price = 120,
     .weight = 7,
     .defence = -1,
     .delay = 3,
     .soak = 6,
     .remark = "For the strong, and the patient."},
});

/// Null if the armoury has no such thing.
constexpr const Gear* gear_named(std::string_view name) {
  for (const Gear& gear : armoury_stock) {
    if (gear.name == name) return &gear;
  }
  return nullptr;
}

struct Equipment {
  static constexpr int max_temper = 3;

  const Gear* weapon = gear_named("stick");
  const Gear* off_hand = gear_named("bare arm");
  const Gear* armour = gear_named("tunic");
  int temper = 0;  ///< The smith's work on all of it.

  constexpr int total(int Gear::* part) const {
    return weapon->*part + off_hand->*part + armour->*part;
  }
  constexpr int damage() const { return weapon->damage + 2 * temper; }
  constexpr int soak() const { return off_hand->soak + armour->soak + temper; }

  /// With `gear` in place of whatever is in its way.
  constexpr Equipment with(const Gear& gear) const {
    Equipment equipment = *this;
    if (gear.use == Gear::Use::armour) {
      equipment.armour = &gear;
    } else if (gear.use == Gear::Use::off_hand) {
      equipment.off_hand = &gear;
      if (weapon->use == Gear::Use::both_hands) equipment.weapon = Equipment().weapon;
    } else {
      equipment.weapon = &gear;
      if (gear.use == Gear::Use::both_hands) equipment.off_hand = Equipment().off_hand;
    }
    return equipment;
  }
};

/// "sword, buckler, tunic; temper 1".
inline std::string describe_kit(const Equipment& kit) {
  return fmt::format("{}, {}, {}{}", kit.weapon->name, kit.off_hand->name, kit.armour->name,
                     kit.temper > 0 ? fmt::format("; temper {}", kit.temper) : "");
}

/// A fighting style. Each but the first has the better of one other.
enum class Stance : std::uint8_t { steady, savage, wary, sly };
inline constexpr std::array<std::string_view, 4> stance_names{"steady", "savage", "wary", "sly"};

struct StanceRules {
  int attack = 0;
  int defence = 0;
  int damage_percent;
  int delay = 0;
  int wind;           ///< What each blow costs.
  int critical_from;  ///< On the d20.
  Stance beaten_by;
  int feint_percent = 0;  ///< Of the moves that it signals.
  std::string_view remark;
};

inline constexpr std::array<StanceRules, 4> stances{{
    {.damage_percent = 102,
     .wind = 5,
     .critical_from = 20,
     .beaten_by = Stance::steady,
     .remark = "gives nothing away"},
    {.defence = -5,
     .damage_percent = 109,
     .delay = -1,
     .wind = 7,
     .critical_from = 20,
     .beaten_by = Stance::wary,
     .remark = "hits hard, tires fast, and runs over the sly"},
    {.attack = -1,
     .defence = 3,
     .damage_percent = 100,
     .delay = 1,
     .wind = 3,
     .critical_from = 20,
     .beaten_by = Stance::sly,
     .remark = "saves breath, and picks off the savage"},
    {.damage_percent = 92,
     .delay = 1,
     .wind = 5,
     .critical_from = 18,
     .beaten_by = Stance::savage,
     .feint_percent = 30,
     .remark = "feints, finds the gaps, and outwits the wary"},
}};

}  // namespace mudlark::arena
