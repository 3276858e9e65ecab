#pragma once

#include "dungeon/bot/observer.hpp"

// How the veteran makes a character.
namespace mudlark::dungeon {

class CharacterMaker {
 public:
  explicit CharacterMaker(Class character_class) : class_(character_class) {}

  /// The key for a menu of character creation, or nothing if the menu is not one.
  std::optional<char> choose(const SeenMenu& menu);

 private:
  Class class_;
  int sales_left_ = 2;  ///< Of a stat that the class has no use for.
};

}  // namespace mudlark::dungeon
