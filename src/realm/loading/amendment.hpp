#pragma once

#include <list>

#include "formats/editing/world_files.hpp"
#include "realm/loading/loaded_world.hpp"
#include "realm/model/world.hpp"

// Brings the records that an edit changed into the running world, and touches no others.
namespace mudlark::realm {

struct Amendment {
  struct Changed {
    editing::RecordId id;
    std::string file;
  };
  struct Shifted {
    editing::RecordId id;
    int lines;
  };

  /// The whole world, as it now loads. What it gives up, it is given the old records for.
  std::unique_ptr<LoadedWorld> fresh;
  std::vector<Changed> changed;
  std::vector<Shifted> shifted;      ///< Records that only stand at other lines.
  std::vector<Vnum> exits_to_relay;  ///< Rooms that had an exit waiting for a new one.
};

/// Whether more follows from the changes than the records themselves, as when a zone's range moves.
bool needs_reload(const LoadedWorld& live, const LoadedWorld& fresh,
                  std::span<const editing::RecordChange> changes);
/// All the searching is done here, off the game's thread. `root` is where the files really are.
Amendment plan_amendment(const Lib& live, std::unique_ptr<LoadedWorld> fresh,
                         std::span<const editing::RecordChange> changes,
                         const std::filesystem::path& root);

struct Amended {
  std::list<Room> gone;  ///< For the caller to empty.
  bool concerns_belongings = false;
};
Amended amend(World& world, Lib& lib, Amendment& amendment);

}  // namespace mudlark::realm
