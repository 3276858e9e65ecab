#pragma once

#include "asylum/content.hpp"
#include "asylum/files/player_records.hpp"
#include "base/dice.hpp"

namespace mudlark::asylum {

/// What one night does to a player: fresh allowances, health, interest, and a step back to life.
void run_player_maintenance(Player& player, const lunatix::Settings& settings);

/// Begins `today`, unless some node has. However long the game stood idle, it is one night.
/// Whoever is awake sleeps through it when they next come in.
void run_daily_maintenance(PlayerRecords& records, const GameFolder& game, Date today,
                           const Content& content, Dice& dice);

/// Clears the awake byte of each player whose node has died.
void clear_stale_awake_flags(PlayerRecords& records);

}  // namespace mudlark::asylum
