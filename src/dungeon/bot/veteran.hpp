#pragma once

#include "dungeon/bot/character_maker.hpp"
#include "dungeon/bot/fighter.hpp"
#include "dungeon/bot/navigator.hpp"
#include "dungeon/bot/shopper.hpp"

// A bot that plays to win, by which the game's balance is measured.
namespace mudlark::dungeon {

/// Each in turn.
inline Class class_dealt_by(std::uint64_t seed) {
  return static_cast<Class>(seed % class_table.all.size());
}

/// It is given an Observer, never a run, and acts only by the keys that it returns.
class Veteran {
 public:
  explicit Veteran(Class character_class) : character_maker_(character_class) {}

  std::string next_key(const Observer& seen);

 private:
  std::string answer(const Observer& seen, const SeenMenu& menu);
  Plan decide(const Observer& seen, const Sheet& sheet);
  std::optional<Plan> chore(const Observer& seen, const Sheet& sheet);

  Dice dice_{1};  ///< Its own, for getting unstuck.
  CharacterMaker character_maker_;
  Fighter fighter_;
  Navigator navigator_;
  Shopper shopper_;
  Plan plan_;
  Sheet before_;
  int idle_plans_ = 0;  ///< Since the clock last moved.
  bool has_chores_ = true;
};

}  // namespace mudlark::dungeon
