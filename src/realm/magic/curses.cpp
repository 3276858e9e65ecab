#include <algorithm>
#include <array>

#include "realm/actions/act.hpp"
#include "realm/actions/following.hpp"
#include "realm/combat/fight.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"

// Spells that hinder.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;

void tell_resisted(const Casting& casting) {
  Act(casting.victim()).to_actor("You shake the spell off.").to_room("$n shakes the spell off.");
}

void blindness(const Casting& casting) {
  const bool is_above_it =
      casting.victim().is_staff() && casting.world.differences().staff_resist_blindness;
  if (casting.victim().flags.has(MobFlag::no_blind) || is_above_it || resists(casting))
    return tell_resisted(casting);
  affect_victim(casting, {.hours = 2,
                          .flags = {AffectFlag::blind},
                          .applies = {{Stat::hit_roll, -4}, {Stat::armour, 40}},
                          .to_victim = "The world goes out like a candle.",
                          .to_room = "$n gropes about, suddenly blind.",
                          .stacking = Stacking::replaces});
}

void curse(const Casting& casting) {
  if (const Object* item = casting.target.object) {
    if (item->flags.has(ItemFlag::no_drop)) return fail_spell(casting);
    edit(*item)->flags.set(ItemFlag::no_drop);
    if (item->is(ItemType::weapon)) edit(*item)->values[2] = std::max(item->values[2] - 1, 1);
    return show_change(casting, "$p darkens, as if with age.");
  }
  if (resists(casting)) return tell_resisted(casting);
  affect_victim(casting, {.hours = 1 + casting.caster.level / 2,
                          .flags = {AffectFlag::curse},
                          .applies = {{Stat::hit_roll, -1}, {Stat::damage_roll, -1}},
                          .to_victim = "Your luck turns its back on you.",
                          .to_room = "A shadow settles on $n.",
                          .stacking = Stacking::deepens});
}

void poison(const Casting& casting) {
  if (const Object* item = casting.target.object) {
    if (!item->is_edible() || item->is_poisoned()) return fail_spell(casting);
    edit(*item)->set_poisoned(true);
    return show_change(casting, "$p takes on a greenish sheen.");
  }
  if (resists(casting)) return tell_resisted(casting);
  affect_victim(casting, {.hours = casting.caster.level,
                          .flags = {AffectFlag::poison},
                          .applies = {{Stat::strength, -2}},
                          .to_victim = "Poison creeps through your veins.",
                          .to_room = "$n turns an unwholesome green.",
                          .stacking = Stacking::replaces});
}

void sleep(const Casting& casting) {
  const Character& victim = casting.victim();
  if (victim.flags.has(MobFlag::no_sleep) || victim.is_staff() || resists(casting))
    return tell_resisted(casting);
  if (!affect_victim(casting, {.hours = 4 + casting.caster.level / 4,
                               .flags = {AffectFlag::sleep},
                               .to_victim = "Sleep drops on you like a sack.",
                               .to_room = "$n folds up, fast asleep.",
                               .stacking = Stacking::replaces})) {
    return;
  }
  stop_fighting(victim);
  edit(victim)->position = std::min(victim.position, Position::sleeping);
}

void charm_person(const Casting& casting) {
  const Character& caster = casting.caster;
  const Character& victim = casting.victim();
  const bool immune = victim.player || victim.flags.has(MobFlag::no_charm) ||
                      victim.has(AffectFlag::sanctuary) || victim.has(AffectFlag::charm) ||
                      victim.level > casting.level;
  if (immune || caster.has(AffectFlag::charm) || would_circle(victim, caster))
    return fail_spell(casting);
  if (resists(casting, victim, Stat::save_paralysis)) return tell_resisted(casting);

  if (caster.opponent == victim.id) stop_fighting(caster);
  stop_fighting(victim);
  start_following(victim, caster);
  edit(victim)->flags.clear(MobFlag::special);
  const int hours = 48 * caster.stat(Stat::charisma) / std::max(victim.stat(Stat::intelligence), 1);
  affect_victim(casting, {.hours = hours,
                          .flags = {AffectFlag::charm},
                          .to_room = "$n wears a wide and foolish smile."});
}

constexpr auto curse_table = std::to_array<Spell>({
    {.skill = {.number = 4, .name = "blindness", .levels = {.mage = 9, .cleric = 6}},
     .cost = {.highest = 35, .lowest = 25, .step = 1},
     .traits = {at_others},
     .effect = blindness,
     .help = "Blinds someone for two hours, unless they save. The blind fight badly."},
    {.skill = {.number = 7, .name = "charm person", .levels = {.mage = 16}},
     .cost = {.highest = 75, .lowest = 50, .step = 2},
     .traits = {in_fight, violent, at_others},
     .effect = charm_person,
     .help = "A mob of your level or less follows you and takes orders, unless it saves."},
    {.skill = {.number = 17, .name = "curse", .levels = {.mage = 14}},
     .cost = {.highest = 80, .lowest = 50, .step = 2},
     .traits = {violent, at_others, at_carried},
     .effect = curse,
     .help = "Spoils someone's aim, damage and saves, unless they save. A cursed item cannot be "
             "dropped."},
    {.skill = {.number = 33, .name = "poison", .levels = {.mage = 14, .cleric = 8}},
     .cost = {.highest = 50, .lowest = 20, .step = 3},
     .traits = {violent, at_others, at_carried},
     .effect = poison,
     .help = "Weakens someone and stops them healing, unless they save. It also taints food and "
             "drink."},
    {.skill = {.number = 38, .name = "sleep", .levels = {.mage = 8}},
     .cost = {.highest = 40, .lowest = 25, .step = 5},
     .traits = {violent, at_others},
     .effect = sleep,
     .help =
         "Sends someone to sleep for a few hours, or until they are attacked, unless they save."},
});

}  // namespace

std::span<const Spell> curses() { return curse_table; }

}  // namespace mudlark::realm
