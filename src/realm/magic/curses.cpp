#include <algorithm>
#include <array>

#include "realm/actions/following.hpp"
#include "realm/combat/fight.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"
#include "realm/world/scene.hpp"

// Spells that hinder.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;
constexpr int never = Skill::never;

void tell_resisted(const Casting& casting) {
  Scene(casting.victim()).to_actor("You shake the spell off.").to_room("$n shakes the spell off.");
}

void blindness(const Casting& casting) {
  if (casting.victim().flags.has(MobFlag::no_blind) || resists(casting))
    return tell_resisted(casting);
  enchant(casting, {2,
                    {AffectFlag::blind},
                    {{Stat::hit_roll, -4}, {Stat::armour, 40}},
                    "The world goes out like a candle.",
                    "$n gropes about, suddenly blind.",
                    Stacking::replaces});
}

void curse(const Casting& casting) {
  if (Object* item = casting.target.object) {
    if (item->flags.has(ItemFlag::no_drop)) return fizzle(casting);
    item->flags.set(ItemFlag::no_drop);
    if (item->is(ItemType::weapon)) item->values[2] = std::max(item->values[2] - 1, 1);
    return alter(casting, "$p darkens, as if with age.");
  }
  if (resists(casting)) return tell_resisted(casting);
  enchant(casting, {1 + casting.caster.level / 2,
                    {AffectFlag::curse},
                    {{Stat::hit_roll, -1}, {Stat::damage_roll, -1}},
                    "Your luck turns its back on you.",
                    "A shadow settles on $n.",
                    Stacking::deepens});
}

void poison(const Casting& casting) {
  if (Object* item = casting.target.object) {
    if (!item->is_edible() || item->is_poisoned()) return fizzle(casting);
    item->set_poisoned(true);
    return alter(casting, "$p takes on a greenish sheen.");
  }
  if (resists(casting)) return tell_resisted(casting);
  enchant(casting, {casting.caster.level,
                    {AffectFlag::poison},
                    {{Stat::strength, -2}},
                    "Poison creeps through your veins.",
                    "$n turns an unwholesome green.",
                    Stacking::replaces});
}

void sleep(const Casting& casting) {
  Character& victim = casting.victim();
  if (victim.flags.has(MobFlag::no_sleep) || victim.is_staff() || resists(casting))
    return tell_resisted(casting);
  if (!enchant(casting, {4 + casting.caster.level / 4,
                         {AffectFlag::sleep},
                         {},
                         "Sleep drops on you like a sack.",
                         "$n folds up, fast asleep.",
                         Stacking::replaces})) {
    return;
  }
  stop_fighting(victim);
  victim.position = std::min(victim.position, Position::sleeping);
}

void charm_person(const Casting& casting) {
  Character& caster = casting.caster;
  Character& victim = casting.victim();
  const bool immune = victim.player || victim.flags.has(MobFlag::no_charm) ||
                      victim.has(AffectFlag::sanctuary) || victim.has(AffectFlag::charm) ||
                      victim.level > casting.level;
  if (immune || caster.has(AffectFlag::charm) || would_circle(victim, caster))
    return fizzle(casting);
  if (resists(casting, victim, Stat::save_paralysis)) return tell_resisted(casting);

  if (caster.opponent == victim.id) stop_fighting(caster);
  stop_fighting(victim);
  start_following(victim, caster);
  victim.flags.clear(MobFlag::special);
  const int hours = 48 * caster.stat(Stat::charisma) / std::max(victim.stat(Stat::intelligence), 1);
  enchant(casting, {hours, {AffectFlag::charm}, {}, {}, "$n wears a wide and foolish smile."});
}

// clang-format off
constexpr auto spells = std::to_array<Spell>({
  {{4, "blindness", {9, 6, never, never}}, {35, 25, 1}, {at_others}, blindness,
   "Blinds someone for two hours, unless they save. The blind fight badly."},
  {{7, "charm person", {16, never, never, never}}, {75, 50, 2}, {in_fight, violent, at_others},
   charm_person, "A mob of your level or less follows you and takes orders, unless it saves."},
  {{17, "curse", {14, never, never, never}}, {80, 50, 2}, {violent, at_others, at_carried}, curse,
   "Spoils someone's aim, damage and saves, unless they save. A cursed item cannot be dropped."},
  {{33, "poison", {14, 8, never, never}}, {50, 20, 3}, {violent, at_others, at_carried}, poison,
   "Weakens someone and stops them healing, unless they save. It also taints food and drink."},
  {{38, "sleep", {8, never, never, never}}, {40, 25, 5}, {violent, at_others}, sleep,
   "Sends someone to sleep for a few hours, or until they are attacked, unless they save."},
});
// clang-format on

}  // namespace

std::span<const Spell> curses() { return spells; }

}  // namespace mudlark::realm
