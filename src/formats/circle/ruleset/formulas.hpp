#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/circle/constants.hpp"
#include "formats/formula/formula.hpp"

// The formulas that the rules ask a ruleset for, and what those may read.
namespace mudlark::circle {

using formula::Formula;

// clang-format off
/// The formulas that every ruleset has. It may add others, for these to use.
// NOLINTNEXTLINE(performance-enum-size): a ruleset's own follow these.
enum class Figure : std::uint32_t {
  hit, damage, attacks, backstab, damage_taken, spell_damage, thac0, armour_class, saves,
  save_target, paralysis_save, rod_save, petrify_save, breath_save, spell_save,
  health_regeneration, mana_regeneration, move_regeneration, death_loss, starting_health,
  starting_mana, starting_moves, exceptional_strength, health_gain, mana_gain, move_gain,
  practices_gain, learning, best_skill, carry_weight, carry_items, wield_weight, steal_bonus,
  pick_bonus, sneak_bonus, hide_bonus, peeks };
inline constexpr Names<37> figure_names{
  "hit", "damage", "attacks", "backstab", "damage_taken", "spell_damage", "thac0", "armour_class",
  "saves", "save_target", "paralysis_save", "rod_save", "petrify_save", "breath_save",
  "spell_save", "health_regeneration", "mana_regeneration", "move_regeneration", "death_loss",
  "starting_health", "starting_mana", "starting_moves", "exceptional_strength", "health_gain",
  "mana_gain", "move_gain", "practices_gain", "learning", "best_skill", "carry_weight",
  "carry_items", "wield_weight", "steal_bonus", "pick_bonus", "sneak_bonus", "hide_bonus", "peeks"};

/// What a formula can ask about a character, or about the matter in hand.
enum class Fact : std::uint8_t {
  level, health, mana, moves, max_health, max_mana, max_moves, alignment, experience,
  level_experience, gold, age, percentile, remorts, hungry, thirsty, drunk, player, mob, staff,
  good, evil, awake, helpless, sleeping, resting, sitting, fighting, armed, attack_dice, amount,
  bonus, spell_level, resists };
inline constexpr Names<34> fact_names{
  "level", "health", "mana", "moves", "max_health", "max_mana", "max_moves", "alignment",
  "experience", "level_experience", "gold", "age", "percentile", "remorts", "hungry", "thirsty",
  "drunk", "player", "mob", "staff", "good", "evil", "awake", "helpless", "sleeping", "resting",
  "sitting", "fighting", "armed", "attack_dice", "amount", "bonus", "spell_level", "resists"};
// clang-format on

/// What a name in a formula stands for.
struct Operand {
  enum class Subject : std::uint8_t { self, other, weapon, room };
  // clang-format off
  enum class Kind : std::uint8_t {
    fact, stat, formula, usual, affect, flag, is_class, is_race, is_sector, skill, wears, field,
    variable, value, weight };
  // clang-format on

  Subject subject = Subject::self;
  Kind kind = Kind::fact;
  std::size_t index = 0;  ///< An enumerator, or a position in `Ruleset::formulas`.
  std::string id;         ///< For the kinds that go by name.

  bool operator==(const Operand&) const = default;
};

/// Formulas by their position in `Ruleset::formula_names`. A class or a race has only some.
using Formulas = std::vector<std::optional<Formula>>;

/// Whose formula is used: a race's if it has one, or else a class's, or else the ruleset's.
enum class FormulaSource : std::uint8_t { race, character_class, ruleset };

}  // namespace mudlark::circle
