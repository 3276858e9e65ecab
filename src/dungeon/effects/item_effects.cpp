#include "dungeon/effects/effect_parts.hpp"
#include "dungeon/effects/random_events.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

using namespace effect_parts;
using enum Condition;
using enum Element;
using enum Stat;

bool blank(EffectContext use) {
  use.run.say("The disk is blank.");
  return true;
}

bool announces_company(Run& run, bool came) {
  if (came) run.say_bad("You have company.");
  return came;
}

template <int Most>
bool summons(EffectContext use) {
  return announces_company(use.run, summon_some(use.run, use.run.roll_die(Most)));
}

bool summons_mutants(EffectContext use) {
  bool came = false;
  for (int left = use.run.roll_die(3); left > 0; --left)
    came |= summon(use.run, random_species(use.run, Nature::mutant), use.run.at) != nullptr;
  return announces_company(use.run, came);
}

bool charges_hands(EffectContext use) {
  use.run.hero.has_confusing_touch = true;
  use.run.say("Your fingertips fizz.");
  return true;
}

bool upgrades_weapon(EffectContext use) {
  const int to_hit = use.run.roll_die(2);
  return sharpen_weapon(use.run, to_hit, use.run.roll_die(2));
}

bool recalls(EffectContext use) {
  return use.run.hero.is(recalled) || causes<recalled, 30, 25>(use);
}

bool causes_random_event(EffectContext use) {
  random_event(use.run);
  return true;
}

template <Stat Which>
bool changes(EffectContext use) {
  return change_stat(use.run, Which, use.points == 0 ? 1 : use.points);
}

template <Stat Which>
bool restores(EffectContext use) {
  if (use.run.hero.diseases == 0) return restore_stat(use.run, Which);
  use.run.say_bad("You are too ill for it to take.");
  return false;
}

bool grants_experience(EffectContext use) {
  use.run.say_good("You remember a great deal that never happened.");
  gain_experience(use.run, experience_point * (use.run.hero.experience / 2 + 10));
  return true;
}

bool teaches(EffectContext use) {
  if (!use.run.hero.class_info().book) return false;
  use.run.hero.extra_skills += 2;
  use.run.say_good("There is room in your head for more.");
  learn_due_skills(use.run);
  return true;
}

bool drains_experience(EffectContext use) {
  use.run.say_bad("Whole years go missing.");
  lose_experience(use.run, static_cast<int>(std::int64_t{use.run.hero.experience} *
                                            use.run.dice.between(20, 40) / 100));
  return true;
}

bool causes_vomiting(EffectContext use) {
  use.run.hero.food = std::min(use.run.hero.food, 150);
  use.run.say_bad("You see your last three meals again.");
  return true;
}

bool refreshes(EffectContext use) {
  Hero& hero = use.run.hero;
  if (std::exchange(hero.resources, hero.max_resources()) == hero.max_resources()) return false;
  use.run.say_good("You are full of ideas.");
  return true;
}

bool raises_health(EffectContext use) {
  use.run.hero.extra_health += use.run.dice.roll({2, 4});
  use.run.say_good("There is more of you than there was.");
  return true;
}

bool raises_resources(EffectContext use) {
  if (!use.run.hero.class_info().book) return false;
  use.run.hero.extra_resources += use.run.roll_die(4);
  use.run.say_good("You discover hidden depths.");
  return true;
}

/// Age counts for nothing in the game, so youth mends what the years have done.
bool rejuvenates(EffectContext use) {
  use.run.hero.injuries = {};
  use.run.say_good("Ten years fall off you, and take your injuries with them.");
  return true;
}

template <Condition What, int Sides, int Bonus = 0>
bool food_causes(EffectContext use) {
  return add_condition(use.run, What, use.run.roll_die(Sides) + Bonus + use.level);
}

template <int Count, int Sides>
bool hurts(EffectContext use) {
  use.run.say_bad("That was a mistake.");
  hurt(use.run, use.run.dice.roll({Count, Sides}), "a bad meal");
  return true;
}

bool lowers_health(EffectContext use) {
  --use.run.hero.extra_health;
  cap_vitals(use.run.hero);
  use.run.say_bad("That has taken something out of you for good.");
  return true;
}

bool shines_all_round(EffectContext use) {
  for (const Direction& way : compass) fire_light(use.run, way.step);
  return true;
}

bool does_anything(EffectContext use);

