#include "dungeon/input/character_creation.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/town/hotel.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int starting_stat = 12;
constexpr int starting_points = 100;
constexpr Money cash_for_a_point = 20;
constexpr std::size_t longest_name = 20;
constexpr std::array<int, 2> everyones_kit{1, 60};

/// Something that points buy.
struct Purchase {
  std::string_view name;
  int cost;
  int step;
  int min;
  int max;
  std::function<int&(Hero&)> value;
};

std::vector<Purchase> purchases() {
  std::vector<Purchase> all;
  all.reserve(all_stats.size() + all_talents.size() + 2);
  for (const Stat stat : all_stats)
    all.push_back({stat_names[stat], 10, 1, min_stat, max_stat,
                   [stat](Hero& hero) -> int& { return hero.stats[stat]; }});
  for (const Talent talent : all_talents) {
    Purchase one{talent_names[talent],
                 2,
                 5,
                 0,
                 500,
                 [talent](Hero& hero) -> int& { return hero.talents[talent]; }};
    if (talent == Talent::melee || talent == Talent::gun) one = {one.name, 1, 4, 0, 500, one.value};
    if (talent == Talent::stealth || talent == Talent::infravision)
      one = {one.name, 20, 1, 0, 9, one.value};
    all.push_back(one);
  }
  all.push_back({"hit die", 40, 1, 2, 50, [](Hero& hero) -> int& { return hero.hit_die; }});
  all.push_back({"experience needed, in tenths", 40, -1, 5, 30,
                 [](Hero& hero) -> int& { return hero.experience_factor; }});
  return all;
}

Hero new_hero(int quality, bool female, Class character_class) {
  Hero hero{.female = female,
            .quality = quality,
            .character_class = character_class,
            .body_weight = female ? 135 : 165,
            .experience_factor = 0};
  hero.stats.all.fill(starting_stat);
  for (const Origin& origin : {qualities.at(quality), hero.class_info().origin}) {
    for (const Stat stat : all_stats) hero.stats[stat] += origin.stats[stat];
    for (const Talent talent : all_talents) hero.talents[talent] += origin.talents[talent];
    hero.hit_die += origin.hit_die;
    hero.experience_factor += origin.experience_factor;
  }
  return hero;
}

/// The points that have come of selling things to below where the quality and class put them.
int points_raised(Hero hero) {
  Hero born = new_hero(hero.quality, hero.female, hero.character_class);
  int points = 0;
  for (const Purchase& purchase : purchases())
    points +=
        purchase.cost * std::max((purchase.value(born) - purchase.value(hero)) / purchase.step, 0);
  return points;
}

void give_starting_kit(Run& run) {
  Hero& hero = run.hero;
  const auto give = [&](int position) {
    Item item = make_item(run, run.data->stock_at(position), {0, 50, false});
    item.identified = true;
    item.is_second_hand = run.constants().kit_resale == 0;
    const std::optional<Slot> slot = item.slot();
    const std::size_t in_pack = add_to(run, hero.pack, std::move(item));
    if (slot && !hero.worn[*slot]) hero.worn[*slot] = take_from(hero.pack, in_pack, 1);
  };
  std::ranges::for_each(everyones_kit, give);
  std::ranges::for_each(hero.class_info().kit, give);
}

void start(Run& run, Hero hero) {
  hero.peak_stats = hero.stats;
  hero.health_rolls = {hero.hit_die};
  run.hero = std::move(hero);
  run.stage = Run::Stage::play;
  run.use_daily_dice(0);
  give_starting_kit(run);
  run.hero.health = run.hero.max_health();
  run.hero.resources = run.hero.max_resources();
  move_to_city(run, 0);
  learn_due_skills(run);
}

void ask_name(Run& run, const Hero& hero, int points) {
  Dialogue question{Dialogue::Kind::words,
                    fmt::format("Your name? Just Enter for {}.", run.player)};
  question.answer = [=](Run& answered, std::string_view name) {
    const bool is_plain = name.size() <= longest_name && std::ranges::all_of(name, [](char c) {
                            return is_letter(c) || c == ' ' || c == '-' || c == '\'';
                          });
    if (!is_plain) {
      answered.say_bad("A name is up to {} letters, spaces, hyphens and apostrophes.",
                       longest_name);
      return ask_name(answered, hero, points);
    }
    Hero named = hero;
    named.name = name.empty() ? answered.player : capitalised(name);
    named.cash += cash_for_a_point * points;
    start(answered, std::move(named));
  };
  question.body.line("It goes on the score list, and in due course on the stone.");
  question.on_escape = ask_quality;
  run.ask(std::move(question));
}

