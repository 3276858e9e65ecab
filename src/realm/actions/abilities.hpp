#pragma once

#include "realm/model/character.hpp"

// What the six abilities are good for.
namespace mudlark::realm {

struct Strength {
  int to_hit;
  int damage;
  int carry;
  int wield;
};
Strength strength_of(const Character& character);

struct Dexterity {
  int armour;  ///< On the scale of tens.
  int steal;
  int pick;
  int sneak;
  int hide;
};
Dexterity dexterity_of(const Character& character);

int health_per_level_bonus(const Character& character);
int learning_percent(const Character& character);
int practices_for_wisdom(const Character& character);
int max_items(const Character& character);

}  // namespace mudlark::realm
