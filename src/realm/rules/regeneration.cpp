#include "realm/rules/regeneration.hpp"

#include <algorithm>
#include <array>

#include "realm/rules/classes.hpp"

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

void recover(Character& character, Recovery points) {
  character.health = std::min(character.health + points.health, character.stat(Stat::health));
  character.mana = std::min(character.mana + points.mana, character.stat(Stat::mana));
  character.moves = std::min(character.moves + points.moves, character.stat(Stat::moves));
  settle_position(character);
}

void restore_fully(Character& character) {
  character.health = character.stat(Stat::health);
  character.mana = character.stat(Stat::mana);
  character.moves = character.stat(Stat::moves);
  settle_position(character);
}

void settle_position(Character& character) {
  character.drifted();
  const int health = character.health;
  if (health > 0) {
    if (character.position <= Position::stunned) character.position = Position::standing;
    return;
  }
  character.opponent = {};
  if (health <= -11) {
    character.position = Position::dead;
  } else if (health <= -6) {
    character.position = Position::dying;
  } else {
    character.position = health <= -3 ? Position::incapacitated : Position::stunned;
  }
}

}  // namespace mudlark::realm
