#include "realm/actions/regeneration.hpp"

#include <algorithm>
#include <array>

#include "realm/ruleset/classes.hpp"

namespace mudlark::realm {
namespace {

/// Under 15; at 15, 30, 45 and 60; toward 80; from 80.
using ByAge = std::array<int, 7>;

int at_age(const ByAge& points, int age) {
  if (age < 15) return points[0];
  if (age >= 80) return points[6];
  const int band = std::min(age / 15, 4);
  const int from = points.at(static_cast<std::size_t>(band));
  const int to = points.at(static_cast<std::size_t>(band) + 1);
  return from + (age - 15 * band) * (to - from) / (band == 4 ? 20 : 15);
}

/// Sleep adds `sleeping_share` of the gain, rest half as much, and sitting half as much again.
int with_rest(int gain, Position position, int sleeping_share) {
  if (position < Position::sleeping || position > Position::sitting) return gain;
  return gain + gain / (sleeping_share << (ordinal(position) - ordinal(Position::sleeping)));
}

Recovery quartered(Recovery points) {
  return {points.health / 4, points.mana / 4, points.moves / 4};
}

}  // namespace

Recovery hourly_recovery(const Character& character, int age) {
  Recovery points{character.level, character.level, character.level};
  if (const Player* player = character.player.get()) {
    points = {with_rest(at_age({8, 12, 20, 32, 16, 10, 4}, age), character.position, 2),
              with_rest(at_age({4, 8, 12, 16, 12, 10, 8}, age), character.position, 1),
              with_rest(at_age({16, 20, 24, 20, 16, 12, 10}, age), character.position, 2)};
    if (rules_of(player->character_class).casts) {
      points.health /= 2;
      points.mana *= 2;
    }
    if (player->fullness == 0 || player->thirst == 0) points = quartered(points);
  }
  return character.has(AffectFlag::poison) ? quartered(points) : points;
}

void recover(const Character& character, Recovery points) {
  const Points next{std::min(character.health + points.health, character.stat(Stat::health)),
                    std::min(character.mana + points.mana, character.stat(Stat::mana)),
                    std::min(character.moves + points.moves, character.stat(Stat::moves))};
  // Nearly every mob is whole, nearly every hour.
  if (next != static_cast<const Points&>(character)) static_cast<Points&>(*edit(character)) = next;
  update_position(character);
}

void restore_fully(const Character& character) {
  static_cast<Points&>(*edit(character)) = {
      character.stat(Stat::health), character.stat(Stat::mana), character.stat(Stat::moves)};
  update_position(character);
}

void update_position(const Character& character) {
  constexpr int incapacitated_at = -3;
  constexpr int dying_at = -6;
  constexpr int dead_at = -11;
  const int health = character.health;
  if (health > 0) {
    if (character.position <= Position::stunned) edit(character)->position = Position::standing;
    return;
  }
  const auto state = edit(character);
  state->opponent = {};
  if (health <= dead_at) {
    state->position = Position::dead;
  } else if (health <= dying_at) {
    state->position = Position::dying;
  } else {
    state->position = health <= incapacitated_at ? Position::incapacitated : Position::stunned;
  }
}

}  // namespace mudlark::realm
