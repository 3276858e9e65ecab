#pragma once

#include <functional>
#include <set>

#include "base/strings.hpp"
#include "formats/circle/ruleset/layers.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "formats/settings/toml_table.hpp"

// What the readers of a ruleset's tables share.
namespace mudlark::circle {

using settings::TomlTable;
using settings::TomlValue;

/// Reads a merged tree into a Ruleset. Each part is in the file of its name.
class RulesetReader {
 public:
  RulesetReader(Ruleset& ruleset, const Layers& layers, Diagnostics& diagnostics)
      : rules_(ruleset),
        tree_(layers.tree),
        removed_(layers.removed),
        diagnostics_(diagnostics),
        top_(tree_, tree_.file, diagnostics) {}

  void read();

 private:
  using ReadEntry = std::function<void(const TomlValue& entry, TomlTable& table)>;

  // In reader.cpp.
  void report(const TomlValue& at, std::string_view message);
  /// Reads each `[key.id]`. A bare number is a table with just that `number`.
  void each_entry(std::string_view key, const ReadEntry& read_entry);
  /// Reports that `word` is none of the `known` things of a kind, unless `without` took it away.
  void report_unknown(const TomlValue& at, std::string_view word, std::string_view kind,
                      std::span<const std::string_view> known);
  /// The ids in a section, which may not have been read yet.
  std::vector<std::string_view> ids_in(std::string_view key);
  /// The id, as its own entry spells it. Nothing, if there is none.
  std::optional<std::string> id_among(const TomlValue& at, std::string_view word,
                                      std::string_view kind, std::span<const std::string_view> ids);
  std::vector<std::string> ids_listed(TomlTable& table, std::string_view key, std::string_view kind,
                                      std::span<const std::string_view> ids);
  /// Reports a number that `taken` has already.
  std::optional<int> read_number(TomlTable& table, std::set<int>& taken);
  template <class Enum, class Details>
  std::optional<Enum> term(const Vocabulary<Enum, Details>& terms, const TomlValue& at,
                           std::string_view word, std::string_view kind) {
    const auto found = terms.named(trim(word));
    if (!found) report_unknown(at, word, kind, terms.names());
    return found;
  }
  Flags<AffectFlag> read_affect_flags(TomlTable& table, std::string_view key);

  // In read_terms.cpp.
  void read_terms();
  template <class Enum, class Details, class ReadDetails>
  void read_vocabulary(std::string_view key, Vocabulary<Enum, Details>& terms,
                       ReadDetails read_details);
  void read_directions();
  void read_slots();
  void read_colours();

  // In read_layouts.cpp.
  void read_layouts();
  LayoutLines read_lines(std::span<const TomlValue> texts, bool is_section = false);
  DeclaredLayout read_layout(TomlTable& table, std::string_view part_key);
  void read_reset_layout(TomlTable& table);

  // In read_formulas.cpp.
  void read_tables();
  void read_formulas();
  /// Those of the ruleset's formulas that a class or a race has its own of.
  Formulas read_overrides(TomlTable& table);
  /// A formula, a number, or a list of numbers by level.
  std::optional<Formula> read_formula(const TomlValue* value, const formula::Names& names);
  std::optional<Formula> read_formula(const TomlValue* value, std::optional<std::size_t> own = {});
  /// One that is worked out while loading, from the inputs of these names.
  std::optional<Formula> read_sum(const TomlValue* value, std::vector<std::string_view> inputs);
  std::vector<std::pair<Stat, Formula>> read_stat_formulas(TomlTable table);
  formula::Table read_table(const TomlValue& list);
  formula::Table table_named(std::string_view name) const;
  void check_formula_costs();

  // In operands.cpp. They throw Failure.
  Operand operand_named(std::string_view name, std::optional<std::size_t> own);
  Operand character_operand(std::string_view name, std::optional<std::size_t> own);
  Operand tested_operand(Operand::Subject subject, std::string_view test, std::string_view id);

  // In read_classes.cpp.
  void read_levels();
  void read_classes();
  void read_races();
  void read_class_or_race(const TomlValue& entry, TomlTable& table, ClassOrRace& class_or_race,
                          std::set<int>& numbers);
  BySkill read_by_skill(TomlTable table, int max);
  std::vector<std::int64_t> read_experience(const TomlValue& value);
  std::optional<Stat> read_ability(const TomlValue& at, std::string_view word);

  // In read_spells.cpp.
  void read_skills();
  void read_spell(TomlTable& table, Spell& spell);
  void read_effects(TomlTable& table, Spell& spell);
  void read_affect(TomlTable& table, Spell& spell);

  // In read_play.cpp.
  void read_play();
  void read_commands();
  void read_world_defaults();

  Ruleset& rules_;
  const TomlValue& tree_;
  const std::set<std::string, std::less<>>& removed_;
  Diagnostics& diagnostics_;
  TomlTable top_;
  std::set<std::string_view> complete_;  ///< The sections that give every number.
  std::vector<std::pair<std::string, formula::Table>> tables_;
  std::vector<SourceLocation> formula_locations_;
  const TomlValue* default_experience_ = nullptr;
  int unknown_names_ = 0;
};

/// "cure-light" as "cure light".
std::string name_from_id(std::string_view id);

}  // namespace mudlark::circle
