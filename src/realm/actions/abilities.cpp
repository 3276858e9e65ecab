#include "realm/actions/abilities.hpp"

#include <array>

namespace mudlark::realm {
namespace {

using ByScore = std::array<int, 26>;

// clang-format off
constexpr ByScore to_hit{
  -5, -5, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 4, 4, 5, 6, 7};
constexpr ByScore to_damage{
  -4, -4, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14};
constexpr ByScore carry{
  0, 3, 3, 10, 25, 55, 80, 90, 100, 100, 115, 115, 140, 140, 170, 170, 195, 220, 255, 640, 700, 810,
  970, 1130, 1440, 1750};
constexpr ByScore wield{
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 40, 40, 40, 40, 40, 40, 40};
constexpr ByScore armour{
  6, 5, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -4, -4, -5, -5, -5, -6, -6};
constexpr ByScore steal{
  -99, -90, -80, -70, -60, -50, -40, -30, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 15, 20, 20,
  25, 25, 25};
constexpr ByScore pick{
  -99, -90, -80, -70, -60, -50, -40, -30, -20, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 20, 20, 25, 25,
  25, 30, 30};
constexpr ByScore sneak{
  -99, -90, -80, -70, -60, -50, -40, -30, -20, -20, -15, -10, -5, 0, 0, 0, 0, 5, 10, 15, 15, 15, 20,
  20, 25, 25};
constexpr ByScore hide{
  -60, -50, -45, -40, -35, -30, -25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 0, 5, 10, 15, 15, 20, 20, 20,
  25, 25};
constexpr ByScore health{
  -4, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 5, 5, 5, 6, 6};
constexpr ByScore learning{
  3, 5, 7, 8, 9, 10, 11, 12, 13, 15, 17, 19, 22, 25, 30, 35, 40, 45, 50, 53, 55, 56, 57, 58, 59, 60};
constexpr ByScore practices{
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 3, 3, 3, 4, 5, 6, 6, 6, 6, 7, 7, 7};
// clang-format on

struct Exceptional {
  int up_to_percentile;
  Strength strength;
};
constexpr std::array exceptional{Exceptional{50, {1, 3, 280, 22}}, Exceptional{75, {2, 3, 305, 24}},
                                 Exceptional{90, {2, 4, 330, 26}}, Exceptional{99, {2, 5, 380, 28}},
                                 Exceptional{100, {3, 6, 480, 30}}};

std::size_t score(const Character& character, Stat ability) {
  return static_cast<std::size_t>(character.stat(ability));
}

}  // namespace

Strength strength_of(const Character& character) {
  const std::size_t at = score(character, Stat::strength);
  if (at == 18 && character.percentile() > 0) {
    for (const Exceptional& band : exceptional) {
      if (character.percentile() <= band.up_to_percentile) return band.strength;
    }
  }
  return {to_hit.at(at), to_damage.at(at), carry.at(at), wield.at(at)};
}

Dexterity dexterity_of(const Character& character) {
  const std::size_t at = score(character, Stat::dexterity);
  return {armour.at(at), steal.at(at), pick.at(at), sneak.at(at), hide.at(at)};
}

int health_per_level_bonus(const Character& character) {
  return health.at(score(character, Stat::constitution));
}

int learning_percent(const Character& character) {
  return learning.at(score(character, Stat::intelligence));
}

int practices_for_wisdom(const Character& character) {
  return practices.at(score(character, Stat::wisdom));
}

int max_items(const Character& character) {
  return 5 + character.stat(Stat::dexterity) / 2 + character.level / 2;
}

}  // namespace mudlark::realm
