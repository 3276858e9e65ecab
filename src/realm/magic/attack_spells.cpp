#include <array>

#include "realm/combat/fight.hpp"
#include "realm/magic/affects.hpp"
#include "realm/magic/casting.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

using enum Spell::Trait;
constexpr int never = Skill::never;

Fate damage(const Casting& casting, Character& victim, int amount, Stat save) {
  if (resists(casting, victim, save)) amount /= 2;
  return hurt(casting.realm, casting.caster, victim, amount, casting.spell.skill.number);
}

Fate damage(const Casting& casting, Roll roll) {
  return damage(casting, casting.victim(), casting.realm.dice.roll(roll), casting.save);
}

/// Mages roll d8s, and anyone else d6s.
template <int Count>
void bolt(const Casting& casting) {
  const bool mage = casting.caster.player && casting.caster.character_class() == Class::mage;
  damage(casting, {Count, mage ? 8 : 6, Count});
}

template <int Count>
void wrath(const Casting& casting) {
  damage(casting, {Count, 8, Count});
}

void chill_touch(const Casting& casting) {
  const bool mage = casting.caster.player && casting.caster.character_class() == Class::mage;
  if (damage(casting, {1, mage ? 8 : 6, 1}) == Fate::died) return;
  add_affect(casting.victim(), {spell::chill_touch, resists(casting) ? 1 : 4, {Stat::strength, -1}},
             Stacking::lengthens);
  casting.victim().tell("The cold gets into your arms.");
}

void energy_drain(const Casting& casting) {
  damage(casting, casting.victim().level <= 2 ? Roll{0, 0, 100} : Roll{1, 10, 0});
}

void dispel_alignment(const Casting& casting, bool caster_is_one, bool victim_is_opposite) {
  if (caster_is_one) {
    casting.caster.tell(style::harm, "The spell knows what you are, and turns on you.");
    damage(casting, casting.caster, casting.caster.health - 1, casting.save);
  } else if (victim_is_opposite) {
    Scene(casting.caster)
        .at(casting.victim())
        .to_actor("The spell finds nothing in $N to take hold of.");
  } else {
    damage(casting, {6, 8, 6});
  }
}

void dispel_evil(const Casting& casting) {
  dispel_alignment(casting, casting.caster.is_evil(), casting.victim().is_good());
}

void dispel_good(const Casting& casting) {
  dispel_alignment(casting, casting.caster.is_good(), casting.victim().is_evil());
}

/// A player's spell spares other players, and creatures under a charm.
template <class Harm>
void harm_room(const Casting& casting, Harm harm) {
  const Character& caster = casting.caster;
  const Room* room = caster.room;
  const bool for_a_player = caster.player || caster.master() != nullptr;
  for (Character& other : room->people.snapshot()) {
    const bool friendly =
        other.player ? !casting.realm.rules().player_killing : other.master() != nullptr;
    if (&other == &caster || other.is_staff() || (for_a_player && friendly)) continue;
    if (other.room == room && caster.room == room) harm(other);
  }
}

void earthquake(const Casting& casting) {
  announce(*casting.caster.room, "The ground bucks like a startled horse.");
  harm_room(casting, [&](Character& victim) {
    damage(casting, victim, casting.realm.dice.roll({2, 8, casting.level}), Stat::save_rod);
  });
}

int breath_damage(const Casting& casting) {
  return casting.realm.dice.roll({casting.level / 2 + 1, 6, 0});
}

void breath(const Casting& casting) {
  damage(casting, casting.victim(), breath_damage(casting), Stat::save_breath);
}

void gas_breath(const Casting& casting) {
  harm_room(casting, [&](Character& victim) {
    damage(casting, victim, breath_damage(casting) / 2, Stat::save_breath);
  });
}

constexpr Flags<Spell::Trait> aimed{in_fight, violent, at_others};
constexpr Flags<Spell::Trait> area{in_fight, violent};
constexpr std::string_view breath_help =
    "Does 1d6 damage, and 1d6 more for every two levels. A save against breath halves it.";

// clang-format off
constexpr auto spells = std::to_array<Spell>({
  {{5, "burning hands", {5, never, never, never}}, {30, 10, 3}, aimed, bolt<3>,
   "A fan of flame, for 3d8+3 damage."},
  {{6, "call lightning", {never, 15, never, never}}, {40, 25, 3}, aimed, wrath<7>,
   "Brings down 7d8+7 damage, whatever the weather."},
  {{8, "chill touch", {3, never, never, never}}, {30, 10, 3}, aimed, chill_touch,
   "Does 1d8+1 damage, and takes a point of strength for a few hours."},
  {{10, "color spray", {11, never, never, never}}, {30, 15, 3}, aimed, bolt<9>,
   "A cutting rainbow, for 9d8+9 damage."},
  {{22, "dispel evil", {never, 14, never, never}}, {40, 25, 3}, aimed, dispel_evil,
   "Does 6d8+6 damage to anyone who is not good. It turns on an evil caster."},
  {{23, "earthquake", {never, 12, never, never}}, {40, 25, 3}, area, earthquake,
   "Does 2d8 damage, plus your level, to every mob here that is not charmed."},
  {{25, "energy drain", {13, never, never, never}}, {40, 25, 1}, aimed, energy_drain,
   "Does 1d10 damage, but snuffs out anything of level 2 or less."},
  {{26, "fireball", {15, never, never, never}}, {40, 30, 2}, aimed, bolt<11>,
   "The last word in arguments: 11d8+11 damage."},
  {{27, "harm", {never, 19, never, never}}, {75, 45, 3}, aimed, wrath<8>,
   "Healing in reverse, for 8d8+8 damage."},
  {{30, "lightning bolt", {9, never, never, never}}, {30, 15, 1}, aimed, bolt<7>,
   "A crack of lightning, for 7d8+7 damage."},
  {{32, "magic missile", {1, never, never, never}}, {25, 10, 3}, aimed, bolt<1>,
   "A dart of force that never misses, for 1d8+1 damage."},
  {{37, "shocking grasp", {7, never, never, never}}, {30, 15, 3}, aimed, bolt<5>,
   "A jolt from your hand, for 5d8+5 damage."},
  {{46, "dispel good", {never, 14, never, never}}, {40, 25, 3}, aimed, dispel_good,
   "Does 6d8+6 damage to anyone who is not evil. It turns on a good caster."},
  {{202, "fire breath", {never, never, never, never}}, {}, aimed, breath, breath_help},
  {{203, "gas breath", {never, never, never, never}}, {}, area, gas_breath,
   "Half as strong as the other breaths, but it fills the room."},
  {{204, "frost breath", {never, never, never, never}}, {}, aimed, breath, breath_help},
  {{205, "acid breath", {never, never, never, never}}, {}, aimed, breath, breath_help},
  {{206, "lightning breath", {never, never, never, never}}, {}, aimed, breath, breath_help},
});
// clang-format on

}  // namespace

std::span<const Spell> attack_spells() { return spells; }

}  // namespace mudlark::realm
