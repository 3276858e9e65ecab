#pragma once

#include "asylum/content.hpp"
#include "asylum/files/player_records.hpp"
#include "base/dice.hpp"

// Daily maintenance: what happens to the players and the news when the date changes.
namespace mudlark::asylum {

/// Gives a player a new day's fights, health and interest, and moves a dead one a step towards
/// revival.
void run_player_maintenance(Player& player, const lunatix::Settings& settings);

/// Runs once for `today`, on whichever node is first. However many days were missed, they count as
/// one. A player who is logged in gets their maintenance at their next call.
void run_daily_maintenance(PlayerRecords& records, const GameFolder& game, Date today,
                           const Content& content, Dice& dice);

/// Clears the awake byte of each player whose node has died.
void clear_stale_awake_flags(PlayerRecords& records);

}  // namespace mudlark::asylum
