#include <array>

#include "realm/actions/following.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/world/scene.hpp"

// Spells that protect and mend.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;
constexpr int never = Skill::never;

void armour(const Casting& casting) {
  enchant(casting, {24, {}, {{Stat::armour, -20}}, "The air hardens a little around you."});
}

void bless(const Casting& casting) {
  Object* item = casting.target.object;
  if (!item) {
    enchant(casting, {6,
                      {},
                      {{Stat::hit_roll, 2}, {Stat::save_spell, -1}},
                      "Fortune takes an interest in you."});
  } else if (item->flags.has(ItemFlag::bless) || item->total_weight() > 5 * casting.caster.level) {
    fizzle(casting);
  } else {
    item->flags.set(ItemFlag::bless);
    alter(casting, "$p catches a light that is not there.");
  }
}

void invisibility(const Casting& casting) {
  Object* item = casting.target.object;
  if (!item) {
    enchant(casting, {12 + casting.caster.level / 4,
                      {AffectFlag::invisible},
                      {{Stat::armour, -40}},
                      "Your hands go clear as water.",
                      "$n thins like mist, and is gone."});
  } else if (item->flags.has_any({ItemFlag::invisible, ItemFlag::no_invisible})) {
    fizzle(casting);
  } else {
    alter(casting, "$p thins like mist, and is gone.");
    item->flags.set(ItemFlag::invisible);
  }
}

void protection_from_evil(const Casting& casting) {
  enchant(casting, {24,
                    {AffectFlag::protect_evil},
                    {},
                    "A line is drawn round you that evil will not like to cross."});
}

void sanctuary(const Casting& casting) {
  enchant(casting, {4,
                    {AffectFlag::sanctuary},
                    {},
                    "A white halo closes round you.",
                    "A white halo closes round $n."});
}

void strength(const Casting& casting) {
  if (casting.victim().percentile() == 100) return fizzle(casting);
  enchant(casting, {4 + casting.caster.level / 2,
                    {},
                    {{Stat::strength, casting.level > 18 ? 2 : 1}},
                    "Everything you carry seems lighter.",
                    {},
                    Stacking::deepens});
}

void waterwalk(const Casting& casting) {
  enchant(casting, {24, {AffectFlag::waterwalk}, {}, "Your feet feel curiously dry."});
}

void fly(const Casting& casting) {
  enchant(
      casting,
      {24, {AffectFlag::flying}, {}, "The ground lets go of you.", "$n drifts up off the ground."});
}

void enchant_weapon(const Casting& casting) {
  Object& item = *casting.target.object;
  if (!item.is(ItemType::weapon) || item.flags.has(ItemFlag::magic) ||
      !item.record->applies.empty()) {
    return fizzle(casting);
  }
  item.flags.set(ItemFlag::magic);
  item.enchantments = {{Stat::hit_roll, casting.level >= 18 ? 2 : 1},
                       {Stat::damage_roll, casting.level >= 20 ? 2 : 1}};
  if (casting.caster.is_good()) item.flags.set(ItemFlag::anti_evil);
  if (casting.caster.is_evil()) item.flags.set(ItemFlag::anti_good);
  alter(casting, "$p rings like a struck glass.");
}

void mend(const Casting& casting, Roll roll) {
  Character& patient = casting.victim();
  recover(patient, {casting.realm.dice.roll(roll), 0, 0});
  patient.tell(style::good, "Warmth spreads through your wounds.");
  if (&patient != &casting.caster)
    Scene(casting.caster).at(patient).to_actor("$N looks the better for it.");
}

void cure_light(const Casting& casting) { mend(casting, {1, 8, 1 + casting.level / 4}); }

void cure_critic(const Casting& casting) { mend(casting, {3, 8, 3 + casting.level / 4}); }

void restore_vigour(const Casting& casting) { mend(casting, {3, 8, 100}); }

void heal(const Casting& casting) {
  restore_vigour(casting);
  if (dispel(casting.victim(), spell::blindness)) casting.victim().tell("You can see again.");
}

void lift(const Casting& casting, int spell, std::string_view relief) {
  if (!dispel(casting.victim(), spell)) return fizzle(casting);
  Scene(casting.victim()).to_actor(relief).to_room("$n looks much relieved.");
}

void cure_blind(const Casting& casting) { lift(casting, spell::blindness, "You can see again."); }

