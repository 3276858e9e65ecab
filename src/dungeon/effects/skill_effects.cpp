#include "dungeon/effects/effect_parts.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/skills.hpp"

namespace mudlark::dungeon {
namespace {

using namespace effect_parts;
using enum Condition;
using enum Element;

template <int PerLevel>
bool teleports_by_level(EffectContext use) {
  return teleport_hero(use.run, PerLevel * use.level);
}

bool hastens(EffectContext use) {
  return add_condition(use.run, hasted, use.run.roll_die(20) + use.level);
}

bool smites(EffectContext use) {
  return burst(use.run, landing_point(use.run, use.aim), holy,
               use.run.dice.roll({3, 10, use.level}));
}

template <Nature Whom, int PerLevel>
bool dispels(EffectContext use) {
  return dispel(use.run, Whom, PerLevel * use.level);
}

bool turn_mutant(Run& run, Monster& monster) {
  return monster.is(Nature::mutant) && confuse(run, monster);
}

bool cures_disease(EffectContext use) {
  if (std::exchange(use.run.hero.diseases, 0) == 0) return false;
  use.run.say_good("Whatever you had, you no longer have it.");
  return true;
}

constexpr auto tech = std::to_array<Effect>({
    {.summary = "bolt 2d6+1", .act = bolt<force, 2, 6, 1>, .target = Target::foe},
    {.summary = "find monsters", .act = does<detect, is_visible>},
    {.summary = "short teleport", .act = does<teleport_hero, 10>},
    {.summary = "light", .act = does<light_area>},
    {.summary = "heal 4d4", .act = heals<4, 4>},
    {.summary = "find doors, traps", .act = all_of<does<find_doors>, does<find_traps>>},
    {.summary = "gas ball 9", .act = ball<gas, 0, 0, 9>, .target = Target::foe},
    {.summary = "confuse", .act = on_first_in_line<confuse>, .target = Target::foe},
    {.summary = "lightning 3d8+1", .act = bolt<lightning, 3, 8, 1>, .target = Target::foe},
    {.summary = "wreck traps, doors", .act = does<wreck_near>},
    {.summary = "sleep one", .act = on_first_in_line<put_to_sleep>, .target = Target::foe},
    {.summary = "cure poison", .act = does<cure, poisoned>},
    {.summary = "long teleport", .act = teleports_by_level<5>},
    {.summary = "uncurse", .act = does<uncurse, false>},
    {.summary = "frost bolt 4d8+1", .act = bolt<frost, 4, 8, 1>, .target = Target::foe},
    {.summary = "dissolve wall", .act = aims<dissolve_wall>, .target = Target::ground},
    {.summary = "identify", .act = grants_choice<PendingChoice::identify>},
    {.summary = "recharge", .act = grants_choice<PendingChoice::recharge>},
    {.summary = "sleep adjacent", .act = on_all_in_sight<put_to_sleep, 1>},
    {.summary = "polymorph", .act = on_first_in_line<polymorph>, .target = Target::foe},
    {.summary = "food", .act = does<make_food>},
    {.summary = "sleep all", .act = on_all_in_sight<put_to_sleep>},
    {.summary = "fire bolt 6d8+1", .act = bolt<fire, 6, 8, 1>, .target = Target::foe},
    {.summary = "slow", .act = on_first_in_line<slow>, .target = Target::foe},
    {.summary = "frost ring", .act = does<add_condition, ringed_by_frost, 5>},
    {.summary = "frost ball 6d6+1", .act = ball<frost, 6, 6, 1>, .target = Target::foe},
    {.summary = "strong recharge", .act = grants_choice<PendingChoice::strong_recharge>},
    {.summary = "teleport monster", .act = on_first_in_line<banish>, .target = Target::foe},
    {.summary = "haste", .act = hastens},
    {.summary = "fire ring", .act = does<add_condition, ringed_by_fire, 5>},
    {.summary = "fire ball 7d7+1", .act = ball<fire, 7, 7, 1>, .target = Target::foe},
    {.summary = "destroy area", .act = does<destroy_area>},
    {.summary = "genocide", .act = grants_choice<PendingChoice::genocide>},
});

constexpr auto tricks = std::to_array<Effect>({
    {.summary = "bolt 2d4+1", .act = bolt<force, 2, 4, 1>, .target = Target::foe},
    tech[1],
    tech[2],
    tech[3],
    tech[4],
    tech[5],
    {.summary = "gas ball 7", .act = ball<gas, 0, 0, 7>, .target = Target::foe},
    tech[7],
    {.summary = "lightning 3d6+1", .act = bolt<lightning, 3, 6, 1>, .target = Target::foe},
    tech[9],
    tech[10],
    tech[11],
    {.summary = "long teleport", .act = teleports_by_level<4>},
    tech[13],
    {.summary = "frost bolt 4d6+1", .act = bolt<frost, 4, 6, 1>, .target = Target::foe},
    tech[15],
    tech[16],
    tech[17],
    tech[18],
    tech[19],
    tech[20],
    tech[21],
    {.summary = "fire bolt 6d6+1", .act = bolt<fire, 6, 6, 1>, .target = Target::foe},
    {.summary = "slow, twice",
     .act = all_of<on_first_in_line<slow>, on_first_in_line<slow>>,
     .target = Target::foe},
    {.summary = "frost ball 6d4+1", .act = ball<frost, 6, 4, 1>, .target = Target::foe},
    tech[26],
    tech[27],
    tech[28],
    {.summary = "fire ball 7d5+1", .act = ball<fire, 7, 5, 1>, .target = Target::foe},
    tech[31],
    tech[32],
});

constexpr auto prayers = std::to_array<Effect>({
    {.summary = "find scum", .act = does<detect, is_scum>},
    {.summary = "heal 4d4+1", .act = heals<4, 4, 1>},
    {.summary = "bless", .act = causes<blessed, 12, 12>},
    {.summary = "end fear", .act = does<cure, afraid>},
    {.summary = "light", .act = does<light_area>},
    {.summary = "find traps", .act = does<find_traps>},
    {.summary = "find doors", .act = does<find_doors>},
    {.summary = "slow poison", .act = slows_poison},
    {.summary = "confuse", .act = on_first_in_line<confuse>, .target = Target::foe},
    {.summary = "teleport", .act = teleports_by_level<3>},
    {.summary = "heal 8d4", .act = heals<8, 4>},
    {.summary = "longer bless", .act = causes<blessed, 24, 24>},
    {.summary = "sleep nearby", .act = on_all_in_sight<put_to_sleep, 2>},
    {.summary = "food", .act = does<make_food>},
    {.summary = "uncurse all", .act = does<uncurse, true>},
    {.summary = "resist heat, cold",
     .act = all_of<causes<heatproof, 10, 10>, causes<coldproof, 10, 10>>},
    {.summary = "cure poison", .act = does<cure, poisoned>},
    {.summary = "ball 3d10+level", .act = smites, .target = Target::foe},
    {.summary = "heal 12d4", .act = heals<12, 4>},
    {.summary = "see invisible", .act = causes<seeing_invisible, 24, 24>},
    {.summary = "ward off scum", .act = wards},
    {.summary = "earthquake", .act = does<quake>},
    {.summary = "map", .act = does<map_area>},
    {.summary = "heal 16d4", .act = heals<16, 4>},
    {.summary = "turn mutants", .act = on_all_in_sight<turn_mutant>},
    {.summary = "longest bless", .act = causes<blessed, 48, 48>},
    {.summary = "hurt mutants", .act = dispels<Nature::mutant, 3>},
    {.summary = "cure disease", .act = cures_disease},
    {.summary = "heal 200", .act = heals<0, 0, 200>},
    {.summary = "hurt scum", .act = dispels<Nature::scum, 3>},
    {.summary = "warding rune", .act = does<draw_rune>},
    {.summary = "hurt scum, heal", .act = all_of<dispels<Nature::scum, 4>, heals<0, 0, 1000>>},
});

static_assert(std::ssize(tech) == skill_count(Tval::tech_manual));
static_assert(std::ssize(prayers) == skill_count(Tval::prayer_book));
static_assert(std::ssize(tricks) == skill_count(Tval::trick_manual));

}  // namespace

std::span<const Effect> skill_effects(Tval book) {
  if (book == Tval::prayer_book) return prayers;
  return book == Tval::trick_manual ? std::span<const Effect>(tricks) : tech;
}

}  // namespace mudlark::dungeon
