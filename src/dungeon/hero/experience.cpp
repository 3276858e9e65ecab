#include "dungeon/hero/experience.hpp"

#include "dungeon/hero/health.hpp"
#include "dungeon/hero/skills.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int max_experience = 99'999'999;
constexpr std::array<int, highest_level - 1> thresholds{
    10,     20,     40,     80,     140,    220,    290,    370,   500,   600,    800,
    1100,   1500,   2000,   2600,   3300,   4100,   5000,   6000,  7200,  8800,   11200,
    14400,  19200,  24400,  30000,  36000,  42400,  49000,  64000, 81000, 100000, 121000,
    144000, 169000, 196000, 225000, 256000, 300000, 400000, 750000};

void level_up(Run& run) {
  Hero& hero = run.hero;
  const int before = hero.level;
  while (hero.level < highest_level && hero.experience >= experience_to_leave(hero, hero.level)) {
    const int health = hero.max_health();
    const int resources = hero.max_resources();
    if (++hero.level > std::ssize(hero.health_rolls)) {
      hero.health_rolls.push_back(run.roll_die(hero.hit_die));
      if (hero.level < highest_level)
        hero.experience -= std::max(hero.experience - experience_to_leave(hero, hero.level), 0) / 2;
      if (hero.level % 10 == 0) run.report_news(fmt::format("has reached level {}.", hero.level));
    }
    hero.health += hero.max_health() - health;
    hero.resources += hero.max_resources() - resources;
  }
  hero.peak_experience = std::max(hero.peak_experience, hero.experience);
  if (hero.level == before) return;
  run.say_good("You are now level {}.", hero.level);
  learn_due_skills(run);
}

}  // namespace

int experience_to_leave(const Hero& hero, int level) {
  return thresholds.at(level - 1) * hero.experience_factor / 10;
}

int progress_of(const Hero& hero) {
  if (hero.level == highest_level) return 0;
  const int floor = hero.level > 1 ? experience_to_leave(hero, hero.level - 1) : 0;
  return 100 * (hero.experience - floor) / (experience_to_leave(hero, hero.level) - floor);
}

void gain_experience(Run& run, std::int64_t thousandths) {
  Hero& hero = run.hero;
  if (run.is_over()) return;
  thousandths += hero.experience_part;
  hero.experience_part = static_cast<int>(thousandths % experience_point);
  hero.experience = static_cast<int>(
      std::min<std::int64_t>(hero.experience + thousandths / experience_point, max_experience));
  level_up(run);
}

void lose_experience(Run& run, int points) {
  Hero& hero = run.hero;
  const int before = hero.level;
  hero.experience = std::max(hero.experience - points, 0);
  while (hero.level > 1 && hero.experience < experience_to_leave(hero, hero.level - 1))
    --hero.level;
  if (hero.level < before) run.say_bad("You slip back to level {}.", hero.level);
  cap_vitals(hero);
}

bool restore_experience(Run& run) {
  if (run.hero.experience >= run.hero.peak_experience) return false;
  run.say_good("It all comes back to you.");
  run.hero.experience = run.hero.peak_experience;
  level_up(run);
  return true;
}

}  // namespace mudlark::dungeon
