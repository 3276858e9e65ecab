#pragma once

#include "realm/model/world.hpp"

// Works out the ruleset's formulas for a character.
namespace mudlark::realm {

/// What a formula may read besides the character whose formula it is.
struct Given {
  const Character* other = nullptr;
  const Object* weapon = nullptr;
  double amount = 0;
  int bonus = 0;
  int spell_level = 0;
  std::optional<Stat> save;  ///< What `resists` has the other roll.
};

double evaluate(const Formula& formula, const Character& self, const Given& given = {});
/// By the formula of the character's race, or else of its class, or else of the ruleset.
double exact_figure(const Character& self, Figure which, const Given& given = {});

inline int figure(const Character& self, Figure which, const Given& given = {}) {
  return formula::whole(exact_figure(self, which, given));
}

/// What the formulas of a saving throw are given. `kind` is one of the five saving stats.
Given saving_throw(const Character& victim, Stat kind, const Character& attacker);
bool makes_save(const Character& victim, Stat kind, const Character& attacker);

int age_in_years(const Character& character);

}  // namespace mudlark::realm
