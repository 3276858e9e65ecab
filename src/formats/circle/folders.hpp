#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/constants.hpp"

// Where the parts of a world lie on disk.
namespace mudlark::circle {

/// Each is a folder's name and its files' extension. They load in this order.
inline constexpr Names<7> file_kinds{"zon", "trg", "wld", "mob", "obj", "shp", "qst"};

/// The one of `file_kinds` that a file is, going by its name.
std::optional<std::string_view> kind_of_file(std::string_view path);
bool is_settings_file(const std::string& path);
bool is_ruleset_file(const std::string& path);

struct WorldFolders {
  std::string lib;  ///< Empty if the world folder stands alone.
  std::string world;

  /// The path of its world.toml; empty if it has none.
  std::string settings() const;
  /// The same for its ruleset.toml, and for its folder of Lua.
  std::string ruleset() const;
  std::string lua() const;
  /// Those of its folders in which files of MOBprograms may lie.
  std::vector<std::string> programs() const;
  /// The path of tbaMUD's etc/config; empty if it has none.
  std::string config() const;
  /// The path of its `text` folder; empty if it has none.
  std::string texts() const;
};

/// `path` is a `lib` folder, its `world` folder, or a game's folder with a `lib` in it. Throws
/// Failure if it is none of those.
WorldFolders find_folders(const std::string& path);

/// A file, and the world that it lies in.
struct WorldFile {
  std::string world;  ///< As `find_folders` takes it.
  std::string file;   ///< The path that diagnostics give.
};

/// The world of a world file, an index or a world.toml; nothing if it lies in none.
std::optional<WorldFile> find_world_of(const std::string& path);

/// The files and folders in which a change may alter what `path`, or its world, loads as.
std::vector<std::string> sources_of(const std::string& path);

}  // namespace mudlark::circle
