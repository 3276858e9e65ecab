#include "dungeon/effects/repertoire.hpp"
#include "dungeon/effects/tables.hpp"

namespace mudlark::dungeon {
namespace {

using namespace repertoire;
using enum Condition;
using enum Element;

template <int PerLevel>
bool escapes(Use use) {
  return teleport_hero(use.run, PerLevel * use.level);
}

bool hurries(Use use) { return afflict(use.run, hasted, use.run.die(20) + use.level); }

bool smites(Use use) {
  return burst(use.run, landing(use.run, use.aim), holy, use.run.dice.roll({3, 10, use.level}));
}

template <Nature Whom, int PerLevel>
bool denounces(Use use) {
  return dispel(use.run, Whom, PerLevel * use.level);
}

bool turn_mutant(Run& run, Monster& monster) {
  return monster.is(Nature::mutant) && confuse(run, monster);
}

bool cures_disease(Use use) {
  if (std::exchange(use.run.hero.diseases, 0) == 0) return false;
  use.run.cheer("Whatever you had, you no longer have it.");
  return true;
}

// clang-format off
constexpr auto tech = std::to_array<Effect>({
  {"bolt 2d6+1",         bolt<force, 2, 6, 1>,      Target::foe},
  {"find monsters",      does<detect, is_visible>},
  {"short teleport",     does<teleport_hero, 10>},
  {"light",              does<light_area>},
  {"heal 4d4",           heals<4, 4>},
  {"find doors, traps",  all_of<does<find_doors>, does<find_traps>>},
  {"gas ball 9",         ball<gas, 0, 0, 9>,        Target::foe},
  {"confuse",            at_foe<confuse>,           Target::foe},
  {"lightning 3d8+1",    bolt<lightning, 3, 8, 1>,  Target::foe},
  {"wreck traps, doors", does<wreck_near>},
  {"sleep one",          at_foe<lull>,              Target::foe},
  {"cure poison",        does<cure, poisoned>},
  {"long teleport",      escapes<5>},
  {"uncurse",            does<uncurse, false>},
  {"frost bolt 4d8+1",   bolt<frost, 4, 8, 1>,      Target::foe},
  {"dissolve wall",      aims<dissolve_wall>,       Target::ground},
  {"identify",           owes<Owed::identify>},
  {"recharge",           owes<Owed::recharge>},
  {"sleep adjacent",     at_all<lull, 1>},
  {"polymorph",          at_foe<polymorph>,         Target::foe},
  {"food",               does<make_food>},
  {"sleep all",          at_all<lull>},
  {"fire bolt 6d8+1",    bolt<fire, 6, 8, 1>,       Target::foe},
  {"slow",               at_foe<slow>,              Target::foe},
  {"frost ring",         does<afflict, ringed_by_frost, 5>},
  {"frost ball 6d6+1",   ball<frost, 6, 6, 1>,      Target::foe},
  {"strong recharge",    owes<Owed::strong_recharge>},
  {"teleport monster",   at_foe<banish>,            Target::foe},
  {"haste",              hurries},
  {"fire ring",          does<afflict, ringed_by_fire, 5>},
  {"fire ball 7d7+1",    ball<fire, 7, 7, 1>,       Target::foe},
  {"destroy area",       does<destroy_area>},
  {"genocide",           owes<Owed::genocide>},
});

constexpr auto tricks = std::to_array<Effect>({
  {"bolt 2d4+1",         bolt<force, 2, 4, 1>,      Target::foe},
  tech[1], tech[2], tech[3], tech[4], tech[5],
  {"gas ball 7",         ball<gas, 0, 0, 7>,        Target::foe},
  tech[7],
  {"lightning 3d6+1",    bolt<lightning, 3, 6, 1>,  Target::foe},
  tech[9], tech[10], tech[11],
  {"long teleport",      escapes<4>},
  tech[13],
  {"frost bolt 4d6+1",   bolt<frost, 4, 6, 1>,      Target::foe},
  tech[15], tech[16], tech[17], tech[18], tech[19], tech[20], tech[21],
  {"fire bolt 6d6+1",    bolt<fire, 6, 6, 1>,       Target::foe},
  {"slow, twice",        all_of<at_foe<slow>, at_foe<slow>>, Target::foe},
  {"frost ball 6d4+1",   ball<frost, 6, 4, 1>,      Target::foe},
  tech[26], tech[27], tech[28],
  {"fire ball 7d5+1",    ball<fire, 7, 5, 1>,       Target::foe},
  tech[31], tech[32],
});

constexpr auto prayers = std::to_array<Effect>({
  {"find scum",          does<detect, is_scum>},
  {"heal 4d4+1",         heals<4, 4, 1>},
  {"bless",              brings<blessed, 12, 12>},
  {"end fear",           does<cure, afraid>},
  {"light",              does<light_area>},
  {"find traps",         does<find_traps>},
  {"find doors",         does<find_doors>},
  {"slow poison",        slows_poison},
  {"confuse",            at_foe<confuse>,           Target::foe},
  {"teleport",           escapes<3>},
  {"heal 8d4",           heals<8, 4>},
  {"longer bless",       brings<blessed, 24, 24>},
  {"sleep nearby",       at_all<lull, 2>},
  {"food",               does<make_food>},
  {"uncurse all",        does<uncurse, true>},
  {"resist heat, cold",  all_of<brings<heatproof, 10, 10>, brings<coldproof, 10, 10>>},
  {"cure poison",        does<cure, poisoned>},
  {"ball 3d10+level",    smites,                    Target::foe},
  {"heal 12d4",          heals<12, 4>},
  {"see invisible",      brings<seeing_invisible, 24, 24>},
  {"ward off scum",      wards},
  {"earthquake",         does<quake>},
  {"map",                does<map_area>},
  {"heal 16d4",          heals<16, 4>},
  {"turn mutants",       at_all<turn_mutant>},
  {"longest bless",      brings<blessed, 48, 48>},
  {"hurt mutants",       denounces<Nature::mutant, 3>},
  {"cure disease",       cures_disease},
  {"heal 200",           heals<0, 0, 200>},
  {"hurt scum",          denounces<Nature::scum, 3>},
  {"warding rune",       does<draw_rune>},
  {"hurt scum, heal",    all_of<denounces<Nature::scum, 4>, heals<0, 0, 1000>>},
});
// clang-format on

}  // namespace

std::span<const Effect> skill_effects(Tval book) {
  if (book == Tval::prayer_book) return prayers;
  return book == Tval::trick_manual ? std::span<const Effect>(tricks) : tech;
}

}  // namespace mudlark::dungeon
