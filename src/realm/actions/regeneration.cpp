#include "realm/actions/regeneration.hpp"

#include <algorithm>

#include "realm/actions/figures.hpp"

namespace mudlark::realm {

Recovery hourly_recovery(const Character& character) {
  // Points that are at their most need no formula, and nearly every mob's are.
  const auto gain = [&](int now, Stat most, Figure which) {
    return now < character.stat(most) ? std::max(figure(character, which), 0) : 0;
  };
  return {gain(character.health, Stat::health, Figure::health_regeneration),
          gain(character.mana, Stat::mana, Figure::mana_regeneration),
          gain(character.moves, Stat::moves, Figure::move_regeneration)};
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