constexpr auto floppy = std::to_array<Effect>({
    {.summary = "weapon +hit", .act = does<sharpen_weapon, 1, 0>},
    {.summary = "weapon +damage", .act = does<sharpen_weapon, 0, 1>},
    {.summary = "armour +AC", .act = does<harden_armour, 1>},
    {.summary = "identify", .act = grants_choice<PendingChoice::identify>},
    {.summary = "uncurse", .act = does<uncurse, false>},
    {.summary = "light", .act = does<light_area>},
    {.summary = "summon", .act = summons<3>},
    {.summary = "teleport 10", .act = does<teleport_hero, 10>},
    {.summary = "teleport 100", .act = does<teleport_hero, 100>},
    {.summary = "blank", .act = blank},
    {.summary = "confusing touch", .act = charges_hands},
    {.summary = "map", .act = does<map_area>},
    {.summary = "sleep adjacent", .act = on_all_in_sight<put_to_sleep, 1>},
    {.summary = "warding rune", .act = does<draw_rune>},
    {.summary = "find cash", .act = does<find_cash>},
    {.summary = "find objects", .act = does<find_objects>},
    {.summary = "find traps", .act = does<find_traps>},
    {.summary = "find doors, stairs", .act = does<find_doors>},
    {.summary = "mass genocide", .act = does<erase_near>},
    {.summary = "find invisible", .act = does<detect, is_invisible>},
    {.summary = "aggravate", .act = does<aggravate>},
    {.summary = "make traps", .act = does<make_traps>},
    {.summary = "wreck traps, doors", .act = does<wreck_near>},
    {.summary = "make doors", .act = does<make_doors>},
    {.summary = "recharge", .act = grants_choice<PendingChoice::recharge>},
    {.summary = "genocide", .act = grants_choice<PendingChoice::genocide>},
    {.summary = "darkness", .act = does<darken_area>},
    {.summary = "ward off scum", .act = wards},
    {.summary = "make food", .act = does<make_food>},
    {.summary = "hurt mutants", .act = does<dispel, Nature::mutant, 60>},
    {.summary = "blank", .act = blank},
});

constexpr auto second_floppy = std::to_array<Effect>({
    {.summary = "upgrade weapon", .act = upgrades_weapon},
    {.summary = "spoil weapon", .act = does<spoil_weapon>},
    {.summary = "upgrade armour",
     .act = [](EffectContext use) { return harden_armour(use.run, use.run.roll_die(2)); }},
    {.summary = "spoil armour", .act = does<spoil_armour>},
    {.summary = "summon mutants", .act = summons_mutants},
    {.summary = "bless", .act = causes<blessed, 12, 6>},
    {.summary = "bless", .act = causes<blessed, 24, 12>},
    {.summary = "bless", .act = causes<blessed, 48, 24>},
    {.summary = "recall", .act = recalls},
    {.summary = "destroy area", .act = does<destroy_area>},
    {.summary = "random event", .act = causes_random_event},
    {.summary = "summon", .act = summons<3>},
    {.summary = "ring of fire", .act = does<add_condition, ringed_by_fire, 5>},
    {.summary = "ring of frost", .act = does<add_condition, ringed_by_frost, 5>},
    {.summary = "call an ally", .act = grants_choice<PendingChoice::ally>},
    {.summary = "clone yourself", .act = does<send_in_clone, true>},
});

constexpr auto potion = std::to_array<Effect>({
    {.summary = "change STR", .act = changes<strength>},
    {.summary = "restore STR", .act = restores<strength>},
    {.summary = "change INT", .act = changes<intelligence>},
    {.summary = "restore INT", .act = restores<intelligence>},
    {.summary = "change WIS", .act = changes<wisdom>},
    {.summary = "restore WIS", .act = restores<wisdom>},
    {.summary = "change DEX", .act = changes<dexterity>},
    {.summary = "restore DEX", .act = restores<dexterity>},
    {.summary = "change CON", .act = changes<constitution>},
    {.summary = "restore CON", .act = restores<constitution>},
    {.summary = "change CHR", .act = changes<charisma>},
    {.summary = "restore CHR", .act = restores<charisma>},
    {.summary = "heal 2d7", .act = heals<2, 7>},
    {.summary = "heal 4d7", .act = heals<4, 7>},
    {.summary = "heal 6d7", .act = heals<6, 7>},
    {.summary = "heal 1000", .act = heals<0, 0, 1000>},
    {},
    {.summary = "experience", .act = grants_experience},
    {.summary = "sleep",
     .act = [](EffectContext use) { return paralyse(use.run, use.run.roll_die(4) + 4); }},
    {.summary = "blindness", .act = causes<blind, 100, 100>},
    {.summary = "confusion", .act = causes<confused, 20, 12>},
    {.summary = "poison", .act = causes<poisoned, 15, 10>},
    {.summary = "haste", .act = causes<hasted, 25, 15>},
    {.summary = "slowness", .act = causes<slowed, 25, 15>},
    {.summary = "find monsters", .act = does<detect, is_visible>},
    {},
    {},
    {},
    {.summary = "cure blindness", .act = does<cure, blind>},
    {.summary = "cure confusion", .act = does<cure, confused>},
    {.summary = "cure poison", .act = does<cure, poisoned>},
});

