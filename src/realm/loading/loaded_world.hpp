#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"
#include "realm/features/behaviours/behaviours.hpp"

namespace mudlark::realm::lua {
struct Program;
}

// A world's files, read and ready to run.
namespace mudlark::realm {

/// A world as the realm runs it: its own files, and ours for what it lacks.
struct LoadedWorld {
  /// Looks for more mistakes than the loader does. The text still has its colour codes.
  using Checker = std::function<void(const LoadedWorld&, Diagnostics&)>;

  std::unique_ptr<Lib> lib;
  Prose stock_prose;
  std::shared_ptr<lua::Program> lua;  ///< Null if it has none.
  Behaviours behaviours;
  std::vector<std::string> forbidden_names;  ///< No new name may contain one. In small letters.

  // Where it came from, and what was wrong with it, for reloading.
  std::string path;
  ReadOptions read_options;
  std::string content;
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> unindexed_files;

  /// Reads what the realm needs besides `lib`: its prose, its Lua and its behaviours. `path` and
  /// `content` must be set.
  void complete(Diagnostics& diagnostics);
  /// The names of the commands that its own files add.
  std::vector<std::string> own_commands() const;

  /// `content` is the folder of Mudlark's own data; or empty, to run the world bare. Throws Failure
  /// if `path` is not a world, and SettingsFailure if its settings or the content have errors.
  static std::unique_ptr<LoadedWorld> load(const std::string& path, const ReadOptions& read_options,
                                           const std::string& content, Diagnostics& diagnostics,
                                           const Checker& check = {});
};

}  // namespace mudlark::realm
