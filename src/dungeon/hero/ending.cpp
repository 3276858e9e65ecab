#include "dungeon/hero/ending.hpp"

#include "dungeon/hero/films.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Money score_per_depth = 100;
constexpr Money score_per_win = 1'000'000;
constexpr Money score_per_day_left = 1000;

}  // namespace

Money score_of(const Run& run) {
  const Money earned = Money{10} * run.hero.peak_experience / run.hero.experience_factor +
                       score_per_depth * (run.deepest + cities.at(run.city).power) - run.bank.debt;
  const Money days_left = run.wins > 0 ? std::max(run.constants().last_day - run.day_won, 0) : 0;
  return earned + score_per_win * run.wins + score_per_day_left * days_left;
}

std::string describe_location(const Run& run) {
  const std::string_view city = cities.at(run.city).name;
  return run.in_town() ? fmt::format("in {}", city)
                       : fmt::format("{} m under {}", metres_per_depth * run.depth, city);
}

std::string describe_fate(const Run& run) { return run.fate + ", " + describe_location(run); }

void end_run(Run& run, std::string fate) {
  if (run.is_over()) return;
  run.fate = std::move(fate);
  run.report_news(
      fmt::format("is no longer with us. {}, at level {}.", describe_fate(run), run.hero.level));
  run.dialogues.clear();
  run.stage = Run::Stage::over;
  run.is_disturbed = true;
}

void beat_boss(Run& run, const Species& boss) {
  run.boss_beaten = true;
  run.report_news(fmt::format("has put {} out of business, on day {}.", boss.the(), run.day()));
  if (run.city == last_city) return win(run, "victory");
  run.say_good("{} is free of the mob. The hotel will now sell you a bus ticket.",
               cities.at(run.city).name);
}

void win(Run& run, std::string_view film) {
  if (run.wins++ == 0) run.day_won = run.day();
  Dialogue credits{Dialogue::Kind::page, "You have won"};
  for (const std::string& line : run.data->words("victory")) credits.body.line(line);
  credits.body.line().line(style::notice,
                           "Retire with Q when you like. Until then, someone will want his job.");
  run.ask(std::move(credits));
  show_film(run, film);
  run.say_good("You have won.");
}

}  // namespace mudlark::dungeon
