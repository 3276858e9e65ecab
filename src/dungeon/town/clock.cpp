#include "dungeon/town/clock.hpp"

#include "dungeon/rules/health.hpp"
#include "dungeon/town/bank.hpp"
#include "dungeon/town/stock.hpp"

namespace mudlark::dungeon {
namespace {

void strike_the_hour(Run& run) {
  const int hour = run.hour();
  if (hour == 0 || hour == 8 || hour == 12) turn_over_stock(run);
  if (hour == 0) charge_interest(run.bank);
  if (hour == 0 && run.day() == last_day && run.wins == 0)
    run.warn("Day {} begins. The Boss has left the country.", last_day);
  if (run.in_town() && hour == 6)
    run.mention(Tone::plain, "The sun comes up, and the shutters with it.");
  if (run.in_town() && hour == 18) run.mention(Tone::plain, "Night falls, and the stores shut.");
}

}  // namespace

void pass_time(Run& run, int turns) {
  while (turns > 0) {
    const int stretch = std::min(turns, turns_in_an_hour - run.turn % turns_in_an_hour);
    run.turn += stretch;
    turns -= stretch;
    if (run.turn % turns_in_an_hour == 0) strike_the_hour(run);
  }
}

void while_away(Run& run, int turns) {
  pass_time(run, turns);
  for (const Condition condition : all_conditions) {
    int& left = run.hero.conditions[condition];
    if (left <= turns) {
      cure(run, condition);
    } else {
      left -= turns;
    }
  }
}

int turns_until(const Run& run, int hour) {
  return (hour * turns_in_an_hour - run.turn % turns_in_a_day + turns_in_a_day - 1) %
             turns_in_a_day +
         1;
}

}  // namespace mudlark::dungeon
