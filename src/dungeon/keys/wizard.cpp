#include "dungeon/keys/wizard.hpp"

#include "base/strings.hpp"
#include "dungeon/items/making.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/items/pack.hpp"
#include "dungeon/map/arrival.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/rules/events.hpp"
#include "dungeon/rules/experience.hpp"
#include "dungeon/rules/health.hpp"
#include "dungeon/town/hotel.hpp"

namespace mudlark::dungeon {
namespace {

void mend_everything(Run& run, std::string_view) {
  Hero& hero = run.hero;
  for (const Condition condition : all_conditions) {
    if (!is_welcome(condition)) cure(run, condition);
  }
  hero.stats = hero.peak_stats;
  hero.injuries = {};
  hero.diseases = 0;
  restore_experience(run);
  hero.food = belly::full;
  hero.health = hero.most_health();
  hero.resources = hero.most_resources();
}

void empower(Run& run, std::string_view) {
  run.hero.peak_stats.all.fill(most_stat);
  run.hero.extra_health = 5000;
  run.hero.talents[Talent::melee] = run.hero.talents[Talent::gun] = 1000;
  mend_everything(run, {});
}

void identify_everything(Run& run, std::string_view) {
  for (Item& item : run.hero.pack) identify(run, item);
  for (std::optional<Item>& item : run.hero.worn.all) {
    if (item) identify(run, *item);
  }
}

void show_level(Run& run, std::string_view) {
  for (Square& square : run.level.squares) {
    if (square.ground == Ground::secret_door) square.become(Ground::shut_door);
    square.set(Mark::revealed);
  }
  run.level.each([&](Point at) {
    if (run.level[at].is_passable())
      run.level.each_near(at, 1, [&](Point near) { run.level[near].set(Mark::known); });
  });
  for (auto& [at, find] : run.level.finds) find.is_seen = true;
}

void join_boss(Run& run, std::string_view) {
  const Monster* boss = run.level.quarry();
  if (!boss) return run.say("No boss is on this level.");
  run.at = vacant_near(run, boss->at, 1).value_or(run.at);
}

template <class Records>
const auto* named(Run& run, const Records& records, std::string_view words) {
  const auto found = std::ranges::find_if(records, [&](const auto& record) {
    return lowered(record.name).find(lowered(words)) != std::string::npos;
  });
  if (found == records.end()) run.say("No name has '{}' in it.", words);
  return found == records.end() ? nullptr : &*found;
}

void conjure_item(Run& run, std::string_view words) {
  if (const boss::Object* record = named(run, run.data->objects, words))
    set_down(run, run.at, {make_item(run.dice, *record, Luck::at_power(run.power()))});
  pick_up(run, true);
}

void conjure_monster(Run& run, std::string_view words) {
  if (const Species* species = named(run, run.data->species, words)) summon(run, *species, run.at);
}

template <int Least, int Most, void (*Act)(Run&, int)>
void numbered(Run& run, std::string_view words) {
  const std::optional<int> number = parse_int(words);
  number >= Least&& number <= Most ? Act(run, *number)
                                   : run.say("That takes a number from {} to {}.", Least, Most);
}

void reach_level(Run& run, int level) {
  while (run.hero.level < level && !run.is_over())
    gain_experience(run, std::int64_t{1000} *
                             (experience_to_leave(run.hero, run.hero.level) - run.hero.experience));
}

void go_to_city(Run& run, int number) { move_to_city(run, number - 1); }
void stage_numbered_event(Run& run, int number) { stage_event(run, number - 1); }
void set_cash(Run& run, int cash) { run.hero.cash = cash; }

struct Power {
  std::string_view name;
  std::string_view question;
  void (*act)(Run&, std::string_view answer);
};

constexpr auto powers = std::to_array<Power>({
    {"Heal and feed", "", mend_everything},
    {"Become mighty", "", empower},
    {"Identify everything", "", identify_everything},
    {"Show the level", "", show_level},
    {"Go to the boss", "", join_boss},
    {"Go to a depth", "Which depth, in levels?", numbered<0, 50, arrive_at>},
    {"Go to a city", "Which city, from 1 to 8?", numbered<1, 8, go_to_city>},
    {"Rise to a level", "Which level?", numbered<1, highest_level, reach_level>},
    {"Set cash", "How much?", numbered<0, 1'000'000'000, set_cash>},
    {"Make an item", "Part of its name?", conjure_item},
    {"Summon a monster", "Part of its name?", conjure_monster},
    {"Stage an event", "Which, from 1 to 18?", numbered<1, event_kinds, stage_numbered_event>},
});

void wield(Run& run, const Power& power, std::string_view answer) {
  ++run.wizardry;
  run.reports.push_back(
      {Report::Kind::wizardry, fmt::format("{} {}", lowered(power.name), answer)});
  run.say("Wizard: {}.", lowered(power.name));
  power.act(run, answer);
  look_around(run);
}

}  // namespace

void offer_wizardry(Run& run) {
  if (!run.is_staff) return run.say("Wizard mode is for staff.");
  Dialogue menu{.title = "Wizard mode. Each use is logged, and marks the score."};
  for (const Power& power : powers) {
    menu.offer(std::string(power.name), "", [power](Run& chosen) {
      if (power.question.empty()) return wield(chosen, power, {});
      chosen.ask({.kind = Dialogue::Kind::words,
                  .title = std::string(power.question),
                  .answer = [power](Run& answered, std::string_view words) {
                    wield(answered, power, words);
                  }});
    });
  }
  run.ask(std::move(menu));
}

}  // namespace mudlark::dungeon
