#pragma once

#include "formats/editing/world_copy.hpp"
#include "formats/editing/world_files.hpp"
#include "realm/loading/loaded_world.hpp"

// Loads and checks a world as it would be after an edit, before any of it is written.
namespace mudlark::realm::building {

using namespace editing;

/// A world with some of its files changed, loaded and checked.
struct StagedLoad {
  /// Throws Failure if `root` is no world.
  StagedLoad(const std::filesystem::path& root, const std::vector<FileChange>& changes,
             ReadOptions options, const std::string& content, const LoadedWorld::Checker& check);

  std::unique_ptr<StagedWorld> staged;  ///< The world's records have its paths.
  std::unique_ptr<LoadedWorld> world;   ///< Null if its settings or its rules have errors.
  std::vector<Diagnostic> findings;     ///< With the real paths.
};

/// It does slow work, and belongs on a worker.
class Trials {
 public:
  explicit Trials(LoadedWorld::Checker check) : check_(std::move(check)) {}

  struct Verdict {
    std::unique_ptr<LoadedWorld> world;
    std::vector<std::string> new_findings;
  };
  /// Throws Failure if the edit brings an error, or its records would not be loaded.
  Verdict try_out(const Lib& live, const WorldFiles& files);
  /// The last that was tried has been saved, so its findings are no longer new.
  void accept() { known_ = std::move(tried_); }
  void forget() { known_.reset(); }

  /// All that `check` finds in the world as it is saved.
  const std::vector<Diagnostic>& findings(const WorldFiles& files);
  /// The same, as it would be.
  std::vector<Diagnostic> findings_after(const WorldFiles& files) const {
    return load(files, files.file_changes()).findings;
  }

 private:
  StagedLoad load(const WorldFiles& files, const std::vector<FileChange>& changes) const;

  LoadedWorld::Checker check_;
  std::optional<std::vector<Diagnostic>> known_;
  std::vector<Diagnostic> tried_;
};

}  // namespace mudlark::realm::building
