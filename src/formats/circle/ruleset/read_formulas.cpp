#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/ruleset/reader.hpp"

// Reads [tables], [formulas], and the formulas that stand elsewhere.
namespace mudlark::circle {
namespace {

/// With all that it uses. The stock ones take under 300.
constexpr std::int64_t max_formula_steps = 10'000;

/// Where an offset into a string is in its file.
SourceLocation location_within(const TomlValue& value, std::size_t offset) {
  const std::string_view before = std::string_view(value.text).substr(0, offset);
  if (value.text.find('\n') == std::string::npos)
    return {value.file, value.line, value.column + 1 + static_cast<int>(offset)};
  // A string of several lines starts on the line after its quotes.
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {value.file, value.line + 1 + static_cast<int>(std::ranges::count(before, '\n')),
          static_cast<int>(line.size()) + 1};
}

/// Counts the most steps that a formula can take, whichever class and race supply its parts.
class StepCounter {
 public:
  explicit StepCounter(const Ruleset& rules) : rules_(rules) {}

  /// One that depends on itself is over the limit.
  std::int64_t steps(std::size_t index, FormulaSource from, int depth = 0) {
    constexpr int max_depth = 100;
    const auto [known, is_new] = counted_.try_emplace({index, from}, max_formula_steps + 1);
    if (!is_new || depth > max_depth) return known->second;
    if (from == FormulaSource::ruleset)
      return known->second = steps(rules_.formulas[index], from, depth);
    std::int64_t most = steps(index, below(from), depth + 1);
    const auto consider = [&](const ClassOrRace& class_or_race) {
      most = std::max(most, steps(class_or_race.formulas[index], from, depth));
    };
    if (from == FormulaSource::race) {
      std::ranges::for_each(rules_.races, consider);
    } else {
      std::ranges::for_each(rules_.classes, consider);
    }
    return known->second = most;
  }

 private:
  static FormulaSource below(FormulaSource from) {
    return static_cast<FormulaSource>(ordinal(from) + 1);
  }

  std::int64_t steps(const std::optional<Formula>& sum, FormulaSource from, int depth) {
    if (!sum) return 0;
    std::int64_t total = std::ssize(sum->nodes());
    for (const Formula::Node& node : sum->nodes()) {
      if (node.op != Formula::Op::input) continue;
      const Operand& operand = rules_.operands[static_cast<std::size_t>(node.index)];
      if (operand.kind == Operand::Kind::formula)
        total += steps(operand.index, FormulaSource::race, depth + 1);
      if (operand.kind == Operand::Kind::usual)
        total += steps(operand.index, below(from), depth + 1);
    }
    return std::min(total, max_formula_steps + 1);
  }

  const Ruleset& rules_;
  std::map<std::pair<std::size_t, FormulaSource>, std::int64_t> counted_;
};

}  // namespace

formula::Table RulesetReader::read_table(const TomlValue& list) {
  std::vector<double> entries;
  for (const TomlValue& entry : list.children) {
    if (entry.kind != TomlValue::Kind::number) top_.reject(entry, "a list of whole numbers");
    entries.push_back(static_cast<double>(entry.number));
  }
  if (entries.empty()) {
    top_.reject(list, "a list of whole numbers");
    entries.push_back(0);
  }
  return std::make_shared<const std::vector<double>>(std::move(entries));
}

void RulesetReader::read_tables() {
  TomlTable section = top_.table("tables");
  for (const TomlValue& entry : section.entries())
    tables_.emplace_back(entry.key, read_table(entry));
}

formula::Table RulesetReader::table_named(std::string_view name) const {
  for (const auto& [id, table] : tables_) {
    if (same_id(id, name)) return table;
  }
  throw Failure(fmt::format("there is no function or table `{}`", name));
}

std::optional<Formula> RulesetReader::read_formula(const TomlValue* value,
                                                   const formula::Names& names) {
  if (!value) return std::nullopt;
  using Kind = TomlValue::Kind;
  if (value->kind == Kind::list) {
    const auto by_level = [&](std::string_view) { return read_table(*value); };
    try {
      return Formula("list(level - 1)", {names.input, by_level});
    } catch (const formula::SyntaxError&) {
      top_.reject(*value, "a formula in quotes");
      return std::nullopt;
    }
  }
  const bool is_number = value->kind == Kind::number || value->kind == Kind::boolean;
  try {
    return Formula(is_number ? std::to_string(value->number) : value->text, names);
  } catch (const formula::SyntaxError& error) {
    diagnostics_.report(codes::bad_formula, location_within(*value, error.offset),
                        fmt::format("in `{}`, {}", value->key, error.what()));
    return std::nullopt;
  }
}

std::optional<Formula> RulesetReader::read_formula(const TomlValue* value,
                                                   std::optional<std::size_t> own) {
  const auto input = [&](std::string_view name) {
    std::vector<Operand>& all = rules_.operands;
    const Operand operand = operand_named(name, own);
    const auto position = std::ranges::find(all, operand) - all.begin();
    if (position == std::ssize(all)) all.push_back(operand);
    return static_cast<int>(position);
  };
  return read_formula(
      value, formula::Names{input, [&](std::string_view name) { return table_named(name); }});
}

std::optional<Formula> RulesetReader::read_sum(const TomlValue* value,
                                               std::vector<std::string_view> inputs) {
  const auto input = [&](std::string_view name) {
    if (const auto position = position_of(name, inputs)) return static_cast<int>(*position);
    throw Failure(
        fmt::format("only `{}` can be used, and not `{}`", join(inputs, "` and `"), name));
  };
  return read_formula(
      value, formula::Names{input, [&](std::string_view name) { return table_named(name); }});
}

void RulesetReader::read_formulas() {
  TomlTable section = top_.table("formulas");
  std::vector<std::string>& names = rules_.formula_names;
  names.assign(figure_names.begin(), figure_names.end());
  for (const TomlValue& entry : section.entries()) {
    if (position_of(entry.key, fact_names) || rules_.stats.named(entry.key))
      report(entry, fmt::format("`{}` has a meaning in formulas already", entry.key));
    if (!position_of(entry.key, figure_names)) names.push_back(entry.key);
  }
  for (const std::string& name : names) {
    const TomlValue* given = section.require(name) ? section.find(name) : nullptr;
    formula_locations_.push_back(given ? section.location_of(*given) : section.location());
    rules_.formulas.push_back(read_formula(given));
  }
}

Formulas RulesetReader::read_overrides(TomlTable& table) {
  Formulas own;
  for (const std::string& name : rules_.formula_names)
    own.push_back(read_formula(table.find(name), own.size()));
  return own;
}

std::vector<std::pair<Stat, Formula>> RulesetReader::read_stat_formulas(TomlTable table) {
  std::vector<std::pair<Stat, Formula>> all;
  for (const TomlValue& entry : table.entries()) {
    const auto stat = term(rules_.stats, entry, entry.key, "stat");
    if (auto amount = read_formula(&entry); stat && amount) all.emplace_back(*stat, *amount);
  }
  return all;
}

void RulesetReader::check_formula_costs() {
  StepCounter counter(rules_);
  // From the last, since a game's own are the likeliest to be at fault.
  for (std::size_t index = rules_.formulas.size(); index-- > 0;) {
    if (counter.steps(index, FormulaSource::race) <= max_formula_steps) continue;
    return diagnostics_.report(
        codes::bad_formula, formula_locations_[index],
        fmt::format("`{}` depends on itself, or takes over {} steps to work out",
                    rules_.formula_names[index], with_commas(max_formula_steps)));
  }
}

}  // namespace mudlark::circle
