#include <sstream>

#include <toml++/toml.h>

#include "formats/circle/writing/world.hpp"
#include "formats/circle/writing/writer.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

/// Gives the table `section.key`, unless it has that already.
template <class Value>
void supply(toml::table& table, std::string_view section, std::string_view key, Value value) {
  if (toml::table* inner = table.insert(section, toml::table()).first->second.as_table())
    inner->insert(key, value);
}

/// No etc/config is exported, so what it chose moves to world.toml.
void add_config(toml::table& table, const WorldSettings& settings) {
  for (std::size_t i = 0; i < landmark_names.size(); ++i) {
    if (const auto vnum = settings.landmarks.at(i))
      supply(table, "rooms", landmark_names.at(i), *vnum);
  }
  for (const RuleSetting& rule : rule_settings()) {
    const auto chosen = settings.chosen_rules.find(rule.key);
    if (chosen == settings.chosen_rules.end()) continue;
    const int value = chosen->second;
    if (rule.kind == RuleSetting::Kind::number) {
      supply(table, "rules", rule.key, value);
    } else if (rule.kind == RuleSetting::Kind::boolean) {
      supply(table, "rules", rule.key, value != 0);
    } else {
      supply(table, "rules", rule.key, rule.choices[static_cast<std::size_t>(value)]);
    }
  }
  // In world.toml it would otherwise follow `player_killing`.
  if (settings.rules.player_theft == Permission::never)
    supply(table, "rules", "player_theft", "never");
}

/// world.toml without its choices about reading. Unless it has to change, its comments are kept
/// too.
std::string exported_settings(const WorldSettings& settings, Diagnostics& diagnostics) {
  std::string text;
  if (!settings.file.empty())
    text = formats::read_utf8_text(settings.file, diagnostics).value_or("");
  try {
    toml::table table = toml::parse(text);
    std::size_t erased = 0;
    for (const char* key : {"dialect", "encoding", "slots", "affects", "files", "diagonals"}) {
      erased += table.erase(key);
    }
    if (erased == 0 && settings.config_file.empty()) return text;
    if (!settings.config_file.empty()) add_config(table, settings);
    std::ostringstream rewritten;
    rewritten << table << '\n';
    return rewritten.str();
  } catch (const toml::parse_error&) {
    diagnostics.report(codes::left_out, {settings.file}, "these settings cannot be read");
    return {};
  }
}

}  // namespace

std::string write_world_settings(const Lib& lib, Dialect target, Diagnostics& diagnostics) {
  const WorldSettings& settings = lib.settings;
  std::string text = fmt::format("dialect = \"{}\"\n", dialect_names.at(ordinal(target)));
  if (!lib.ruleset->file.empty())
    diagnostics.report(
        codes::left_out, {lib.ruleset->file},
        "the ruleset and any Lua are not exported, so the world will have stock rules");
  // These two followed from the old dialect, and must now be said.
  const bool was_tba = lib.dialect == Dialect::tba;
  if (!settings.preset && was_tba != (target == Dialect::tba)) {
    text += fmt::format("preset = \"{}\"\n", was_tba ? "tba" : "circle");
  }
  if (!settings.darkover_months && lib.has_darkover_zone()) text += "months = \"darkover\"\n";
  return text + exported_settings(settings, diagnostics);
}

}  // namespace mudlark::circle
