#include "dungeon/monsters/spells.hpp"

#include "dungeon/combat/blasts.hpp"
#include "dungeon/combat/wounding.hpp"
#include "dungeon/effects/on_monsters.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

bool shrugs_off(Run& run) {
  const bool saved = makes_save(run);
  if (saved) run.say("It does not work on you.");
  return saved;
}

template <int Count>
void wounding(Run& run, Monster& monster) {
  if (!shrugs_off(run)) hurt(run, run.dice.roll({Count, 8}), monster.species->a());
}

template <Condition What, int Sides, int Least>
void hexing(Run& run, Monster&) {
  if (!shrugs_off(run) && !run.hero.is(What)) afflict(run, What, run.die(Sides) + Least);
}

/// A third of its health, but for the greatest no more than a well-prepared hero can live through.
template <Element What>
void breathing(Run& run, Monster& monster) {
  expose(run, What, std::clamp(monster.health / 3, 1, 10 + 5 * monster.species->level),
         monster.species->a());
}

void pulling(Run& run, Monster& monster) {
  run.at = vacant_near(run, monster.at, 1).value_or(run.at);
}

void holding(Run& run, Monster&) {
  if (!shrugs_off(run)) paralyse(run, run.die(4) + 1);
}

void calling_help(Run& run, Monster& monster) {
  const Species* chosen = run.data->species_at(monster.species->summons);
  summon(run, chosen ? *chosen : some_species(run), run.at);
}

void draining(Run& run, Monster& monster) {
  const int taken = std::min(run.die(monster.species->level) / 2 + 1, run.hero.resources);
  run.hero.resources -= taken;
  monster.health = std::min(monster.health + 6 * taken, monster.most_health);
}

struct Casting {
  Spell spell;
  std::string_view seen_as;
  void (*effect)(Run&, Monster&);
};

// clang-format off
constexpr auto castings = std::to_array<Casting>({
  {Spell::blink,         "is suddenly somewhere else",   [](Run& run, Monster& monster) { teleport(run, monster, 5); }},
  {Spell::teleport,      "remembers an appointment",     [](Run& run, Monster& monster) { teleport(run, monster, 40); }},
  {Spell::pull,          "reels you in",                 pulling},
  {Spell::wound,         "takes a shot at you",          wounding<2>},
  {Spell::great_wound,   "lets you have both barrels",   wounding<8>},
  {Spell::paralyse,      "holds you with a look",        holding},
  {Spell::blind,         "sets off a flash",             hexing<Condition::blind, 3, 12>},
  {Spell::confuse,       "explains something at length", hexing<Condition::confused, 5, 3>},
  {Spell::scare,         "makes a credible threat",      hexing<Condition::afraid, 5, 3>},
  {Spell::summon,        "whistles for help",            calling_help},
  {Spell::summon_mutant, "calls up something worse",     [](Run& run, Monster&) { summon(run, some_species(run, Nature::mutant), run.at); }},
  {Spell::slow,          "gums you up",                  hexing<Condition::slowed, 5, 3>},
  {Spell::drain,         "saps your resolve",            draining},
  {Spell::lightning,     "looses lightning at you",      breathing<Element::lightning>},
  {Spell::gas,           "gasses you",                   breathing<Element::gas>},
  {Spell::acid,          "hoses you with acid",          breathing<Element::acid>},
  {Spell::frost,         "blasts you with frost",        breathing<Element::frost>},
  {Spell::fire,          "sends a sheet of flame at you",breathing<Element::fire>},
});
// clang-format on

}  // namespace

bool try_casting(Run& run, Monster& monster) {
  const Species& species = *monster.species;
  if (species.casts_one_in == 0 || distance(run.at, monster.at) > longest_shot ||
      !run.dice.one_in(species.casts_one_in) || !run.level.has_sight(run.at, monster.at))
    return false;
  std::vector<Spell> known;
  for (const Casting& casting : castings) {
    if (species.spells.has(casting.spell)) known.push_back(casting.spell);
  }
  if (!known.empty()) cast(run, monster, run.dice.pick(known));
  return !known.empty();
}

void cast(Run& run, Monster& monster, Spell spell) {
  const Casting& casting = *std::ranges::find(castings, spell, &Casting::spell);
  if (spell > Spell::teleport) {
    run.warn("{} {}.", the(monster), casting.seen_as);
  } else if (monster.is_seen) {
    run.mention(Tone::plain, fmt::format("{} {}.", the(monster), casting.seen_as));
  }
  casting.effect(run, monster);
}

}  // namespace mudlark::dungeon
