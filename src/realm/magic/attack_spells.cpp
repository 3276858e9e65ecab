#include <array>

#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/following.hpp"
#include "realm/combat/fight.hpp"
#include "realm/magic/casting.hpp"

namespace mudlark::realm {
namespace {

using enum Spell::Trait;

Fate damage(const Casting& casting, const Character& victim, int amount, Stat save) {
  if (resists(casting, victim, save)) amount /= 2;
  return deal_damage(casting.world, casting.caster, victim, amount, casting.spell.skill.number);
}

Fate damage(const Casting& casting, Roll roll) {
  return damage(casting, casting.victim(), casting.world.dice.roll(roll), casting.save);
}

/// Mages roll d8s, and anyone else d6s.
template <int Count>
void bolt(const Casting& casting) {
  const bool mage = casting.caster.player && casting.caster.character_class() == Class::mage;
  damage(casting, {Count, mage ? 8 : 6, Count});
}

template <int Count>
void holy_bolt(const Casting& casting) {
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
    Act(casting.caster)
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
  const World& world = casting.world;
  const std::vector<const Character*> group = group_here(caster);
  const auto is_spared = [&](const Character& player) {
    return world.rules().player_killing == Permission::never ||
           (world.differences().area_spells_spare_group && std::ranges::count(group, &player) > 0);
  };
  const bool for_a_player = caster.player || caster.master() != nullptr;
  for (const Character& other : room->people.snapshot()) {
    const bool friendly = other.player ? is_spared(other) : other.master() != nullptr;
    if (&other == &caster || other.is_staff() || (for_a_player && friendly)) continue;
    if (other.room == room && caster.room == room) harm(other);
  }
}

void earthquake(const Casting& casting) {
  send_to_room(*casting.caster.room, "The ground bucks like a startled horse.");
  harm_room(casting, [&](const Character& victim) {
    if (victim.has(AffectFlag::flying)) return;
    damage(casting, victim, casting.world.dice.roll({2, 8, casting.level}), Stat::save_rod);
  });
}

int breath_damage(const Casting& casting) {
  return casting.world.dice.roll({casting.level / 2 + 1, 6, 0});
}

void breath(const Casting& casting) {
  damage(casting, casting.victim(), breath_damage(casting), Stat::save_breath);
}

void gas_breath(const Casting& casting) {
  harm_room(casting, [&](const Character& victim) {
    damage(casting, victim, breath_damage(casting) / 2, Stat::save_breath);
  });
}

constexpr Flags<Spell::Trait> aimed{in_fight, violent, at_others};
constexpr Flags<Spell::Trait> area{in_fight, violent};
constexpr std::string_view breath_help =
    "Does 1d6 damage, and 1d6 more for every two levels. A save against breath halves it.";

constexpr auto attack_spell_table = std::to_array<Spell>({
    {.skill = {.number = 5, .name = "burning hands", .levels = {.mage = 5}},
     .cost = {.highest = 30, .lowest = 10, .step = 3},
     .traits = aimed,
     .effect = bolt<3>,
     .help = "A fan of flame, for 3d8+3 damage."},
    {.skill = {.number = 6, .name = "call lightning", .levels = {.cleric = 15}},
     .cost = {.highest = 40, .lowest = 25, .step = 3},
     .traits = aimed,
     .effect = holy_bolt<7>,
     .help = "Brings down 7d8+7 damage, whatever the weather."},
    {.skill = {.number = 8, .name = "chill touch", .levels = {.mage = 3}},
     .cost = {.highest = 30, .lowest = 10, .step = 3},
     .traits = aimed,
     .effect = chill_touch,
     .help = "Does 1d8+1 damage, and takes a point of strength for a few hours."},
    {.skill = {.number = 10, .name = "color spray", .levels = {.mage = 11}},
     .cost = {.highest = 30, .lowest = 15, .step = 3},
     .traits = aimed,
     .effect = bolt<9>,
     .help = "A cutting rainbow, for 9d8+9 damage."},
    {.skill = {.number = 22, .name = "dispel evil", .levels = {.cleric = 14}},
     .cost = {.highest = 40, .lowest = 25, .step = 3},
     .traits = aimed,
     .effect = dispel_evil,
     .help = "Does 6d8+6 damage to anyone who is not good. It turns on an evil caster."},
    {.skill = {.number = 23, .name = "earthquake", .levels = {.cleric = 12}},
     .cost = {.highest = 40, .lowest = 25, .step = 3},
     .traits = area,
     .effect = earthquake,
     .help = "Does 2d8 damage, plus your level, to every mob here that is not charmed or flying."},
    {.skill = {.number = 25, .name = "energy drain", .levels = {.mage = 13}},
     .cost = {.highest = 40, .lowest = 25, .step = 1},
     .traits = aimed,
     .effect = energy_drain,
     .help = "Does 1d10 damage, but snuffs out anything of level 2 or less."},
    {.skill = {.number = 26, .name = "fireball", .levels = {.mage = 15}},
     .cost = {.highest = 40, .lowest = 30, .step = 2},
     .traits = aimed,
     .effect = bolt<11>,
     .help = "The last word in arguments: 11d8+11 damage."},
    {.skill = {.number = 27, .name = "harm", .levels = {.cleric = 19}},
     .cost = {.highest = 75, .lowest = 45, .step = 3},
     .traits = aimed,
     .effect = holy_bolt<8>,
     .help = "Healing in reverse, for 8d8+8 damage."},
    {.skill = {.number = 30, .name = "lightning bolt", .levels = {.mage = 9}},
     .cost = {.highest = 30, .lowest = 15, .step = 1},
     .traits = aimed,
     .effect = bolt<7>,
     .help = "A crack of lightning, for 7d8+7 damage."},
    {.skill = {.number = 32, .name = "magic missile", .levels = {.mage = 1}},
     .cost = {.highest = 25, .lowest = 10, .step = 3},
     .traits = aimed,
     .effect = bolt<1>,
     .help = "A dart of force that never misses, for 1d8+1 damage."},
    {.skill = {.number = 37, .name = "shocking grasp", .levels = {.mage = 7}},
     .cost = {.highest = 30, .lowest = 15, .step = 3},
     .traits = aimed,
     .effect = bolt<5>,
     .help = "A jolt from your hand, for 5d8+5 damage."},
    {.skill = {.number = 46, .name = "dispel good", .levels = {.cleric = 14}},
     .cost = {.highest = 40, .lowest = 25, .step = 3},
     .traits = aimed,
     .effect = dispel_good,
     .help = "Does 6d8+6 damage to anyone who is not evil. It turns on a good caster."},
    {.skill = {.number = 202, .name = "fire breath"},
     .traits = aimed,
     .effect = breath,
     .help = breath_help},
    {.skill = {.number = 203, .name = "gas breath"},
     .traits = area,
     .effect = gas_breath,
     .help = "Half as strong as the other breaths, but it fills the room."},
    {.skill = {.number = 204, .name = "frost breath"},
     .traits = aimed,
     .effect = breath,
     .help = breath_help},
    {.skill = {.number = 205, .name = "acid breath"},
     .traits = aimed,
     .effect = breath,
     .help = breath_help},
    {.skill = {.number = 206, .name = "lightning breath"},
     .traits = aimed,
     .effect = breath,
     .help = breath_help},
});

}  // namespace

std::span<const Spell> attack_spells() { return attack_spell_table; }

}  // namespace mudlark::realm
