#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"
#include "realm/features/behaviours/behaviours.hpp"

// A world's files, read and ready to run.
namespace mudlark::realm {

/// All that world.toml may name.
std::vector<BehaviourKind> behaviour_kinds();

/// A world as the realm runs it: its own files, and ours for what it lacks.
struct LoadedWorld {
  std::unique_ptr<Lib> lib;
  Prose stock_prose;
  Behaviours behaviours;
  std::vector<std::string> forbidden_names;  ///< No new name may contain one. In small letters.

  // Where it came from, and what was wrong with it, for reloading.
  std::string path;
  ReadOptions read_options;
  std::string content;
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> unindexed_files;

  /// `content` is the folder of Mudlark's own data; or empty, to run the world bare. Throws Failure
  /// if `path` is not a world, and SettingsFailure if its settings or the content have errors.
  static std::unique_ptr<LoadedWorld> load(const std::string& path, const ReadOptions& read_options,
                                           const std::string& content, Diagnostics& diagnostics);
};

}  // namespace mudlark::realm
