#include "dungeon/town/training.hpp"

#include <variant>

#include "base/strings.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/town/clock.hpp"
#include "dungeon/town/payment.hpp"
#include "dungeon/town/trade.hpp"

namespace mudlark::dungeon {
namespace {

enum class Extra : std::uint8_t { health, resources, change_of_sex };
using Course = std::variant<Stat, Talent, Extra>;

const std::vector<Course>& courses_at(Building store) {
  static const EnumArray<Building, std::vector<Course>, all_stores.size()> courses{{{
      {},
      {Talent::stealth, Talent::perception, Stat::constitution},
      {Talent::melee, Talent::gun, Stat::strength},
      {Talent::save, Extra::resources, Stat::wisdom},
      {Extra::health, Talent::infravision, Stat::charisma, Extra::change_of_sex},
      {Talent::device, Extra::resources, Stat::intelligence},
      {},
      {},
      {},
      {},
      {Talent::disarm, Extra::resources, Stat::dexterity},
  }}};
  return courses[store];
}

struct Lesson {
  std::string label;
  Money fee = 0;  ///< 0 if there is nothing to gain.
  Action benefit;
};

Lesson lesson_in(const Hero& hero, Stat stat) {
  const Money now = hero.peak_stats[stat];
  return {fmt::format("{} +1, from {}", capitalised(stat_names[stat]), now),
          now < max_stat ? 20 * now * now : 0, [stat](Run& run) { change_stat(run, stat, 1); }};
}

Lesson lesson_in(const Hero& hero, Talent talent) {
  const Money now = hero.talents[talent];
  const bool is_fine = talent == Talent::stealth || talent == Talent::infravision;
  const Money fee = is_fine ? 500 * (now + 1) : 10 * std::max<Money>(now, 10);
  return {fmt::format("{} +{}, from {}", capitalised(talent_names[talent]),
                      is_fine ? "1" : "6 to 10", now),
          is_fine && now >= 9 ? 0 : fee, [=](Run& run) {
            run.hero.talents[talent] += is_fine ? 1 : 5 + run.roll_die(5);
            run.say_good("Your {} is now {}.", talent_names[talent], run.hero.talents[talent]);
          }};
}

Lesson lesson_in(const Hero& hero, Extra extra) {
  if (extra == Extra::health)
    return {"Health +2 to 5", Money{200} + Money{40} * std::max(hero.extra_health, 0),
            [](Run& run) {
              run.hero.extra_health += 1 + run.roll_die(4);
              run.say_good("They hit you with trays until it stops working.");
            }};
  if (extra == Extra::resources)
    return {"Resources +1 to 3",
            hero.class_info().book ? Money{300} + Money{100} * hero.extra_resources : 0,
            [](Run& run) {
              run.hero.extra_resources += run.roll_die(3);
              run.say_good("You learn to do more with less sleep.");
            }};
  return {"A change of sex", 500, [](Run& run) {
            run.hero.female = !run.hero.female;
            run.say("You leave as a {}, with a free drink.", run.hero.female ? "woman" : "man");
          }};
}

}  // namespace

bool has_trainer(Building store) { return !courses_at(store).empty(); }

Dialogue training(const Run& run, Building store) {
  Dialogue menu = shop_menu(run, "Training takes four hours");
  if (!run.visit.trades.empty()) menu.body.line("A lesson makes your trades final.");
  for (std::size_t place = 0; const Course& course : courses_at(store)) {
    const char key = menu_letters.at(place++);
    const Lesson lesson =
        std::visit([&](auto subject) { return lesson_in(run.hero, subject); }, course);
    if (lesson.fee == 0) continue;
    const Action attend = [lesson](Run& chosen) {
      if (!pay(chosen, lesson.fee)) return;
      settle_trades(chosen);
      lesson.benefit(chosen);
      pass_time_indoors(chosen, 4 * turns_in_an_hour);
      if (chosen.is_night()) chosen.dialogues.clear();
    };
    menu.choices.push_back({key, lesson.label, dollars(lesson.fee), attend});
  }
  return menu;
}

}  // namespace mudlark::dungeon
