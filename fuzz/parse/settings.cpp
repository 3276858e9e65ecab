// world.toml, tbaMUD's etc/config, the server's configuration, and rulesets.

#include <fmt/core.h>

#include "app/config.hpp"
#include "base/strings.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "formats/circle/tba_config.hpp"
#include "formats/editing/settings_text.hpp"
#include "parse/readers.hpp"

namespace mudlark::fuzz {
namespace {

/// Each top table of a TOML file, or block of TOML in a page of the manual.
Seeds tables_in(std::initializer_list<const char*> paths) {
  Seeds tables;
  for (const std::string_view path : paths) {
    const std::string whole = test::read_file(test::project(path));
    bool is_toml = path.ends_with(".toml");
    tables.emplace_back();
    for (std::string_view rest = whole; !rest.empty();) {
      const std::string_view line = take_line(rest);
      if (line.starts_with("```") || line.starts_with('[')) tables.emplace_back();
      if (line.starts_with("```")) {
        is_toml = line.starts_with("```toml");
      } else if (is_toml && !line.starts_with('#') && !line.starts_with("extends")) {
        tables.back().append(line).append("\n");
      }
    }
  }
  std::erase_if(tables, [](const std::string& table) { return trim(table).empty(); });
  return tables;
}

bool read_world_toml(const test::TempFolder& folder) {
  Diagnostics diagnostics;
  circle::read_world_settings(folder / "world.toml", diagnostics);
  return true;
}

bool outline_world_toml(std::string_view input) {
  const std::string text = as_text(input);
  circle::Outliner outliner(text);
  Diagnostics diagnostics;
  outliner.begin_record({}, text.data());
  editing::outline_settings(text, outliner, diagnostics);
  for (const circle::Place& place : outliner.records.at(0).places) {
    require(place.span.begin <= place.span.end && place.span.end <= text.size(),
            "a setting is within its file");
  }
  return has_no_errors(diagnostics);
}

Seeds world_toml_seeds() {
  return tables_in({"content/starter/world.toml", "tests/worlds/moor/world.toml",
                    "tests/worlds/proving/world.toml", "docs/building.md", "docs/moving-in.md"});
}

bool read_etc_config(const test::TempFolder& folder) {
  circle::WorldSettings settings;
  Diagnostics diagnostics;
  circle::read_tba_config(folder / "config", "UTF-8", settings, diagnostics);
  return !settings.chosen_rules.empty();
}

bool read_server_toml(const test::TempFolder& folder) {
  Diagnostics diagnostics;
  app::read_config(folder / "server.toml", diagnostics);
  return has_no_errors(diagnostics);
}

/// The least that a ruleset may say. A stock one takes fifty times as long to read.
std::string least_ruleset() {
  std::string text =
      "[levels]\nmortal = 5\nstaff_titles = ['a', 'b', 'c', 'd']\nexperience = 'previous + 9'\n"
      "[classes.warrior]\n[spells.armor]\n[formulas]\n";
  for (const std::string_view name : circle::figure_names) text += fmt::format("{} = 1\n", name);
  return text;
}

Reader ruleset_reader() {
  const auto read =
      as_file("ruleset.toml", {"", {{"least.toml", least_ruleset()}}},
              [](const auto& folder) { return !!circle::read_ruleset(folder / "ruleset.toml"); });
  const auto seeds = [] {
    return tables_in({"content/rulesets/circle/spells.toml", "content/rulesets/circle/terms.toml",
                      "content/rulesets/tba.toml", "examples/deltamud/records.toml",
                      "examples/deltamud/ruleset.toml", "docs/rulesets.md"});
  };
  return {"ruleset",
          [read](std::string_view input) {
            return read(std::string("extends = 'least.toml'\n").append(input));
          },
          seeds};
}

}  // namespace

std::vector<Reader> settings_readers() {
  return {{"world.toml", as_file("world.toml", {}, read_world_toml), world_toml_seeds},
          {"world.toml-outline", outline_world_toml, world_toml_seeds},
          {"etc/config", as_file("config", {}, read_etc_config),
           given({"* Rules\npk_allowed = 1\nmax_exp_gain = 9\nmenu =\nA menu.~\ndflt_port = 1\n"
                  "mortal_start_room = 100\ndonation_room_2 = 65535\nimmort_level_ok 0\n"})},
          {"server.toml", as_file("server.toml", {}, read_server_toml),
           [] { return tables_in({"docs/operating.md", "docs/doors.md"}); }},
          ruleset_reader()};
}

}  // namespace mudlark::fuzz
