#include "dungeon/monsters/spells.hpp"

#include "dungeon/combat/damage.hpp"
#include "dungeon/combat/projectiles.hpp"
#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

bool saves_against_spell(Run& run) {
  const bool saved = makes_save(run);
  if (saved) run.say("It does not work on you.");
  return saved;
}

template <int Count>
void casts_damage(Run& run, Monster& monster) {
  if (!saves_against_spell(run)) hurt(run, run.dice.roll({Count, 8}), monster.species->a());
}

template <Condition What, int Sides, int Least>
void casts_condition(Run& run, Monster&) {
  if (!saves_against_spell(run) && !run.hero.is(What))
    add_condition(run, What, run.roll_die(Sides) + Least);
}

/// A third of its health, but for the greatest no more than a well-prepared hero can live through.
int breath_damage(const Species& species, int health) {
  return std::clamp(health / 3, 1, 10 + 5 * species.level);
}

template <Element What>
void casts_element(Run& run, Monster& monster) {
  hurt_with_element(run, What, breath_damage(*monster.species, monster.health),
                    monster.species->a());
}

void casts_pull(Run& run, Monster& monster) {
  run.at = vacant_near(run, monster.at, 1).value_or(run.at);
}

void casts_paralysis(Run& run, Monster&) {
  if (!saves_against_spell(run)) paralyse(run, run.roll_die(4) + 1);
}

void casts_summons(Run& run, Monster& monster) {
  const Species* chosen = run.data->species_at(monster.species->summons);
  summon(run, chosen ? *chosen : random_species(run), run.at);
}

void casts_drain(Run& run, Monster& monster) {
  const int taken = std::min(run.roll_die(monster.species->level) / 2 + 1, run.hero.resources);
  run.hero.resources -= taken;
  monster.health = std::min(monster.health + 6 * taken, monster.max_health);
}

struct MonsterSpell {
  Spell spell;
  std::string_view seen_as;
  void (*effect)(Run&, Monster&);
};

constexpr auto monster_spells = std::to_array<MonsterSpell>({
    {.spell = Spell::blink,
     .seen_as = "is suddenly somewhere else",
     .effect = [](Run& run, Monster& monster) { teleport(run, monster, 5); }},
    {.spell = Spell::teleport,
     .seen_as = "remembers an appointment",
     .effect = [](Run& run, Monster& monster) { teleport(run, monster, 40); }},
    {.spell = Spell::pull, .seen_as = "reels you in", .effect = casts_pull},
    {.spell = Spell::wound, .seen_as = "takes a shot at you", .effect = casts_damage<2>},
    {.spell = Spell::great_wound,
     .seen_as = "lets you have both barrels",
     .effect = casts_damage<8>},
    {.spell = Spell::paralyse, .seen_as = "holds you with a look", .effect = casts_paralysis},
    {.spell = Spell::blind,
     .seen_as = "sets off a flash",
     .effect = casts_condition<Condition::blind, 3, 12>},
    {.spell = Spell::confuse,
     .seen_as = "explains something at length",
     .effect = casts_condition<Condition::confused, 5, 3>},
    {.spell = Spell::scare,
     .seen_as = "makes a credible threat",
     .effect = casts_condition<Condition::afraid, 5, 3>},
    {.spell = Spell::summon, .seen_as = "whistles for help", .effect = casts_summons},
    {.spell = Spell::summon_mutant,
     .seen_as = "calls up something worse",
     .effect = [](Run& run,
                  Monster&) { summon(run, random_species(run, Nature::mutant), run.at); }},
    {.spell = Spell::slow,
     .seen_as = "gums you up",
     .effect = casts_condition<Condition::slowed, 5, 3>},
    {.spell = Spell::drain, .seen_as = "saps your resolve", .effect = casts_drain},
    {.spell = Spell::lightning,
     .seen_as = "looses lightning at you",
     .effect = casts_element<Element::lightning>},
    {.spell = Spell::gas, .seen_as = "gasses you", .effect = casts_element<Element::gas>},
    {.spell = Spell::acid,
     .seen_as = "hoses you with acid",
     .effect = casts_element<Element::acid>},
    {.spell = Spell::frost,
     .seen_as = "blasts you with frost",
     .effect = casts_element<Element::frost>},
    {.spell = Spell::fire,
     .seen_as = "sends a sheet of flame at you",
     .effect = casts_element<Element::fire>},
});

}  // namespace

bool try_casting(Run& run, Monster& monster) {
  const Species& species = *monster.species;
  if (species.casts_one_in == 0 || distance(run.at, monster.at) > run.constants().spell_range ||
      !run.dice.one_in(species.casts_one_in) || !run.level.has_sight(run.at, monster.at))
    return false;
  std::vector<Spell> known;
  for (const MonsterSpell& entry : monster_spells) {
    if (species.spells.has(entry.spell)) known.push_back(entry.spell);
  }
  if (!known.empty()) cast(run, monster, run.dice.pick(known));
  return !known.empty();
}

double expected_damage_of_a_spell(const Hero& hero, const Species& species, int health) {
  const double unsaved = 1 - std::clamp(hero.talent(Talent::save) / 120.0, 0.0, 1.0);
  double total = 0;
  int known = 0;
  for (const MonsterSpell& entry : monster_spells) {
    if (!species.spells.has(entry.spell)) continue;
    ++known;
    if (entry.spell == Spell::wound) total += unsaved * mean_of({2, 8});
    if (entry.spell == Spell::great_wound) total += unsaved * mean_of({8, 8});
    if (entry.spell >= Spell::lightning) total += breath_damage(species, health);
  }
  return total / std::max(known, 1);
}

void cast(Run& run, Monster& monster, Spell spell) {
  const MonsterSpell& entry = *std::ranges::find(monster_spells, spell, &MonsterSpell::spell);
  if (spell > Spell::teleport) {
    run.say_bad("{} {}.", the(monster), entry.seen_as);
  } else if (monster.is_seen) {
    run.say_quietly(Tone::plain, fmt::format("{} {}.", the(monster), entry.seen_as));
  }
  entry.effect(run, monster);
}

}  // namespace mudlark::dungeon
