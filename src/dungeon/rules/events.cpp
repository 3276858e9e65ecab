#include "dungeon/rules/events.hpp"

#include "dungeon/effects/on_monsters.hpp"
#include "dungeon/map/arrival.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/rules/ending.hpp"
#include "dungeon/rules/films.hpp"
#include "dungeon/rules/health.hpp"
#include "dungeon/rules/skills.hpp"

namespace mudlark::dungeon {
namespace {

const std::string& some(Run& run, std::string_view section) {
  return run.dice.pick(run.data->words(section));
}

void quip(Run& run) { run.say("{}", some(run, "quips")); }

void ambush(Run& run) {
  if (summon_some(run, run.dice.between(2, 4)))
    run.warn("It is an ambush, and they have been rehearsing.");
}

/// It never kills: nobody should lose a run to a joke.
void mishap(Run& run) {
  run.warn("{}", some(run, "injuries"));
  hurt(run, std::min(run.die(run.hero.most_health() / 4), run.hero.health), "bad luck");
}

void abduction(Run& run) {
  Hero& hero = run.hero;
  for (int swaps = 0; swaps < 2; ++swaps) {
    const Stat one = run.dice.pick(all_stats);
    const Stat other = run.dice.pick(all_stats);
    std::swap(hero.stats[one], hero.stats[other]);
    std::swap(hero.peak_stats[one], hero.peak_stats[other]);
  }
  cap_vitals(hero);
  run.warn("You have been put back together in a slightly different order.");
  run.report_deed("claims to have been borrowed by aliens.");
  show_film(run, "abduction");
}

void makeover(Run& run) {
  const std::string& name = some(run, "names");
  run.report_deed(fmt::format("now wishes to be known as {}.", name));
  run.hero.name = name;
  run.hero.female = !run.hero.female;
  run.say("You are now a {} called {}. It suits you.", run.hero.female ? "woman" : "man", name);
  show_film(run, "makeover");
}

void nickname(Run& run) {
  run.hero.nickname = some(run, "nicknames");
  run.say("Word gets about. People are calling you '{}'.", run.hero.nickname);
}

void madness(Run& run) {
  run.warn("{}", some(run, "madness"));
  afflict(run, Condition::hallucinating, 50 + run.die(100));
}

void windfall(Run& run) {
  const Money found = Money{50} * (run.power() + 2) + run.die(200);
  run.hero.cash += found;
  run.cheer("You are {} better off.", dollars(found));
  show_film(run, "windfall");
}

void collectors(Run& run) {
  if (run.bank.debt == 0)
    return run.say("Two debt collectors check your face against a list, and apologise.");
  send_collectors(run);
}

void sinkhole(Run& run) {
  run.report_deed(fmt::format("has been swallowed by the ground, {}.", whereabouts(run)));
  arrive_at(run, run.depth + run.die(2));
  run.warn("You land {}.", whereabouts(run));
  warn_if_too_deep(run);
  show_film(run, "sinkhole");
}

void clones(Run& run) {
  for (int left = run.die(2); left > 0; --left) send_in_clone(run, false);
  run.report_deed("has been seen in several places at once.");
  show_film(run, "clones");
}

void fluke(Run& run) {
  if (!run.dice.one_in(1000)) return quip(run);
  run.report_deed("has ended organised crime by accident.");
  win(run, "fluke");
}

constexpr std::array<void (*)(Run&), event_kinds> events{
    quip,      quip,     quip,     quip,    quip,     ambush,     ambush,   mishap, forget_a_skill,
    abduction, makeover, nickname, madness, windfall, collectors, sinkhole, clones, fluke};

}  // namespace

void random_event(Run& run) { stage_event(run, run.die(event_kinds) - 1); }

void stage_event(Run& run, int which) { events.at(which)(run); }

void send_collectors(Run& run) {
  for (int left = 3; left > 0; --left) summon(run, some_species(run, Nature::scum), run.at);
  run.warn("The bank has sent some people to discuss {}.", dollars(run.bank.debt));
  show_film(run, "collectors");
}

}  // namespace mudlark::dungeon
