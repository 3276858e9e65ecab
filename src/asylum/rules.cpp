#include "asylum/rules.hpp"

#include <algorithm>
#include <array>

namespace mudlark::asylum {
namespace {

constexpr std::array<Level, top_level> levels{{
    {20, 6, 20, 10, 18},
    {32, 9, 35, 16, 40},
    {48, 13, 60, 25, 55},
    {68, 18, 100, 40, 65},
    {94, 24, 170, 64, 70},
    {126, 31, 280, 100, 75},
    {165, 40, 460, 160, 80},
    {210, 50, 750, 250, 80},
    {265, 62, 1'200, 400, 85},
    {330, 76, 1'900, 640, 85},
    {405, 92, 3'000, 1'000, 90},
    {500, 110, 4'800, 1'600, 0},
}};

constexpr std::array weapon_powers{0, 3, 6, 9, 13, 18, 24, 31, 39, 48, 58, 70, 84};
constexpr std::array defence_powers{0, 1, 2, 4, 6, 8, 11, 14, 18, 23, 29, 36, 45};

/// A foe made to measure for a player who has the gear of their level: it takes so many hundredths
/// of that player's attack to beat, and hits for so many hundredths of their health.
Fighter scaled_foe(int number, int toughness, int ferocity) {
  const Level& at = level(number);
  return {(at.strength + power_of(GearKind::weapon, number)) * toughness / 100,
          power_of(GearKind::defence, number) + at.hit_points * ferocity / 100, 0};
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
  const int wages = std::min(2 + 3 * grade, 24) * (kind == GearKind::weapon ? 4 : 3) / 4;
  return level(grade).fight_money * wages;
}

int price_of_healing(const Player& player, int points) {
  const Level& at = level(player);
  return (points * at.fight_money + at.hit_points - 1) / at.hit_points;
}

int price_of_advantage(const Player& player) { return level(player).fight_money * 8; }

Fighter fighter_of(const Player& player) {
  return {player.hit_points,
          level(player).strength + power_of(GearKind::weapon, player.weapon.grade),
          power_of(GearKind::defence, player.defence.grade)};
}

Fighter shadow_of(int number, int rank) {
  return scaled_foe(number, 110 + 30 * rank, 14 + 2 * rank);
}

Fighter examiner_of(int number) {
  return number == top_level ? scaled_foe(number, 560, 18) : scaled_foe(number, 360, 21);
}

Blow strike(const Fighter& attacker, const Fighter& target, Dice& dice) {
  const int luck = dice.between(1, 12);
  if (luck == 1) return {0, false};
  const int force = dice.between(attacker.attack / 2, attacker.attack);
  const int damage = std::max(force - dice.between(target.armour / 2, target.armour), 1);
  return luck == 12 ? Blow{damage * 2, true} : Blow{damage, false};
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
  player.money = 150;
  player.stash = 50;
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
