#include "asylum/rules.hpp"

#include <algorithm>
#include <array>

namespace mudlark::asylum {
namespace {

constexpr std::array<Level, top_level> levels{{
    {.hit_points = 20, .strength = 6, .fight_money = 20, .fight_exp = 10, .fights = 18},
    {.hit_points = 32, .strength = 9, .fight_money = 35, .fight_exp = 16, .fights = 40},
    {.hit_points = 48, .strength = 13, .fight_money = 60, .fight_exp = 25, .fights = 55},
    {.hit_points = 68, .strength = 18, .fight_money = 100, .fight_exp = 40, .fights = 65},
    {.hit_points = 94, .strength = 24, .fight_money = 170, .fight_exp = 64, .fights = 70},
    {.hit_points = 126, .strength = 31, .fight_money = 280, .fight_exp = 100, .fights = 75},
    {.hit_points = 165, .strength = 40, .fight_money = 460, .fight_exp = 160, .fights = 80},
    {.hit_points = 210, .strength = 50, .fight_money = 750, .fight_exp = 250, .fights = 80},
    {.hit_points = 265, .strength = 62, .fight_money = 1'200, .fight_exp = 400, .fights = 85},
    {.hit_points = 330, .strength = 76, .fight_money = 1'900, .fight_exp = 640, .fights = 85},
    {.hit_points = 405, .strength = 92, .fight_money = 3'000, .fight_exp = 1'000, .fights = 90},
    {.hit_points = 500, .strength = 110, .fight_money = 4'800, .fight_exp = 1'600, .fights = 0},
}};

constexpr std::array weapon_powers{0, 3, 6, 9, 13, 18, 24, 31, 39, 48, 58, 70, 84};
constexpr std::array defence_powers{0, 1, 2, 4, 6, 8, 11, 14, 18, 23, 29, 36, 45};

constexpr int starting_money = 150;
constexpr int starting_stash = 50;

/// A foe's strength, relative to a player who has the gear of their level.
struct FoeScale {
  int toughness;  ///< Its hit points, as a percentage of the player's attack.
  int ferocity;   ///< Its damage, as a percentage of the player's hit points.
};

constexpr FoeScale weakest_shadow{.toughness = 110, .ferocity = 14};
constexpr FoeScale per_shadow_rank{.toughness = 30, .ferocity = 2};
constexpr FoeScale back_shadow_scale{.toughness = 290, .ferocity = 17};
constexpr FoeScale examiner_scale{.toughness = 360, .ferocity = 21};
constexpr FoeScale director_scale{.toughness = 560, .ferocity = 18};

Fighter scaled_foe(int number, FoeScale scale) {
  const Level& at = level(number);
  return {(at.strength + power_of(GearKind::weapon, number)) * scale.toughness / 100,
          power_of(GearKind::defence, number) + at.hit_points * scale.ferocity / 100, 0};
}

}  // namespace

int level_of(const Player& player) { return std::clamp(player.level, 1, top_level); }

const Level& level(int number) { return levels.at(static_cast<std::size_t>(number - 1)); }

int experience_to_pass(int number) {
  int total = 0;
  for (int passed = 1; passed <= number; ++passed)
    total += level(passed).fight_exp * level(passed).fights;
  return total;
}

int power_of(GearKind kind, int grade) {
  return (kind == GearKind::weapon ? weapon_powers : defence_powers)
      .at(static_cast<std::size_t>(grade));
}

int price_of(GearKind kind, int grade) {
  if (grade == 0) return 0;
  // In fights' winnings at the level of that grade. A defence costs three quarters as much.
  constexpr int max_fights = 24;
  const int fights = std::min(2 + 3 * grade, max_fights) * (kind == GearKind::weapon ? 4 : 3) / 4;
  return level(grade).fight_money * fights;
}

int price_of_healing(const Player& player, int points) {
  const Level& at = level(player);
  return (points * at.fight_money + at.hit_points - 1) / at.hit_points;
}

int price_of_advantage(const Player& player) {
  constexpr int fights = 8;
  return level(player).fight_money * fights;
}

int interest_on(int stash) { return stash / 10; }

Fighter fighter_of(const Player& player) {
  return {player.hit_points,
          level(player).strength + power_of(GearKind::weapon, player.weapon.grade),
          power_of(GearKind::defence, player.defence.grade)};
}

Fighter shadow_of(int number, int rank) {
  return scaled_foe(number,
                    {.toughness = weakest_shadow.toughness + per_shadow_rank.toughness * rank,
                     .ferocity = weakest_shadow.ferocity + per_shadow_rank.ferocity * rank});
}

Fighter back_shadow_of(int number) { return scaled_foe(number, back_shadow_scale); }

Fighter examiner_of(int number) {
  return scaled_foe(number, number == top_level ? director_scale : examiner_scale);
}

Blow strike(const Fighter& attacker, const Fighter& target, Dice& dice) {
  constexpr int miss = 1;
  constexpr int mighty = 12;
  const int luck = dice.between(miss, mighty);
  if (luck == miss) return {0, false};
  const int force = dice.between(attacker.attack / 2, attacker.attack);
  const int damage = std::max(force - dice.between(target.armour / 2, target.armour), 1);
  return luck == mighty ? Blow{damage * 2, true} : Blow{damage, false};
}

void add(int& total, std::int64_t amount) {
  total = static_cast<int>(std::clamp<std::int64_t>(total + amount, 0, lunatix::max_money));
}

std::string new_code(Dice& dice) {
  std::string code;
  while (code.size() < code_switches) code += dice.one_in(2) ? '1' : '0';
  return code;
}

bool is_code(std::string_view text) {
  return text.size() == code_switches && text.find_first_not_of("01") == std::string_view::npos;
}

int switches_right(std::string_view guess, std::string_view code) {
  int right = 0;
  for (std::size_t i = 0; i < code_switches; ++i) right += guess[i] == code[i] ? 1 : 0;
  return right;
}

void start_over(Player& player, Dice& dice) {
  player.money = starting_money;
  player.stash = starting_stash;
  player.level = 1;
  player.hit_points = level(1).hit_points;
  player.experience = 0;
  player.weapon = player.defence = {};
  player.advantage = true;
  player.next_flirt = 1;
  player.code = new_code(dice);
  player.guard.clear();
  player.guard_pay = 0;
}

Losses kill(Player& player) {
  const Losses losses{std::max(player.money / 2, 0), std::max(player.experience / 10, 0)};
  player.money -= losses.money;
  player.experience -= losses.experience;
  player.hit_points = 0;
  player.life = lunatix::Life::dead;
  return losses;
}

}  // namespace mudlark::asylum
