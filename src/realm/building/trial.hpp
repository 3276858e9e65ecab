#pragma once

#include <set>

#include "formats/editing/world_files.hpp"
#include "realm/loading/loaded_world.hpp"

// Loads and checks a world as it would be after an edit, before any of it is written.
namespace mudlark::realm::building {

using namespace editing;

/// It does slow work, and belongs on a worker.
class Trials {
 public:
  explicit Trials(LoadedWorld::Checker check) : check_(std::move(check)) {}

  struct Verdict {
    std::unique_ptr<LoadedWorld> world;
    std::vector<std::string> new_findings;
  };
  /// Throws Failure if the edit brings an error, or its records would not be loaded.
  Verdict try_out(const WorldForm& form, const Lib& live, const WorldFiles& files);
  /// The last that was tried has been saved, so its findings are no longer new.
  void accept() { known_ = std::move(tried_); }
  void forget() { known_.reset(); }

 private:
  /// Each finding, in words that stay the same when it moves to another line.
  using Known = std::multiset<std::string>;
  struct Loaded {
    std::unique_ptr<LoadedWorld> world;
    std::vector<Diagnostic> findings;
  };

  Loaded load(const WorldForm& form, const std::filesystem::path& root,
              const std::vector<FileChange>& changes) const;

  LoadedWorld::Checker check_;
  std::optional<Known> known_;
  Known tried_;
};

}  // namespace mudlark::realm::building
