#pragma once

#include <optional>
#include <string_view>

#include "realm/model/world.hpp"
#include "realm/ruleset/spell_ids.hpp"

// Who may learn a skill or a spell, how well they know it, and finding one by name.
namespace mudlark::realm {

/// A percentage that no roll reaches, whatever its handicap.
constexpr int infallible = 1'000'000'000;

/// The level at which a player's class or race learns it, if either does.
std::optional<int> level_to_learn(const Character& learner, std::string_view id);
/// Whether they have reached that level, or kept the skill through a remort. Staff may use any.
bool may_use_skill(const Character& user, std::string_view id);
/// Staff know everything, and mobs nothing.
int skill_percent(const Character& user, std::string_view id);
int mana_cost(const Character& caster, const Spell& spell);

/// Each word typed may be cut short: "c l" is "cure light". Those that `user` may use come first.
const Skill* skill_named(std::string_view typed, const Character& user);
/// Takes a name from the start of `text`: in quotes, or else as many words as make one.
const Skill* take_skill(std::string_view& text, const Character& user);
/// Null if there is no skill, or it is not a spell.
const Spell* as_spell(const Ruleset& rules, const Skill* skill);

}  // namespace mudlark::realm
