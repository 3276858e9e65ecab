#include "dungeon/town/clock.hpp"

#include "dungeon/hero/health.hpp"
#include "dungeon/town/bank.hpp"
#include "dungeon/town/stock.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int morning_delivery_hour = 8;
constexpr int noon_delivery_hour = 12;

void on_new_hour(Run& run) {
  const int hour = run.hour();
  if (hour == 0 || hour == morning_delivery_hour || hour == noon_delivery_hour)
    turn_over_stock(run);
  if (hour == 0) charge_interest(run.bank);
  if (hour == 0 && run.day() == run.constants().last_day && run.wins == 0)
    run.say_bad("Day {} begins. The Boss has left the country.", run.constants().last_day);
  if (run.in_town() && hour == sunrise_hour)
    run.say_quietly(Tone::plain, "The sun comes up, and the shutters with it.");
  if (run.in_town() && hour == sunset_hour)
    run.say_quietly(Tone::plain, "Night falls, and the stores shut.");
}

}  // namespace

void pass_time(Run& run, int turns) {
  while (turns > 0) {
    const int stretch = std::min(turns, turns_in_an_hour - run.turn % turns_in_an_hour);
    run.turn += stretch;
    turns -= stretch;
    if (run.turn % turns_in_an_hour == 0) on_new_hour(run);
  }
}

void pass_time_indoors(Run& run, int turns) {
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