constexpr auto second_potion = std::to_array<Effect>({
    {.summary = "learn skills", .act = teaches},
    {.summary = "lose experience", .act = drains_experience},
    {.summary = "vomit", .act = causes_vomiting},
    {.summary = "invulnerability", .act = does<add_condition, invulnerable, 50>},
    {.summary = "heroism", .act = causes<heroic, 25, 25>},
    {.summary = "superheroism", .act = causes<superheroic, 25, 25>},
    {.summary = "end fear", .act = does<cure, afraid>},
    {.summary = "restore experience", .act = does<restore_experience>},
    {.summary = "resist heat", .act = causes<heatproof, 10, 10>},
    {.summary = "resist cold", .act = causes<coldproof, 10, 10>},
    {.summary = "see invisible", .act = causes<seeing_invisible, 12, 12>},
    {.summary = "slow poison", .act = slows_poison},
    {.summary = "cure poison", .act = does<cure, poisoned>},
    {.summary = "refill resources", .act = refreshes},
    {.summary = "infravision", .act = causes<seeing_heat, 100, 100>},
    {.summary = "raise health", .act = raises_health},
    {.summary = "raise resources", .act = raises_resources},
    {.summary = "youth", .act = rejuvenates},
});

constexpr auto food = std::to_array<Effect>({
    {.summary = "poison", .act = food_causes<poisoned, 10>},
    {.summary = "blindness", .act = food_causes<blind, 100, 50>},
    {.summary = "fear", .act = food_causes<afraid, 10>},
    {.summary = "confusion", .act = food_causes<confused, 10>},
    {.summary = "hallucination", .act = food_causes<hallucinating, 100, 25>},
    {.summary = "cure poison", .act = does<cure, poisoned>},
    {.summary = "cure blindness", .act = does<cure, blind>},
    {.summary = "end fear", .act = does<cure, afraid>},
    {.summary = "cure confusion", .act = does<cure, confused>},
    {.summary = "lose STR", .act = does<change_stat, strength, -1>},
    {.summary = "lose CON", .act = does<change_stat, constitution, -1>},
    {.summary = "lose INT", .act = does<change_stat, intelligence, -1>},
    {.summary = "lose WIS", .act = does<change_stat, wisdom, -1>},
    {.summary = "lose DEX", .act = does<change_stat, dexterity, -1>},
    {.summary = "lose CHR", .act = does<change_stat, charisma, -1>},
    {.summary = "restore STR", .act = does<restore_stat, strength>},
    {.summary = "restore CON", .act = does<restore_stat, constitution>},
    {.summary = "restore INT", .act = does<restore_stat, intelligence>},
    {.summary = "restore WIS", .act = does<restore_stat, wisdom>},
    {.summary = "restore DEX", .act = does<restore_stat, dexterity>},
    {.summary = "restore CHR", .act = does<restore_stat, charisma>},
    {.summary = "heal 1d3", .act = heals<1, 3>},
    {.summary = "heal 1d6", .act = heals<1, 6>},
    {.summary = "heal 1d12", .act = heals<1, 12>},
    {.summary = "heal 3d6", .act = heals<3, 6>},
    {.summary = "heal 3d12", .act = heals<3, 12>},
    {.summary = "hurt 1d4", .act = hurts<1, 4>},
    {.summary = "hurt 1d8", .act = hurts<1, 8>},
    {.summary = "hurt 2d8", .act = hurts<2, 8>},
    {.summary = "hurt 3d8", .act = hurts<3, 8>},
    {.summary = "lose health", .act = lowers_health},
});

