#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/circle/rules.hpp"
#include "formats/circle/ruleset/classes.hpp"
#include "formats/circle/ruleset/layouts.hpp"
#include "formats/circle/ruleset/levels.hpp"
#include "formats/circle/ruleset/play_options.hpp"
#include "formats/circle/ruleset/spells.hpp"
#include "formats/circle/ruleset/vocabulary.hpp"
#include "formats/settings/toml_value.hpp"

// A game's rules, as data. docs/rulesets.md describes the files.
namespace mudlark::circle {

struct DirectionDetails {
  std::string initial;
  Direction opposite = Direction::north;
};

struct SectorDetails {
  int moves = 1;
  Sector terrain = Sector::field;  ///< The stock one that it is like, for light, boats and maps.
};

struct SlotDetails {
  WearFlag wear = WearFlag::take;
  std::string label;
  std::string to_actor = "You wear $p $T.";
  std::string to_room = "$n puts on $p.";
  int armour = 1;  ///< What the value of an item of armour counts for.
};

/// What four units do.
struct LiquidDetails {
  int drunkenness = 0;
  int fullness = 0;
  int thirst = 0;
};

/// What starts a colour in a world's text.
struct ColourCodes {
  std::string leads;  ///< Each is followed by one of the stock letters.
  /// The world's own codes, each with the stock letter that it stands for, or 0 for nothing.
  std::vector<std::pair<std::string, char>> own;

  /// The characters with which any code starts.
  std::string starts() const;
};

/// A command that a ruleset speaks of. Only the realm knows whether there is one.
struct CommandRule {
  std::string name;
  SourceLocation location;
  std::optional<int> level;  ///< With none, it is turned off.
};

struct Ruleset {
  Ruleset() = default;
  Ruleset(const Ruleset&) = delete;  // Its locations point into `files`.
  Ruleset& operator=(const Ruleset&) = delete;

  std::string file;               ///< Empty for a stock one.
  std::deque<std::string> files;  ///< All that it was made from.

  std::string name;
  /// Whose numbers a declared layout has, where the ruleset gives none.
  Dialect dialect = Dialect::circle;

  Levels levels;
  std::vector<CharacterClass> classes;
  std::vector<Race> races;
  std::size_t default_class = 0;  ///< Mobs have it, and so do those whose own class has gone.
  Remorting remorting;
  std::vector<Spell> spells;  ///< In order of number.
  std::vector<Skill> skills;

  std::vector<std::string> formula_names;  ///< Those of `Figure` come first.
  Formulas formulas;
  std::vector<Operand> operands;  ///< By a formula's numbers for its inputs.

  Vocabulary<Direction, DirectionDetails> directions{direction_names};
  Vocabulary<Sector, SectorDetails> sectors{sector_names};
  Vocabulary<Slot, SlotDetails> slots{slot_names};
  Vocabulary<Liquid, LiquidDetails> liquids{liquid_names};
  Vocabulary<Stat> stats{stat_names};
  Vocabulary<ItemType> item_types{item_type_names};
  Vocabulary<Attack> attacks{attack_names};
  Vocabulary<Position> positions{position_names};
  Vocabulary<ZoneFlag> zone_flags{zone_flag_names};
  Vocabulary<RoomFlag> room_flags{room_flag_names};
  Vocabulary<MobFlag> mob_flags{mob_flag_names};
  Vocabulary<AffectFlag> affect_flags{affect_flag_names};
  Vocabulary<ItemFlag> item_flags{item_flag_names};
  Vocabulary<WearFlag> wear_flags{wear_flag_names};
  Vocabulary<ShopRefusal> shop_refusals{shop_refusal_names};
  Layouts layouts;

  PlayOptions play;
  std::string command_order;  ///< The names that claim abbreviations first, parted by spaces.
  std::vector<CommandRule> commands;

  // For what world.toml leaves unsaid.
  RuleChoices rules;
  std::array<Vnum, landmark_names.size()> landmarks{};
  ColourCodes colours;
  std::string preset;
  std::vector<settings::TomlValue> behaviours;

  std::string_view name_of(Direction value) const { return directions[value].name; }
  std::string_view name_of(Sector value) const { return sectors[value].name; }
  std::string_view name_of(Slot value) const { return slots[value].name; }
  std::string_view name_of(Liquid value) const { return liquids[value].name; }
  std::string_view name_of(Stat value) const { return stats[value].name; }
  std::string_view name_of(ItemType value) const { return item_types[value].name; }
  std::string_view name_of(Attack value) const { return attacks[value].name; }

  /// By its initial, or the start of its name.
  std::optional<Direction> direction_named(std::string_view typed) const;
  /// By its id or name, or else the start of one.
  const CharacterClass* class_named(std::string_view typed) const;
  const Race* race_named(std::string_view typed) const;
  /// The class of that id, or the default one.
  const CharacterClass& class_or_default(std::string_view id) const;
  /// The class's name; or its id, if it has left the ruleset.
  std::string_view class_name(std::string_view id) const;
  std::string_view title(const CharacterClass& own, int level, Rank rank) const;

  const Spell* spell(std::string_view id) const { return find_by_id(spells, id); }
  const Spell* spell_numbered(int number) const;
  /// A spell, or any other skill.
  const Skill* skill(std::string_view id) const;
  const Skill* skill_numbered(int number) const;
  /// Spells, and then the other skills.
  std::vector<const Skill*> all_skills() const;
};

/// That of CircleMUD, or of tbaMUD.
const std::shared_ptr<const Ruleset>& stock_ruleset(Dialect dialect = Dialect::circle);
/// Throws SettingsFailure if it has errors.
std::shared_ptr<const Ruleset> read_ruleset(const std::string& path);

}  // namespace mudlark::circle