/// Health first, then what the class leans on, then some skill at arms.
void spend_automatically(Run& run, Hero hero, int points) {
  const Stat main_stat = hero.class_info().book ? hero.skill_stat() : Stat::strength;
  for (const Stat stat : {Stat::constitution, main_stat, Stat::constitution, Stat::dexterity,
                          Stat::strength, Stat::constitution, main_stat, Stat::dexterity}) {
    if (points < 10) break;
    points -= 10;
    ++hero.stats[stat];
  }
  const int drills = std::min(points / 2, 10);
  hero.talents[Talent::melee] += 4 * drills;
  hero.talents[hero.character_class == Class::soldier ? Talent::gun : Talent::melee] +=
      4 * (drills / 2);
  ask_name(run, hero, points - drills - drills / 2);
}

void ask_points(Run& run, const Hero& hero, int points) {
  Dialogue menu{
      .title = fmt::format("{} left. Letters buy, capitals sell.", counted(points, "point")),
      .on_escape = ask_quality,
      .subject = "Points"};
  menu.choices.push_back({'*', "Spend them for me", "",
                          [=](Run& chosen) { spend_automatically(chosen, hero, points); }});
  menu.choices.push_back({'.', "Done: take the rest in cash", dollars(cash_for_a_point * points),
                          [=](Run& chosen) { ask_name(chosen, hero, points); }});
  for (const Purchase& purchase : purchases()) {
    const auto trade = [=](int units) {
      return [=](Run& chosen) {
        Hero changed = hero;
        const int value = purchase.value(changed) += units * purchase.step;
        const bool is_too_far =
            units * purchase.step > 0 ? value > purchase.max : value < purchase.min;
        const int limit = chosen.constants().refund_limit;
        if (is_too_far) {
          chosen.say_bad("It goes no further.");
        } else if (points < units * purchase.cost) {
          chosen.say_bad("You have too few points for that.");
        } else if (points_raised(changed) > limit) {
          chosen.say_bad("You can sell only {} of what you were born with.",
                         counted(limit, "point"));
        } else {
          return ask_points(chosen, changed, points - units * purchase.cost);
        }
        ask_points(chosen, hero, points);
      };
    };
    Hero shown = hero;
    const char key = menu_letters.at((menu.choices.size() - 2) / 2);
    menu.choices.push_back({key,
                            fmt::format("{} {}", capitalised(purchase.name), purchase.value(shown)),
                            fmt::format("{:+} for {:>2}", purchase.step, purchase.cost), trade(1)});
    menu.choices.push_back({to_upper(key), "", "", trade(-1)});
  }
  run.ask(std::move(menu));
}

void ask_class(Run& run, int quality, bool female) {
  Dialogue menu{.title = "What do you do for a living?", .on_escape = ask_quality};
  for (const Class character_class : enumerators<Class, 9>()) {
    const Origin& origin = class_table[character_class].origin;
    menu.offer(std::string(origin.name), std::string(origin.pitch), [=](Run& chosen) {
      ask_points(chosen, new_hero(quality, female, character_class), starting_points);
    });
  }
  menu.body.line("A Wrestler or a Ninja is the kindest start.");
  run.ask(std::move(menu));
}

void ask_sex(Run& run, int quality) {
  Dialogue menu{.title = "And you are?", .on_escape = ask_quality};
  menu.choices.push_back(
      {'f', "Female", "", [=](Run& chosen) { ask_class(chosen, quality, true); }});
  menu.choices.push_back(
      {'m', "Male", "", [=](Run& chosen) { ask_class(chosen, quality, false); }});
  run.ask(std::move(menu));
}

}  // namespace

void ask_quality(Run& run) {
  Dialogue menu{.title = "What is your best quality?",
                .on_escape = [](Run& chosen) { chosen.wants_to_leave = true; }};
  menu.body.line(fmt::format("Eight cities, eight bosses, {} days. Somebody has to.",
                             run.constants().last_day - 1));
  if (run.daily) menu.body.line("This is the daily run. Your one try begins with your name.");
  for (int quality = 0; quality < std::ssize(qualities); ++quality)
    menu.offer(std::string(qualities.at(quality).name), std::string(qualities.at(quality).pitch),
               [quality](Run& chosen) { ask_sex(chosen, quality); });
  run.ask(std::move(menu));
}

}  // namespace mudlark::dungeon
