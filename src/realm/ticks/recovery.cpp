#include "realm/ticks/recovery.hpp"

#include "realm/actions/regeneration.hpp"
#include "realm/combat/fight.hpp"

namespace mudlark::realm {

bool recovers_between_hours(const Character& character) {
  return character.player && character.position > Position::stunned &&
         character.world->play().regeneration;
}

void recover_between_hours(World& world) {
  if (!world.play().regeneration) return;
  const auto rounds = std::max<std::int64_t>(*world.play().regeneration / round_length, 1);
  const std::int64_t round = (world.now() - world.calendar().epoch) / round_length;
  if (round % rounds != 0) return;
  // Going by the clock carries the fractions over, so that the shares add up to the whole.
  const Duration until = round * round_length % game_hour + game_hour;
  const Duration since = until - rounds * round_length;
  const auto share = [&](std::int64_t hourly) {
    return static_cast<int>(hourly * until / game_hour - hourly * since / game_hour);
  };
  for (const Character& player : world.players().snapshot()) {
    if (!player.room || !recovers_between_hours(player)) continue;
    const auto [health, mana, moves] = hourly_recovery(player);
    const Recovery due{share(health), share(mana), share(moves)};
    if (due == Recovery()) continue;
    recover(player, due);
    world.events.did_recover.announce({player});
  }
}

}  // namespace mudlark::realm
