#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/time.hpp"
#include "formats/circle/constants.hpp"
#include "formats/circle/rules.hpp"
#include "formats/circle/ruleset/levels.hpp"
#include "formats/settings/toml_value.hpp"
#include "formats/text_file.hpp"

namespace mudlark::settings {
class TomlTable;
}

// Reads a world's `world.toml`.
namespace mudlark::circle {

/// Choices about reading a file. They can be made for one file, on the command line or for the
/// world, and the first of those wins.
struct ReadOptions {
  std::optional<Dialect> dialect;
  std::optional<std::string> encoding;
  std::optional<Dialect> slots;  ///< A Darkover zone may number its slots as Circle does.
  /// Whose numbering affects have when they are written as four words: circle or tba.
  std::optional<Dialect> affects;
  std::optional<std::string> ruleset;  ///< A file to use in place of the world's ruleset.toml.
};

/// What a world's files, players and scripts may ask of the server.
struct WorldLimits {
  int file_bytes = formats::max_file_bytes;
  int string_bytes = 1024 * 1024;
  int container_nesting = 32;
  int room_items = 20'000;  ///< On one floor, not counting what is in containers.
  /// Shared by a run and all that it sets off, until it ends or waits.
  int script_steps = 100'000;
  int trigger_nesting = 10;
};

/// A code whose findings the builder does not want to see.
struct Silence {
  std::string code;
  std::string file;  ///< A name without its folder; empty for every file.
  int line = 0;
};

/// Where a setting was given, and under what key.
struct SettingOrigin {
  std::string_view key;
  std::string file;
  int line = 0;
  std::vector<std::pair<int, int>> entries;  ///< For a list: the line and the column of each.
};

/// What `world.toml` says, and what tbaMUD's `etc/config` adds to it.
struct WorldSettings {
  std::string file;         ///< Empty if the world has none.
  std::string config_file;  ///< Likewise.
  std::string name;
  ReadOptions read_options;
  std::map<std::string, ReadOptions, std::less<>> files;  ///< By file name, in lower case.
  /// What directions 6 to 9 mean.
  std::array<Direction, 4> diagonals{Direction::northwest, Direction::northeast,
                                     Direction::southeast, Direction::southwest};
  std::array<std::optional<Vnum>, landmark_names.size()> landmarks;  ///< `no_vnum` for none.
  std::vector<Vnum> newcomer_kit;
  int newcomer_gold = 0;
  RuleChoices chosen_rules;
  Rules rules;  ///< Those in force, once the world is loaded.
  WorldLimits limits;
  std::optional<bool> darkover_months;
  std::optional<std::string> preset;
  std::optional<std::string> colour_codes;  ///< The characters that start one.
  std::vector<settings::TomlValue>
      behaviours;  ///< The realm knows their parameters, and reads them.
  std::vector<Silence> silences;
  std::map<std::string_view, SettingOrigin> origins;  ///< Of `kit`, and of each landmark.

  /// How to read the file at `path`, given what the command line chose. It has an encoding.
  ReadOptions options_for(std::string_view path, const ReadOptions& chosen) const;
};

/// Its silences hold for all that is reported afterwards. Throws SettingsFailure if it has errors.
WorldSettings read_world_settings(const std::string& path, Diagnostics& diagnostics);

// What a ruleset may also say.

RuleChoices read_rule_choices(settings::TomlTable& rules);
std::optional<std::string> read_colour_leads(settings::TomlTable& top);
std::optional<std::string> read_preset(settings::TomlTable& top);
/// A number, or the name of a rank.
std::optional<int> read_level(settings::TomlTable& table, std::string_view key,
                              const Levels& levels);

}  // namespace mudlark::circle
