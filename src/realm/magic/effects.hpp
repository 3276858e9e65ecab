#pragma once

#include <string_view>

#include "realm/actions/skills.hpp"
#include "realm/combat/fight.hpp"

// Does what a ruleset says that a spell does.
namespace mudlark::realm {

struct SpellTarget {
  const Character* character = nullptr;
  const Object* object = nullptr;
  std::string_view words;  ///< What the caster typed after the target, or in place of one.
};

/// One spell, in the moment of taking effect.
struct Casting {
  World& world;
  const Spell& spell;
  const Character& caster;
  SpellTarget target;
  int level;  ///< The caster's, or the item's.
  Stat save;  ///< Unless the spell has its own.

  /// A spell that is aimed at nobody falls on its caster.
  const Character& victim() const { return target.character ? *target.character : caster; }
};

/// All of its effects, on all whom they reach. Nothing is asked of the room or of listeners first.
void apply_effects(const Casting& casting);

// For the effects that need code.

/// Whether the victim makes its saving throw.
bool resists(const Casting& casting, const Character& victim);
void fail_spell(const Casting& casting);
void tell_resisted(const Casting& casting);
/// By the spell's formula, unless an amount is given. A save halves it.
Fate inflict(const Casting& casting, const Character& victim, std::optional<int> amount = {});
/// Returns whether it took. It fails on a mob that has the same effect by nature.
bool lay_affect(const Casting& casting);
/// The mob that the spell summons, under the caster's orders. Null if that fails.
const Character* raise_servant(const Casting& casting);

}  // namespace mudlark::realm
