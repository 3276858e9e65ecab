#include "dungeon/bot/navigator.hpp"

#include "dungeon/bot/supplies.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int turns_on_a_level = 1200;
constexpr int turns_to_judge_a_level = 400;
constexpr int min_turns_between_trips = 2500;
constexpr int longest_climb = 12;
/// Monsters are no worse beyond this.
constexpr int greatest_danger = 52;
constexpr int level_for_the_last_boss = 41;

/// The greatest power at which a hero has any business to be. A frail one hangs back.
int limit_for(const Sheet& sheet) {
  constexpr int sturdy_health_a_level = 11;
  const int level =
      std::min(sheet.level, (sheet.level + sheet.max_health / sturdy_health_a_level + 1) / 2);
  return 1 + level * 5 / 4;
}

}  // namespace

void Navigator::judge_level() {
  if (before_.depth == 0) return;
  const int power = std::min(before_.power, greatest_danger);
  if (lowest_health_ < 35) {
    ambition_ = std::min(ambition_, std::max(power - 1, ambition_ - 2));
  } else if (before_.turn - arrived_ >= turns_to_judge_a_level && lowest_health_ >= 55) {
    ambition_ = std::max(ambition_, power + (lowest_health_ >= 75 ? 3 : 1));
  }
}

void Navigator::update(const Observer& seen, const Sheet& sheet) {
  if (sheet.depth != before_.depth || sheet.city != before_.city) {
    judge_level();
    arrived_ = sheet.turn;
    lowest_health_ = 100;
    is_explored_ = false;
  }
  if (sheet.depth == 0) {
    left_town_ = sheet.turn;
    is_going_home_ = false;
  } else if (!is_going_home_ && (sheet.turn >= next_review_ || sheet.boss_beaten)) {
    next_review_ = sheet.turn + 100;
    is_going_home_ = needs_town(seen, sheet);
  }
  lowest_health_ = std::min(lowest_health_, 100 * sheet.health / sheet.max_health);
  is_explored_ = is_explored_ || seen.was_told("seen all there is");
  before_ = sheet;
}

int Navigator::wanted_depth(const Sheet& sheet) const {
  const int power = std::min(ambition_, limit_for(sheet));
  const int depth = power - (sheet.power - sheet.depth);
  const int power_of_bottom = sheet.power - sheet.depth + sheet.bottom;
  if (power >= greatest_danger && sheet.level >= level_for_the_last_boss) return sheet.bottom;
  // A boss is worse than the rest of its level.
  const bool is_ready = depth > sheet.bottom && limit_for(sheet) >= power_of_bottom + 4;
  return is_ready ? sheet.bottom : std::clamp(depth, 1, sheet.bottom - 1);
}

bool Navigator::needs_town(const Observer& seen, const Sheet& sheet) const {
  const Supplies supplies(seen, sheet);
  if (sheet.boss_beaten) return sheet.cash >= 100;
  if (sheet.cash >= 30 && (supplies.stock_of(Purpose::food) < 3 ||
                           supplies.stock_of(Purpose::light) < 4 + sheet.depth / 5))
    return true;
  if (sheet.depth > longest_climb && supplies.stock_of(Purpose::recall) == 0) return false;
  const bool has_no_way_out =
      supplies.stock_of(Purpose::blink) + supplies.stock_of(Purpose::teleport) < 2;
  const int away = sheet.turn - left_town_;
  if (has_no_way_out && sheet.cash >= 400 && away >= min_turns_between_trips / 3) return true;
  if (away < min_turns_between_trips) return false;
  const bool is_weakened =
      sheet.needs_hospital ||
      sheet.drained.has_any({Stat::strength, Stat::dexterity, Stat::constitution});
  return (is_weakened && sheet.cash >= 1000) || away >= 2 * min_turns_between_trips;
}

bool Navigator::is_hunting(const Sheet& sheet) const {
  const int wanted = wanted_depth(sheet);
  const bool is_about_right =
      sheet.depth == wanted || (std::abs(sheet.depth - wanted) == 1 &&
                                sheet.depth != sheet.bottom && wanted != sheet.bottom);
  return sheet.depth > 0 && !is_going_home_ && is_about_right && !is_explored_ &&
         sheet.turn - arrived_ < turns_on_a_level;
}

Plan Navigator::move_on(const Observer& seen, const Sheet& sheet) {
  const int wanted = wanted_depth(sheet);
  if (sheet.is(Condition::recalled)) return Plan::command("rest");
  const bool saves_a_walk = sheet.depth == 0
                                ? sheet.deepest > 2 && sheet.deepest <= wanted + 1 &&
                                      (sheet.deepest < sheet.bottom || wanted == sheet.bottom)
                                : is_going_home_ && sheet.depth > 2;
  if (saves_a_walk) {
    if (const auto recall = Supplies(seen, sheet).means_to(Purpose::recall)) return recall->plan;
  }
  if (sheet.depth == 0) return Plan::command("down");
  if (is_going_home_) return Plan::command("up");
  if (sheet.depth == sheet.bottom && wanted == sheet.bottom && !sheet.boss_beaten &&
      sheet.turn - arrived_ < 3 * turns_on_a_level)
    return Plan::command("go", {"Follow the cigar smoke"});
  if (is_hunting(sheet)) return Plan::command("explore");
  const bool expects_to_deepen = lowest_health_ >= 55 && sheet.power < limit_for(sheet) &&
                                 sheet.depth <= wanted + 1 && sheet.depth + 1 < sheet.bottom;
  const bool goes_down =
      sheet.depth < wanted || expects_to_deepen || (sheet.depth == 1 && sheet.level > 2);
  return Plan::command(goes_down && sheet.depth < sheet.bottom ? "down" : "up");
}

}  // namespace mudlark::dungeon