void remove_curse(const Casting& casting) {
  Object* item = casting.target.object;
  if (!item) return lift(casting, spell::curse, "The curse lets go of you.");
  if (!item->flags.has(ItemFlag::no_drop)) return fizzle(casting);
  item->flags.clear(ItemFlag::no_drop);
  if (item->is(ItemType::weapon)) item->values[2] = item->record->values[2];
  alter(casting, "Something lets go of $p.");
}

void remove_poison(const Casting& casting) {
  Object* item = casting.target.object;
  if (!item) return lift(casting, spell::poison, "The poison sweats out of you.");
  if (!item->is_poisoned()) return fizzle(casting);
  item->set_poisoned(false);
  alter(casting, "A sour smell rises from $p, and is gone.");
}

void group_armour(const Casting& casting) {
  for (Character* member : group_here(casting.caster)) {
    armour({casting.realm,
            *spell_numbered(spell::armour),
            casting.caster,
            {member},
            casting.level,
            casting.save});
  }
}

void group_heal(const Casting& casting) {
  Casting each = casting;
  for (Character* member : group_here(casting.caster)) {
    each.target.character = member;
    restore_vigour(each);
  }
}

// clang-format off
constexpr auto spells = std::to_array<Spell>({
  {{1, "armor", {4, 1, never, never}}, {30, 15, 3}, {in_fight, at_self, at_others}, armour,
   "Improves armour class by 20, for a day."},
  {{3, "bless", {never, 5, never, never}}, {35, 5, 3}, {at_self, at_others, at_carried}, bless,
   "Gives +2 to hit and a better save against spells, for six hours. It can also bless an item."},
  {{14, "cure blind", {never, 4, never, never}}, {30, 5, 2}, {at_self, at_others}, cure_blind,
   "Ends a spell of blindness."},
  {{15, "cure critic", {never, 9, never, never}}, {30, 10, 2}, {in_fight, at_self, at_others},
   cure_critic, "Heals 3d8+3, and one more for every four levels."},
  {{16, "cure light", {never, 1, never, never}}, {30, 10, 2}, {in_fight, at_self, at_others},
   cure_light, "Heals 1d8+1, and one more for every four levels."},
  {{24, "enchant weapon", {26, never, never, never}}, {150, 100, 10}, {at_carried, at_worn},
   enchant_weapon, "Makes a plain weapon hit more often, and harder, for ever."},
  {{28, "heal", {never, 16, never, never}}, {60, 40, 3}, {in_fight, at_self, at_others}, heal,
   "Heals 100+3d8, and ends blindness."},
  {{29, "invisibility", {4, never, never, never}}, {35, 25, 1},
   {at_self, at_others, at_carried, at_floor}, invisibility,
   "Hides a person for half a day, or until they attack. It hides an item for ever."},
  {{34, "protection from evil", {never, 8, never, never}}, {40, 10, 3}, {at_self},
   protection_from_evil,
   "For a day, evil mobs no stronger than you do not attack first, and you save better against evil."},
  {{35, "remove curse", {never, 26, never, never}}, {45, 25, 5},
   {at_self, at_others, at_carried, at_worn}, remove_curse, "Frees a person or an item of a curse."},
  {{36, "sanctuary", {never, 15, never, never}}, {110, 85, 5}, {at_self, at_others}, sanctuary,
   "Halves all damage, for four hours."},
  {{39, "strength", {6, never, never, never}}, {35, 30, 1}, {at_self, at_others}, strength,
   "Adds to strength for a few hours. It can be cast again for more."},
  {{43, "remove poison", {never, 10, never, never}}, {40, 8, 4},
   {at_self, at_others, at_carried, at_floor}, remove_poison, "Cleanses a person, food or drink."},
  {{47, "group armor", {never, 9, never, never}}, {50, 30, 2}, {}, group_armour,
   "Casts armor on all of your group who are here."},
  {{48, "group heal", {never, 22, never, never}}, {80, 60, 5}, {}, group_heal,
   "Heals 100+3d8 for all of your group who are here."},
  {{51, "waterwalk", {never, never, never, never}}, {40, 20, 2}, {at_self, at_others}, waterwalk,
   "As good as a boat, for a day."},
  {{53, "fly", {22, never, never, never}, Dialect::tba}, {40, 20, 2}, {in_fight, at_self, at_others},
   fly, "Carries someone through the air and over water, for a day."},
});
// clang-format on

}  // namespace

std::span<const Spell> blessings() { return spells; }

}  // namespace mudlark::realm
