#include "formats/circle/ruleset/reader.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/ruleset/layers.hpp"
#include "formats/settings/failure.hpp"

namespace mudlark::circle {
namespace {

constexpr std::size_t max_id_bytes = 40;
/// Each has room for its own version of every formula.
constexpr std::size_t max_classes_or_races = 200;
/// Each takes a search of all the names.
constexpr int max_suggestions = 50;

bool is_id(std::string_view word) {
  const auto is_allowed = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == ' ';
  };
  return !word.empty() && word.size() <= max_id_bytes && is_letter(word[0]) &&
         std::ranges::all_of(word, is_allowed);
}

std::shared_ptr<const Ruleset> load_ruleset(const std::string& path, bool is_stock) {
  auto ruleset = std::make_shared<Ruleset>();
  if (!is_stock) ruleset->file = path;
  Diagnostics diagnostics;
  if (const std::optional<Layers> layers = read_layers(path, ruleset->files, diagnostics))
    RulesetReader(*ruleset, *layers, diagnostics).read();
  settings::throw_if_errors(diagnostics);
  return ruleset;
}

}  // namespace

const std::shared_ptr<const Ruleset>& stock_ruleset(Dialect dialect) {
  if (dialect == Dialect::tba) {
    static const auto tba = load_ruleset(stock_ruleset_path("tba"), true);
    return tba;
  }
  static const auto circle = load_ruleset(stock_ruleset_path("circle"), true);
  return circle;
}

std::shared_ptr<const Ruleset> read_ruleset(const std::string& path) {
  return load_ruleset(path, false);
}

void RulesetReader::read() {
  if (!top_.find("levels") || !top_.find("formulas")) {
    top_.entries();
    return report(tree_,
                  "a ruleset starts with `extends = \"circle\"` or `extends = "
                  "\"tba\"`, unless it gives every rule itself");
  }
  rules_.name = top_.text("name").value_or("");
  if (top_.choice("dialect", Names<2>{"circle", "tba"}) == 1) rules_.dialect = Dialect::tba;
  read_terms();
  read_tables();
  read_layouts();
  read_levels();
  read_formulas();
  read_skills();
  read_classes();
  read_races();
  check_formula_costs();
  read_play();
  read_commands();
  read_world_defaults();
}

void RulesetReader::report(const TomlValue& at, std::string_view message) {
  diagnostics_.report(codes::bad_rule, top_.location_of(at), message);
}

void RulesetReader::each_entry(std::string_view key, const ReadEntry& read_entry) {
  TomlTable section = top_.table(key);
  if ((key == "classes" || key == "races") && section.entries().size() > max_classes_or_races) {
    return report(*top_.find(key),
                  fmt::format("[{}] may have {} entries", key, max_classes_or_races));
  }
  for (const TomlValue& entry : section.entries()) {
    if (!is_id(entry.key)) {
      report(entry, fmt::format("`{}` is no id: use a letter, and then up to {} letters, digits "
                                "and hyphens",
                                entry.key, max_id_bytes - 1));
      continue;
    }
    TomlValue whole = entry;
    if (entry.kind != TomlValue::Kind::table) {
      whole.key = "number";
      whole = {.line = entry.line, .file = entry.file, .children = {whole}};
    }
    TomlTable table(whole, entry.file, diagnostics_);
    read_entry(entry, table);
  }
}

void RulesetReader::report_unknown(const TomlValue& at, std::string_view word,
                                   std::string_view kind, std::span<const std::string_view> known) {
  if (std::ranges::any_of(removed_, [&](const std::string& id) { return same_id(id, word); }))
    return;
  const std::string hint = ++unknown_names_ > max_suggestions ? "" : did_you_mean(word, known);
  report(at, fmt::format("there is no {} `{}`{}", kind, word, hint));
}

std::vector<std::string_view> RulesetReader::ids_in(std::string_view key) {
  std::vector<std::string_view> ids;
  if (const TomlValue* section = top_.find(key)) {
    for (const TomlValue& entry : section->children) ids.emplace_back(entry.key);
  }
  return ids;
}

std::optional<std::string> RulesetReader::id_among(const TomlValue& at, std::string_view word,
                                                   std::string_view kind,
                                                   std::span<const std::string_view> ids) {
  for (const std::string_view id : ids) {
    if (same_id(id, trim(word))) return lowered(id);
  }
  report_unknown(at, word, kind, ids);
  return std::nullopt;
}

std::vector<std::string> RulesetReader::ids_listed(TomlTable& table, std::string_view key,
                                                   std::string_view kind,
                                                   std::span<const std::string_view> ids) {
  std::vector<std::string> listed;
  for (const TomlValue& item : table.items(key)) {
    if (auto id = id_among(item, item.text, kind, ids)) listed.push_back(std::move(*id));
  }
  return listed;
}

std::optional<int> RulesetReader::read_number(TomlTable& table, std::set<int>& taken) {
  constexpr int max_number = 100'000;
  const auto number = table.number("number", 0, max_number);
  if (number && !taken.insert(*number).second)
    report(*table.find("number"), fmt::format("the number {} is given twice", *number));
  return number;
}

Flags<AffectFlag> RulesetReader::read_affect_flags(TomlTable& table, std::string_view key) {
  Flags<AffectFlag> flags;
  for (const TomlValue& item : table.items(key)) {
    if (const auto flag = term(rules_.affect_flags, item, item.text, "affect flag"))
      flags.set(*flag);
  }
  return flags;
}

std::string name_from_id(std::string_view id) {
  std::string name = lowered(id);
  std::ranges::replace_if(name, [](char c) { return c == '-' || c == '_'; }, ' ');
  return name;
}

}  // namespace mudlark::circle