constexpr auto device = std::to_array<Effect>({
    {.summary = "light", .act = does<light_area>},
    {.summary = "find doors, stairs", .act = does<find_doors>},
    {.summary = "find traps", .act = does<find_traps>},
    {.summary = "find cash", .act = does<find_cash>},
    {.summary = "find objects", .act = does<find_objects>},
    {.summary = "teleport 100", .act = does<teleport_hero, 100>},
    {.summary = "earthquake", .act = does<quake>},
    {.summary = "summon", .act = summons<4>},
    {.summary = "genocide", .act = grants_choice<PendingChoice::genocide>},
    {.summary = "destroy area", .act = does<destroy_area>},
    {.summary = "beams all round", .act = shines_all_round},
    {.summary = "haste monsters", .act = on_all_in_sight<hasten>},
    {.summary = "slow monsters", .act = on_all_in_sight<slow>},
    {.summary = "sleep monsters", .act = on_all_in_sight<put_to_sleep>},
    {.summary = "heal 1d8", .act = heals<1, 8>},
    {.summary = "find invisible", .act = does<detect, is_invisible>},
    {.summary = "haste", .act = causes<hasted, 30, 15>},
    {.summary = "slowness", .act = causes<slowed, 30, 15>},
    {.summary = "mass polymorph", .act = on_all_in_sight<polymorph>},
    {.summary = "uncurse", .act = does<uncurse, false>},
    {.summary = "find scum", .act = does<detect, is_scum>},
    {.summary = "cure",
     .act = all_of<does<cure, blind>, does<cure, poisoned>, does<cure, confused>>},
    {.summary = "hurt scum", .act = does<dispel, Nature::scum, 60>},
    {.summary = "mass genocide", .act = does<erase_near>},
    {.summary = "darkness", .act = does<darken_area>},
});

constexpr auto ray_gun = std::to_array<Effect>({
    {.summary = "light beam", .act = aims<fire_light>, .target = Target::ground},
    {.summary = "lightning bolt 3d8", .act = bolt<lightning, 3, 8>, .target = Target::foe},
    {.summary = "frost bolt 4d8", .act = bolt<frost, 4, 8>, .target = Target::foe},
    {.summary = "fire bolt 6d8", .act = bolt<fire, 6, 8>, .target = Target::foe},
    {.summary = "dissolve wall", .act = aims<dissolve_wall>, .target = Target::ground},
    {.summary = "polymorph", .act = on_first_in_line<polymorph>, .target = Target::foe},
    {.summary = "heal monster", .act = on_first_in_line<heal_monster>, .target = Target::foe},
    {.summary = "haste monster", .act = on_first_in_line<hasten>, .target = Target::foe},
    {.summary = "slow monster", .act = on_first_in_line<slow>, .target = Target::foe},
    {.summary = "confuse monster", .act = on_first_in_line<confuse>, .target = Target::foe},
    {.summary = "sleep monster", .act = on_first_in_line<put_to_sleep>, .target = Target::foe},
    {.summary = "drain 50", .act = on_first_in_line<drain_life>, .target = Target::foe},
    {.summary = "wreck traps, doors", .act = aims<wreck_in_line>, .target = Target::ground},
    {.summary = "energy bolt 2d6", .act = bolt<force, 2, 6>, .target = Target::foe},
    {.summary = "build wall", .act = aims<build_wall>, .target = Target::ground},
    {.summary = "clone monster", .act = on_first_in_line<duplicate>, .target = Target::foe},
    {.summary = "teleport monster", .act = on_first_in_line<banish>, .target = Target::foe},
    {.summary = "disarm", .act = aims<disarm_in_line>, .target = Target::ground},
    {.summary = "lightning ball 24", .act = ball<lightning, 0, 0, 24>, .target = Target::foe},
    {.summary = "frost ball 32", .act = ball<frost, 0, 0, 32>, .target = Target::foe},
    {.summary = "fire ball 48", .act = ball<fire, 0, 0, 48>, .target = Target::foe},
    {.summary = "gas ball 8", .act = ball<gas, 0, 0, 8>, .target = Target::foe},
    {.summary = "acid ball 40", .act = ball<acid, 0, 0, 40>, .target = Target::foe},
    {.summary = "anything", .act = does_anything, .target = Target::foe},
});

bool does_anything(EffectContext use) { return use.run.dice.pick(ray_gun).act(use); }

}  // namespace

std::span<const Effect> item_effects(Tval tval) {
  switch (tval) {
    case Tval::floppy:
      return floppy;
    case Tval::second_floppy:
      return second_floppy;
    case Tval::potion:
      return potion;
    case Tval::second_potion:
      return second_potion;
    case Tval::food:
      return food;
    case Tval::device:
      return device;
    case Tval::ray_gun:
      return ray_gun;
    default:
      return {};
  }
}

}  // namespace mudlark::dungeon
