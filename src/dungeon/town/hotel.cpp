#include "dungeon/town/hotel.hpp"

#include "base/article.hpp"
#include "base/strings.hpp"
#include "dungeon/hero/films.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/town/bank.hpp"
#include "dungeon/town/clock.hpp"
#include "dungeon/town/payment.hpp"
#include "dungeon/town/stock.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int min_food_for_the_bus = 2200;
constexpr int food_used_on_the_bus = 2000;
constexpr int bus_turns = 10'000;
constexpr int shift_hours = 8;

constexpr Money bus_fare = 50;
constexpr std::array<Money, 9> hourly_wages{3, 5, 7, 9, 11, 15, 25, 40, 90};

void eat_meal(Run& run) {
  run.hero.food = std::max(run.hero.food, run.constants().food_full);
  run.say("It is brown, and there is plenty of it.");
}

void nap(Run& run) {
  pass_time_indoors(run, 2 * turns_in_an_hour);
  heal(run, run.hero.max_health() / 2 + 1);
  run.say("You doze in the lobby until {}.", time_of_day(run));
}

void take_suite(Run& run) {
  sleep_the_night(run);
  eat_meal(run);
}

void take_mud_bath(Run& run) {
  pass_time_indoors(run, turns_in_an_hour);
  run.say("You are lowered into mud, and later found.");
  for (const Stat stat : all_stats) restore_stat(run, stat);
  heal(run, run.hero.max_health());
}

void take_bus(Run& run) {
  if (!run.boss_beaten)
    return run.say("No buses run while {} is in business, 500 m down.",
                   run.data->boss_of(run.city).the());
  if (is_banned_from_the_bus(run.bank))
    return run.say_bad("The bank has had a word with the driver.");
  if (run.hero.food < min_food_for_the_bus)
    return run.say("It is a long ride with no stops. Eat first.");
  if (!pay(run, bus_fare)) return;
  run.hero.food -= food_used_on_the_bus;
  pass_time_indoors(run, bus_turns);
  run.dialogues.clear();
  move_to_city(run, run.city + 1);
  run.report_news(fmt::format("has stepped off the bus in {}.", cities.at(run.city).name));
  show_film(run, "bus");
}

Dialogue jobs(const Run& run) {
  Dialogue menu = shop_menu(run, "Eight hours' work");
  for (int job = 0; job < std::min<int>(run.hero.level / 4 + 2, hourly_wages.size()); ++job) {
    const Money wages = shift_hours * hourly_wages.at(job);
    const std::string& title = run.data->word("jobs", job);
    menu.offer(capitalised(title), dollars(wages), [=](Run& chosen) {
      if (chosen.is_night()) return chosen.say("They hire by day.");
      pass_time_indoors(chosen, shift_hours * turns_in_an_hour);
      chosen.hero.cash += wages;
      chosen.say("You put in a shift as {}, and are paid {}.", with_article(title), dollars(wages));
    });
  }
  return menu;
}

}  // namespace

Dialogue hotel(const Run& run) {
  Dialogue menu = shop_menu(run, "The hotel");
  const auto offer = [&](std::string label, Money price, void (*service)(Run&)) {
    menu.offer(std::move(label), dollars(price), [=](Run& chosen) {
      if (pay(chosen, price)) service(chosen);
    });
  };
  offer("A meal", 5, eat_meal);
  offer("A nap, of two hours", 2, nap);
  offer("A room, until 08:00", 20, sleep_the_night);
  offer("The suite, with breakfast", 50, take_suite);
  offer("A mud bath, which restores stats", 500, take_mud_bath);
  menu.offer("Look for work", "", [](Run& chosen) { chosen.open(jobs); });
  if (run.city < last_city)
    menu.offer(fmt::format("The bus to {}, one way", cities.at(run.city + 1).name),
               dollars(bus_fare), take_bus);
  return menu;
}

void sleep_the_night(Run& run) {
  pass_time_indoors(run, turns_until(run, waking_hour));
  run.hero.health = run.hero.max_health();
  run.hero.resources = run.hero.max_resources();
  run.say_good("You wake on day {}, in one piece.", run.day());
}

void move_to_city(Run& run, int city) {
  run.city = city;
  run.deepest = 0;
  run.boss_beaten = false;
  run.use_daily_dice(1 + city);
  restock(run);
  go_to_depth(run, 0);
  run.say("{}", run.data->word("arrivals", city));
  run.say("{} runs this town, from {} m down.", run.data->boss_of(city).the(),
          metres_per_depth * cities.at(city).deepest);
}

}  // namespace mudlark::dungeon
