#pragma once

#include "asylum/files/game_folder.hpp"
#include "formats/drop_file.hpp"

// The folder of one BBS node, and its drop file.
namespace mudlark::asylum {

/// A node's own LUNATIX.CFG or LINKTO.BBS, even while an IGM's stands in its place.
Path own_file(const Path& folder, std::string_view name);

/// Reads `drop_file`, or the one that the folder's LINKTO.BBS names if that is empty.
/// Throws Failure.
drop::Caller find_caller(const GameFolder& game, const Path& drop_file);

/// A node's folder, in which IGMs run. It is one caller's alone while this lasts.
class NodeFolder {
 public:
  /// The folder that the game was started from, unless that is the master folder. Then it is
  /// NODEn for the caller's node, or the first that is free. Throws Failure.
  NodeFolder(const GameFolder& game, std::optional<int> number);
  NodeFolder(const NodeFolder&) = delete;
  NodeFolder& operator=(const NodeFolder&) = delete;

  const Path& folder() const { return folder_; }

  /// Writes what an IGM reads. The node's own files would lead it to the BBS's drop file, which
  /// may hold a password, and by paths that DOS may not know; so they are put aside for ours.
  void write_igm_files(const drop::Caller& caller, bool for_dos) const;
  /// Puts the node's own files back.
  void restore() const;

 private:
  bool claim(const Path& folder);
  void override_file(std::string_view name, std::string_view bytes) const;

  const GameFolder& game_;
  Path folder_;
  FileDescriptor lock_;
};

}  // namespace mudlark::asylum
