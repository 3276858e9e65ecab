#pragma once

#include "arena/model/world.hpp"
#include "base/undoable_alarm.hpp"

// Fights the stables' card each midnight, and closes each season.
namespace mudlark::arena {

/// A stable fights this many cards after its owner's last visit, and then stands idle.
constexpr int cards_unattended = 7;

/// A server that was stopped at midnight fights the card when it starts. Older ones are not made
/// up.
class DailyCard {
 public:
  explicit DailyCard(World& world);

 private:
  void ring();

  World& world_;
  UndoableAlarm alarm_;
};

Instant next_card_at(const World& world);
/// Adds a fighter, who will be on the next card. The very first begins the first season.
void add_to_stable(World& world, const Character& noble, StableFighter fighter);
/// Sells the fighter's kit at half price, and returns what it fetched.
Coins remove_from_stable(const Character& noble, const std::string& name);

}  // namespace mudlark::arena
