#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// What the full rules add to a build. bench/arena_balance.cpp weighs any change here.
namespace mudlark::arena {

struct Gear {
  enum class Use : std::uint8_t { weapon, both_hands, off_hand, armour };

  std::string_view name;  ///< It is stored, so it must not change.
  Use use;
  int price;
  int weight;
  int damage;
  int attack;
  int defence;
  int delay;  ///< Tenths of a second added to each blow.
  int soak;   ///< Taken off each blow by armour; or, by a weapon, off the armour.
  std::string_view remark;
};

// clang-format off
inline constexpr auto stock = std::to_array<Gear>({
  {"stick",      Gear::Use::weapon,     0,   2,  4,  0,  0,  0, 0, "What the house lends. It has been chewed."},
  {"dagger",     Gear::Use::weapon,     120, 1,  7,  2,  0, -5, 1, "Quick, and sulks against armour."},
  {"sword",      Gear::Use::weapon,     120, 3, 12,  1,  1,  0, 1, "Nobody was ever laughed at for it."},
  {"mace",       Gear::Use::weapon,     120, 5, 14,  0,  0,  2, 4, "Takes little notice of armour."},
  {"spear",      Gear::Use::weapon,     120, 3, 10,  1,  3,  1, 2, "Keeps trouble a yard off."},
  {"trident",    Gear::Use::both_hands, 180, 5, 13,  3,  2,  1, 1, "Three chances in every thrust."},
  {"axe",        Gear::Use::both_hands, 180, 7, 22,  0,  0,  5, 2, "Slow, but seldom needed twice."},
  {"bare arm",   Gear::Use::off_hand,   0,   0,  0,  0,  0,  0, 0, ""},
  {"buckler",    Gear::Use::off_hand,   60,  1,  0,  0,  3,  0, 0, "A saucepan lid with ambitions."},
  {"shield",     Gear::Use::off_hand,   60,  4,  0, -1,  4,  0, 2, "A door that you bring with you."},
  {"net",        Gear::Use::off_hand,   60,  1,  0,  3,  0,  0, 0, "Makes them keep still."},
  {"tunic",      Gear::Use::armour,     0,   0,  0,  0,  0,  0, 0, ""},
  {"leather",    Gear::Use::armour,     120, 2,  0,  0,  0,  0, 2, "Light, and has heard it all before."},
  {"mail",       Gear::Use::armour,     120, 5,  0,  0,  0,  1, 4, "Turns an edge. Rings like a till."},
  {"plate",      Gear::Use::armour,     120, 7,  0,  0, -1,  2, 7, "For the strong, and the patient."},
});
// clang-format on

/// Null if the armoury has no such thing.
constexpr const Gear* gear_named(std::string_view name) {
  for (const Gear& gear : stock) {
    if (gear.name == name) return &gear;
  }
  return nullptr;
}

struct Kit {
  static constexpr int finest_temper = 3;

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
  constexpr Kit with(const Gear& gear) const {
    Kit kit = *this;
    if (gear.use == Gear::Use::armour) {
      kit.armour = &gear;
    } else if (gear.use == Gear::Use::off_hand) {
      kit.off_hand = &gear;
      if (weapon->use == Gear::Use::both_hands) kit.weapon = Kit().weapon;
    } else {
      kit.weapon = &gear;
      if (gear.use == Gear::Use::both_hands) kit.off_hand = Kit().off_hand;
    }
    return kit;
  }
};

/// A fighting style. Each but the first has the better of one other.
enum class Stance : std::uint8_t { steady, savage, wary, sly };
inline constexpr std::array<std::string_view, 4> stance_names{"steady", "savage", "wary", "sly"};

struct StanceRules {
  int attack;
  int defence;
  int damage_percent;
  int delay;
  int wind;           ///< What each blow costs.
  int critical_from;  ///< On the d20.
  Stance beaten_by;
  std::string_view remark;
};

// clang-format off
inline constexpr std::array<StanceRules, 4> stances{{
  { 0,  0, 100,  0, 5, 20, Stance::steady, "gives nothing away"},
  { 0, -5, 112, -1, 7, 20, Stance::wary,   "hits hard, tires fast, and runs over the sly"},
  {-1,  4,  93,  1, 3, 20, Stance::sly,    "saves breath, and picks off the savage"},
  { 0,  0,  91,  1, 5, 18, Stance::savage, "finds the gaps, and outwits the wary"},
}};
// clang-format on

}  // namespace mudlark::arena
