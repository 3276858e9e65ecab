#include "dungeon/input/wizard.hpp"

#include "base/strings.hpp"
#include "dungeon/effects/random_events.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/town/hotel.hpp"

namespace mudlark::dungeon {
namespace {

void heal_and_feed(Run& run, std::string_view) {
  Hero& hero = run.hero;
  for (const Condition condition : all_conditions) {
    if (!is_beneficial(condition)) cure(run, condition);
  }
  hero.stats = hero.peak_stats;
  hero.injuries = {};
  hero.diseases = 0;
  restore_experience(run);
  hero.food = run.constants().food_full;
  hero.health = hero.max_health();
  hero.resources = hero.max_resources();
}

void empower(Run& run, std::string_view) {
  run.hero.peak_stats.all.fill(max_stat);
  run.hero.extra_health = 5000;
  run.hero.talents[Talent::melee] = run.hero.talents[Talent::gun] = 1000;
  heal_and_feed(run, {});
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
  for (auto& [at, floor_item] : run.level.floor_items) floor_item.is_seen = true;
}

void go_to_boss(Run& run, std::string_view) {
  const Monster* boss = run.level.city_boss();
  if (!boss) return run.say("No boss is on this level.");
  run.at = vacant_near(run, boss->at, 1).value_or(run.at);
}

template <class Records>
const auto* named(Run& run, const Records& records, std::string_view words) {
  const auto found = std::ranges::find_if(
      records, [&](const auto& record) { return icontains(record.name, words); });
  if (found == records.end()) run.say("No name has '{}' in it.", words);
  return found == records.end() ? nullptr : &*found;
}

void create_named_item(Run& run, std::string_view words) {
  if (const boss::Object* record = named(run, run.data->objects, words))
    place_item(run, run.at,
               {make_item(run, *record, MagicOdds::at_power(run.constants(), run.power()))});
  pick_up(run, true);
}

void summon_named_monster(Run& run, std::string_view words) {
  if (const Species* species = named(run, run.data->species, words)) summon(run, *species, run.at);
}

template <int Min, int Max, void (*Act)(Run&, int)>
void numbered(Run& run, std::string_view words) {
  const std::optional<int> number = parse_int(words);
  if (!number || *number < Min || *number > Max)
    return run.say("That takes a number from {} to {}.", Min, Max);
  Act(run, *number);
}

void reach_level(Run& run, int level) {
  while (run.hero.level < level && !run.is_over())
    gain_experience(run, experience_point *
                             (experience_to_leave(run.hero, run.hero.level) - run.hero.experience));
}

void go_to_city(Run& run, int number) { move_to_city(run, number - 1); }
void trigger_numbered_event(Run& run, int number) { trigger_event(run, number - 1); }
void set_cash(Run& run, int cash) { run.hero.cash = cash; }

struct WizardCommand {
  std::string_view name;
  std::string_view question;
  void (*act)(Run&, std::string_view answer);
};

constexpr auto wizard_commands = std::to_array<WizardCommand>({
    {.name = "Heal and feed", .act = heal_and_feed},
    {.name = "Become mighty", .act = empower},
    {.name = "Identify everything", .act = identify_everything},
    {.name = "Show the level", .act = show_level},
    {.name = "Go to the boss", .act = go_to_boss},
    {.name = "Go to a depth",
     .question = "Which depth, in levels?",
     .act = numbered<0, 50, go_to_depth>},
    {.name = "Go to a city",
     .question = "Which city, from 1 to 8?",
     .act = numbered<1, 8, go_to_city>},
    {.name = "Rise to a level",
     .question = "Which level?",
     .act = numbered<1, highest_level, reach_level>},
    {.name = "Set cash", .question = "How much?", .act = numbered<0, 1'000'000'000, set_cash>},
    {.name = "Make an item", .question = "Part of its name?", .act = create_named_item},
    {.name = "Summon a monster", .question = "Part of its name?", .act = summon_named_monster},
    {.name = "Stage an event",
     .question = "Which, from 1 to 18?",
     .act = numbered<1, event_kinds, trigger_numbered_event>},
});

void use_wizard_command(Run& run, const WizardCommand& command, std::string_view answer) {
  ++run.wizard_uses;
  run.notices.push_back(
      {Notice::Kind::wizard_use, fmt::format("{} {}", lowered(command.name), answer)});
  run.say("Wizard: {}.", lowered(command.name));
  command.act(run, answer);
  update_field_of_view(run);
}

}  // namespace

void open_wizard_menu(Run& run) {
  if (!run.is_staff) return run.say("Wizard mode is for staff.");
  Dialogue menu{.title = "Wizard mode. Each use is logged, and marks the score."};
  for (const WizardCommand& command : wizard_commands) {
    menu.offer(std::string(command.name), "", [command](Run& chosen) {
      if (command.question.empty()) return use_wizard_command(chosen, command, {});
      chosen.ask({.kind = Dialogue::Kind::words,
                  .title = std::string(command.question),
                  .answer = [command](Run& answered, std::string_view words) {
                    use_wizard_command(answered, command, words);
                  }});
    });
  }
  run.ask(std::move(menu));
}

}  // namespace mudlark::dungeon
