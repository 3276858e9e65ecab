#pragma once

#include "asylum/book.hpp"
#include "asylum/files/records.hpp"
#include "base/dice.hpp"

namespace mudlark::asylum {

/// What one night does to a player: fresh allowances, health, interest, and a step back to life.
void sleep_through_night(Player& player, const lunatix::Settings& settings);

/// Begins `today`, unless some node has. However long the game stood idle, it is one night.
/// Whoever is awake sleeps through it when they next come in.
void turn_day(Records& records, const Home& home, Date today, const Book& book, Dice& dice);

/// Clears the awake byte of each player whose node has died.
void clear_stale_wakers(Records& records);

}  // namespace mudlark::asylum
