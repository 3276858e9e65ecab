#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// The list of fuzz targets, and what each must provide.
namespace mudlark::fuzz {

using Seeds = std::vector<std::string>;

/// One family of parsers, with whatever then uses what they read.
struct Target {
  std::string_view name;
  /// Takes any bytes. It throws if they are mishandled; being refused with a reason is not that.
  /// Returns whether they were read without complaint, and so reached all that lies behind.
  bool (*run)(std::string_view input);
  /// Inputs to start from, made of our own fixtures, and of the corpus where it is present.
  Seeds (*seeds)();
};

extern const Target worlds, scripts, telnet, boss_data, door_files, player_files;
extern const Target formulas, layouts, mob_programs, c_source;

inline constexpr std::array targets{&worlds,       &scripts,  &telnet,  &boss_data,    &door_files,
                                    &player_files, &formulas, &layouts, &mob_programs, &c_source};

/// Throws, for a target that has seen something that must never be.
void require(bool holds, std::string_view what);

}  // namespace mudlark::fuzz
