#pragma once

#include "asylum/files/locks.hpp"
#include "asylum/files/paths.hpp"
#include "base/failure.hpp"
#include "formats/lunatix/settings.hpp"

// Creates and opens a game's folder, and names the files in it.
namespace mudlark::asylum {

/// One game on disk, as seen from its master folder or from one of its nodes.
class GameFolder {
 public:
  /// Throws Failure.
  explicit GameFolder(const Path& from);

  /// Makes a game in a folder that has none. Throws Failure.
  static void create(const Path& master, const lunatix::Settings& settings, int nodes);
  static bool exists_in(const Path& folder);

  const Path& master() const { return drive.master(); }
  /// One of the master folder's files, in whatever letter case it has.
  Path file(std::string_view name) const { return find_in(master(), name); }
  Path players() const { return file("PLAYERS.DAT"); }
  Path names() const { return file("NAMELIST.DAT"); }
  Path log() const { return master() / "ASYLUM.LOG"; }
  Path news() const { return drive.resolve(settings.news, folder); }
  Path old_news() const { return drive.resolve(settings.old_news, folder); }
  /// NODEn in the master folder, which is made, with its settings files, if need be.
  Path node(int number) const;
  /// Gives the master folder and each NODEn the name and the numbers of fights of `wanted`.
  void reconfigure(const lunatix::Settings& wanted);

  const Path folder;
  const lunatix::Settings settings;
  const DosDrive drive;
  Locks locks;
  bool syncs = true;  ///< Whether a commit waits for the disk. A simulation's need not.
};

/// Calls `read` with the bytes of a file, and names the file in any Failure.
template <class Read>
auto parse_file(const Path& file, Read read) {
  const std::optional<std::string> bytes = read_bytes(file);
  if (!bytes) throw Failure("there is no " + file.string());
  try {
    return read(*bytes);
  } catch (const Failure& failure) {
    throw Failure(file.string() + ": " + failure.what());
  }
}

}  // namespace mudlark::asylum
