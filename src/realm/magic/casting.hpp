#pragma once

#include "realm/magic/effects.hpp"
#include "realm/model/world.hpp"

// Making a spell take effect, by word or from an item.
namespace mudlark::realm {

/// Whether the room lets the spell work. Tells the caster why not.
bool magic_works_here(const Character& caster, const Spell& spell);

/// With no words, mana or skill. Returns whether the spell could be tried at all.
bool take_effect(const Casting& casting);

/// Speaks a spell aloud, at the caster's own level, and has it take effect. No mana or skill.
/// Returns whether it could be tried at all.
bool cast(World& world, const Character& caster, const Spell& spell, SpellTarget target);

/// Uses a potion, scroll, wand or staff, which is used up or loses a charge.
void use_magic_item(World& world, const Character& user, const Object& item, SpellTarget target);

}  // namespace mudlark::realm
