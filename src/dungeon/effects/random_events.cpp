#include "dungeon/effects/random_events.hpp"

#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/hero/films.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

const std::string& random_line(Run& run, std::string_view section) {
  return run.dice.pick(run.data->words(section));
}

void quip(Run& run) { run.say("{}", random_line(run, "quips")); }

void ambush(Run& run) {
  if (summon_some(run, run.dice.between(2, 4)))
    run.say_bad("It is an ambush, and they have been rehearsing.");
}

/// It never kills: nobody should lose a run to a joke.
void mishap(Run& run) {
  run.say_bad("{}", random_line(run, "injuries"));
  hurt(run, std::min(run.roll_die(run.hero.max_health() / 4), run.hero.health), "bad luck");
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
  run.say_bad("You have been put back together in a slightly different order.");
  run.report_news("claims to have been borrowed by aliens.");
  show_film(run, "abduction");
}

void makeover(Run& run) {
  const std::string& name = random_line(run, "names");
  run.report_news(fmt::format("now wishes to be known as {}.", name));
  run.hero.name = name;
  run.hero.female = !run.hero.female;
  run.say("You are now a {} called {}. It suits you.", run.hero.female ? "woman" : "man", name);
  show_film(run, "makeover");
}

void nickname(Run& run) {
  run.hero.nickname = random_line(run, "nicknames");
  run.say("Word gets about. People are calling you '{}'.", run.hero.nickname);
}

void madness(Run& run) {
  run.say_bad("{}", random_line(run, "madness"));
  add_condition(run, Condition::hallucinating, 50 + run.roll_die(100));
}

void windfall(Run& run) {
  const Money found = Money{50} * (run.power() + 2) + run.roll_die(200);
  run.hero.cash += found;
  run.say_good("You are {} better off.", dollars(found));
  show_film(run, "windfall");
}

void collectors(Run& run) {
  if (run.bank.debt == 0)
    return run.say("Two debt collectors check your face against a list, and apologise.");
  send_collectors(run);
}

void sinkhole(Run& run) {
  run.report_news(fmt::format("has been swallowed by the ground, {}.", describe_location(run)));
  go_to_depth(run, run.depth + run.roll_die(2));
  run.say_bad("You land {}.", describe_location(run));
  warn_if_too_deep(run);
  show_film(run, "sinkhole");
}

void clones(Run& run) {
  for (int left = run.roll_die(2); left > 0; --left) send_in_clone(run, false);
  run.report_news("has been seen in several places at once.");
  show_film(run, "clones");
}

void fluke(Run& run) {
  if (!run.dice.one_in(1000)) return quip(run);
  run.report_news("has ended organised crime by accident.");
  win(run, "fluke");
}

constexpr std::array<void (*)(Run&), event_kinds> event_table{
    quip,      quip,     quip,     quip,    quip,     ambush,     ambush,   mishap, forget_a_skill,
    abduction, makeover, nickname, madness, windfall, collectors, sinkhole, clones, fluke};

}  // namespace

void random_event(Run& run) { trigger_event(run, run.roll_die(event_kinds) - 1); }

void trigger_event(Run& run, int which) { event_table.at(which)(run); }

void send_collectors(Run& run) {
  for (int left = 3; left > 0; --left) summon(run, random_species(run, Nature::scum), run.at);
  run.say_bad("The bank has sent some people to discuss {}.", dollars(run.bank.debt));
  show_film(run, "collectors");
}

}  // namespace mudlark::dungeon
