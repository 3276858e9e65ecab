#pragma once

#include <filesystem>

#include "base/log.hpp"
#include "formats/settings/toml_table.hpp"
#include "net/door/door_settings.hpp"

// Reads the configuration of doors, and sets the asylum up as one.
namespace mudlark::app {

/// What the configuration says of doors: `[asylum]`, and each `[doors.KEY]`.
struct DoorConfig {
  std::string asylum_folder;  ///< Empty for `asylum` in the data folder.
  std::string fossil;         ///< For the asylum's DOS IGMs.
  net::door::DoorSettings asylum{.nodes = 64};
  std::vector<net::door::DoorSettings> others;
};

/// Relative paths start from `here`.
DoorConfig read_doors(settings::TomlTable& top, const std::filesystem::path& here);

/// Throws Failure if there is a game that `asylum_door` could not open.
void check_asylum(const DoorConfig& config, const std::filesystem::path& data);
/// The game in the data folder is as private as the rest of the data, unless the settings name it.
void keep_asylum_private(const DoorConfig& config, const std::filesystem::path& data);
/// The asylum as a door of the server. It makes the game if there is none. Throws Failure.
net::door::DoorSettings asylum_door(const DoorConfig& config, const std::filesystem::path& data);

/// A door that is not there yet does not keep the server from starting.
void warn_of_missing_doors(const DoorConfig& config, const Log& log);

}  // namespace mudlark::app
