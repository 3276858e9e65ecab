#include "dungeon/effects/repertoire.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/rules/events.hpp"
#include "dungeon/rules/experience.hpp"
#include "dungeon/rules/skills.hpp"

namespace mudlark::dungeon {
namespace {

using namespace repertoire;
using enum Condition;
using enum Element;
using enum Stat;

bool blank(Use use) {
  use.run.say("The disk is blank.");
  return true;
}

bool announces_company(Run& run, bool came) {
  if (came) run.warn("You have company.");
  return came;
}

template <int Most>
bool summons(Use use) {
  return announces_company(use.run, summon_some(use.run, use.run.die(Most)));
}

bool summons_mutants(Use use) {
  bool came = false;
  for (int left = use.run.die(3); left > 0; --left)
    came |= summon(use.run, some_species(use.run, Nature::mutant), use.run.at) != nullptr;
  return announces_company(use.run, came);
}

bool charges_hands(Use use) {
  use.run.hero.has_confusing_touch = true;
  use.run.say("Your fingertips fizz.");
  return true;
}

bool upgrades_weapon(Use use) {
  const int to_hit = use.run.die(2);
  return sharpen_weapon(use.run, to_hit, use.run.die(2));
}

bool recalls(Use use) { return use.run.hero.is(recalled) || brings<recalled, 30, 25>(use); }

bool tempts_fate(Use use) {
  random_event(use.run);
  return true;
}

template <Stat Which>
bool changes(Use use) {
  return change_stat(use.run, Which, use.points == 0 ? 1 : use.points);
}

template <Stat Which>
bool restores(Use use) {
  if (use.run.hero.diseases == 0) return restore_stat(use.run, Which);
  use.run.warn("You are too ill for it to take.");
  return false;
}

bool enlightens(Use use) {
  use.run.cheer("You remember a great deal that never happened.");
  gain_experience(use.run, std::int64_t{1000} * (use.run.hero.experience / 2 + 10));
  return true;
}

bool teaches(Use use) {
  if (!use.run.hero.calling().book) return false;
  use.run.hero.extra_lessons += 2;
  use.run.cheer("There is room in your head for more.");
  study(use.run, false);
  return true;
}

bool befuddles(Use use) {
  use.run.warn("Whole years go missing.");
  lose_experience(use.run, static_cast<int>(std::int64_t{use.run.hero.experience} *
                                            use.run.dice.between(20, 40) / 100));
  return true;
}

bool sickens(Use use) {
  use.run.hero.food = std::min(use.run.hero.food, 150);
  use.run.warn("You see your last three meals again.");
  return true;
}

bool refreshes(Use use) {
  Hero& hero = use.run.hero;
  if (std::exchange(hero.resources, hero.most_resources()) == hero.most_resources()) return false;
  use.run.cheer("You are full of ideas.");
  return true;
}

bool toughens(Use use) {
  use.run.hero.extra_health += use.run.dice.roll({2, 4});
  use.run.cheer("There is more of you than there was.");
  return true;
}

bool deepens(Use use) {
  if (!use.run.hero.calling().book) return false;
  use.run.hero.extra_resources += use.run.die(4);
  use.run.cheer("You discover hidden depths.");
  return true;
}

/// Age counts for nothing in the game, so youth mends what the years have done.
bool rejuvenates(Use use) {
  use.run.hero.injuries = {};
  use.run.cheer("Ten years fall off you, and take your injuries with them.");
  return true;
}

template <Condition What, int Sides, int Bonus = 0>
bool disagrees(Use use) {
  return afflict(use.run, What, use.run.die(Sides) + Bonus + use.level);
}

template <int Count, int Sides>
bool hurts(Use use) {
  use.run.warn("That was a mistake.");
  hurt(use.run, use.run.dice.roll({Count, Sides}), "a bad meal");
  return true;
}

bool withers(Use use) {
  --use.run.hero.extra_health;
  cap_vitals(use.run.hero);
  use.run.warn("That has taken something out of you for good.");
  return true;
}

bool shines_all_round(Use use) {
  for (const Direction& way : compass) fire_light(use.run, way.step);
  return true;
}

bool does_anything(Use use);

// clang-format off
constexpr auto floppy = std::to_array<Effect>({
  {"weapon +hit",        does<sharpen_weapon, 1, 0>},
  {"weapon +damage",     does<sharpen_weapon, 0, 1>},
  {"armour +AC",         does<harden_armour, 1>},
  {"identify",           owes<Owed::identify>},
  {"uncurse",            does<uncurse, false>},
  {"light",              does<light_area>},
  {"summon",             summons<3>},
  {"teleport 10",        does<teleport_hero, 10>},
  {"teleport 100",       does<teleport_hero, 100>},
  {"blank",              blank},
  {"confusing touch",    charges_hands},
  {"map",                does<map_area>},
  {"sleep adjacent",     at_all<lull, 1>},
  {"warding rune",       does<draw_rune>},
  {"find cash",          does<find_cash>},
  {"find objects",       does<find_objects>},
  {"find traps",         does<find_traps>},
  {"find doors, stairs", does<find_doors>},
  {"mass genocide",      does<erase_near>},
  {"find invisible",     does<detect, is_invisible>},
  {"aggravate",          does<aggravate>},
  {"make traps",         does<make_traps>},
  {"wreck traps, doors", does<wreck_near>},
  {"make doors",         does<make_doors>},
  {"recharge",           owes<Owed::recharge>},
  {"genocide",           owes<Owed::genocide>},
  {"darkness",           does<darken_area>},
  {"ward off scum",      wards},
  {"make food",          does<make_food>},
  {"hurt mutants",       does<dispel, Nature::mutant, 60>},
  {"blank",              blank},
});

constexpr auto second_floppy = std::to_array<Effect>({
  {"upgrade weapon", upgrades_weapon},
  {"spoil weapon",   does<spoil_weapon>},
  {"upgrade armour", [](Use use) { return harden_armour(use.run, use.run.die(2)); }},
  {"spoil armour",   does<spoil_armour>},
  {"summon mutants", summons_mutants},
  {"bless",          brings<blessed, 12, 6>},
  {"bless",          brings<blessed, 24, 12>},
  {"bless",          brings<blessed, 48, 24>},
  {"recall",         recalls},
  {"destroy area",   does<destroy_area>},
  {"random event",   tempts_fate},
  {"summon",         summons<3>},
  {"ring of fire",   does<afflict, ringed_by_fire, 5>},
  {"ring of frost",  does<afflict, ringed_by_frost, 5>},
  {"call an ally",   owes<Owed::ally>},
  {"clone yourself", does<send_in_clone, true>},
});

constexpr auto potion = std::to_array<Effect>({
  {"change STR", changes<strength>},     {"restore STR", restores<strength>},
  {"change INT", changes<intelligence>}, {"restore INT", restores<intelligence>},
  {"change WIS", changes<wisdom>},       {"restore WIS", restores<wisdom>},
  {"change DEX", changes<dexterity>},    {"restore DEX", restores<dexterity>},
  {"change CON", changes<constitution>}, {"restore CON", restores<constitution>},
  {"change CHR", changes<charisma>},     {"restore CHR", restores<charisma>},
  {"heal 2d7",        heals<2, 7>},
  {"heal 4d7",        heals<4, 7>},
  {"heal 6d7",        heals<6, 7>},
  {"heal 1000",       heals<0, 0, 1000>},
  {},
  {"experience",      enlightens},
  {"sleep",           [](Use use) { return paralyse(use.run, use.run.die(4) + 4); }},
  {"blindness",       brings<blind, 100, 100>},
  {"confusion",       brings<confused, 20, 12>},
  {"poison",          brings<poisoned, 15, 10>},
  {"haste",           brings<hasted, 25, 15>},
  {"slowness",        brings<slowed, 25, 15>},
  {"find monsters",   does<detect, is_visible>},
  {}, {}, {},
  {"cure blindness",  does<cure, blind>},
  {"cure confusion",  does<cure, confused>},
  {"cure poison",     does<cure, poisoned>},
});

constexpr auto second_potion = std::to_array<Effect>({
  {"learn skills",       teaches},
  {"lose experience",    befuddles},
  {"vomit",              sickens},
  {"invulnerability",    does<afflict, invulnerable, 50>},
  {"heroism",            brings<heroic, 25, 25>},
  {"superheroism",       brings<superheroic, 25, 25>},
  {"end fear",           does<cure, afraid>},
  {"restore experience", does<restore_experience>},
  {"resist heat",        brings<heatproof, 10, 10>},
  {"resist cold",        brings<coldproof, 10, 10>},
  {"see invisible",      brings<seeing_invisible, 12, 12>},
  {"slow poison",        slows_poison},
  {"cure poison",        does<cure, poisoned>},
  {"refill resources",   refreshes},
  {"infravision",        brings<seeing_heat, 100, 100>},
  {"raise health",       toughens},
  {"raise resources",    deepens},
  {"youth",              rejuvenates},
});

constexpr auto food = std::to_array<Effect>({
  {"poison",         disagrees<poisoned, 10>},
  {"blindness",      disagrees<blind, 100, 50>},
  {"fear",           disagrees<afraid, 10>},
  {"confusion",      disagrees<confused, 10>},
  {"hallucination",  disagrees<hallucinating, 100, 25>},
  {"cure poison",    does<cure, poisoned>},
  {"cure blindness", does<cure, blind>},
  {"end fear",       does<cure, afraid>},
  {"cure confusion", does<cure, confused>},
  {"lose STR",       does<change_stat, strength, -1>},
  {"lose CON",       does<change_stat, constitution, -1>},
  {"lose INT",       does<change_stat, intelligence, -1>},
  {"lose WIS",       does<change_stat, wisdom, -1>},
  {"lose DEX",       does<change_stat, dexterity, -1>},
  {"lose CHR",       does<change_stat, charisma, -1>},
  {"restore STR",    does<restore_stat, strength>},
  {"restore CON",    does<restore_stat, constitution>},
  {"restore INT",    does<restore_stat, intelligence>},
  {"restore WIS",    does<restore_stat, wisdom>},
  {"restore DEX",    does<restore_stat, dexterity>},
  {"restore CHR",    does<restore_stat, charisma>},
  {"heal 1d3",       heals<1, 3>},
  {"heal 1d6",       heals<1, 6>},
  {"heal 1d12",      heals<1, 12>},
  {"heal 3d6",       heals<3, 6>},
  {"heal 3d12",      heals<3, 12>},
  {"hurt 1d4",       hurts<1, 4>},
  {"hurt 1d8",       hurts<1, 8>},
  {"hurt 2d8",       hurts<2, 8>},
  {"hurt 3d8",       hurts<3, 8>},
  {"lose health",    withers},
});

constexpr auto device = std::to_array<Effect>({
  {"light",              does<light_area>},
  {"find doors, stairs", does<find_doors>},
  {"find traps",         does<find_traps>},
  {"find cash",          does<find_cash>},
  {"find objects",       does<find_objects>},
  {"teleport 100",       does<teleport_hero, 100>},
  {"earthquake",         does<quake>},
  {"summon",             summons<4>},
  {"genocide",           owes<Owed::genocide>},
  {"destroy area",       does<destroy_area>},
  {"beams all round",    shines_all_round},
  {"haste monsters",     at_all<hasten>},
  {"slow monsters",      at_all<slow>},
  {"sleep monsters",     at_all<lull>},
  {"heal 1d8",           heals<1, 8>},
  {"find invisible",     does<detect, is_invisible>},
  {"haste",              brings<hasted, 30, 15>},
  {"slowness",           brings<slowed, 30, 15>},
  {"mass polymorph",     at_all<polymorph>},
  {"uncurse",            does<uncurse, false>},
  {"find scum",          does<detect, is_scum>},
  {"cure",               all_of<does<cure, blind>, does<cure, poisoned>, does<cure, confused>>},
  {"hurt scum",          does<dispel, Nature::scum, 60>},
  {"mass genocide",      does<erase_near>},
  {"darkness",           does<darken_area>},
});

constexpr auto ray_gun = std::to_array<Effect>({
  {"light beam",         aims<fire_light>,           Target::ground},
  {"lightning bolt 3d8", bolt<lightning, 3, 8>,      Target::foe},
  {"frost bolt 4d8",     bolt<frost, 4, 8>,          Target::foe},
  {"fire bolt 6d8",      bolt<fire, 6, 8>,           Target::foe},
  {"dissolve wall",      aims<dissolve_wall>,        Target::ground},
  {"polymorph",          at_foe<polymorph>,          Target::foe},
  {"heal monster",       at_foe<mend>,               Target::foe},
  {"haste monster",      at_foe<hasten>,             Target::foe},
  {"slow monster",       at_foe<slow>,               Target::foe},
  {"confuse monster",    at_foe<confuse>,            Target::foe},
  {"sleep monster",      at_foe<lull>,               Target::foe},
  {"drain 50",           at_foe<drain_life>,         Target::foe},
  {"wreck traps, doors", aims<wreck_in_line>,        Target::ground},
  {"energy bolt 2d6",    bolt<force, 2, 6>,          Target::foe},
  {"build wall",         aims<build_wall>,           Target::ground},
  {"clone monster",      at_foe<duplicate>,          Target::foe},
  {"teleport monster",   at_foe<banish>,             Target::foe},
  {"disarm",             aims<disarm_in_line>,       Target::ground},
  {"lightning ball 24",  ball<lightning, 0, 0, 24>,  Target::foe},
  {"frost ball 32",      ball<frost, 0, 0, 32>,      Target::foe},
  {"fire ball 48",       ball<fire, 0, 0, 48>,       Target::foe},
  {"gas ball 8",         ball<gas, 0, 0, 8>,         Target::foe},
  {"acid ball 40",       ball<acid, 0, 0, 40>,       Target::foe},
  {"anything",           does_anything,              Target::foe},
});
// clang-format on

bool does_anything(Use use) { return use.run.dice.pick(ray_gun).act(use); }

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
