#pragma once

#include "dungeon/state/run.hpp"

// Rolls new items, with their pluses, properties and curses.
namespace mudlark::dungeon {

/// How likely a new thing is to be special, and how much so.
struct MagicOdds {
  /// Of what is found in the dungeon.
  static MagicOdds at_power(const Constants& constants, int power) {
    return {power, std::min(constants.max_magic_percent, constants.min_magic_percent + power),
            true};
  }

  int power = 0;
  int chance = 0;  ///< Of a bonus, as a percentage.
  bool may_curse = false;
};

/// Rolls all that a record leaves open: pile size, charges, pluses, curses and a chest's traps.
Item make_item(Run& run, const boss::Object& record, MagicOdds odds);
/// Something that might be found at a power, of the wanted sort if there is any such.
Item make_random_item(Run& run, int power, Treasure wanted = Treasure::any);
Item make_cash(Run& run, int power);
Item make_corpse(const Species& species);

/// A draw from a bell curve.
int roll_normal(Dice& dice, int mean, int deviation);

}  // namespace mudlark::dungeon
