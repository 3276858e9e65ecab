#pragma once

#include "asylum/files/home.hpp"
#include "formats/drop_file.hpp"

namespace mudlark::asylum {

/// A node's own LUNATIX.CFG or LINKTO.BBS, even while an IGM's stands in its place.
Path own_file(const Path& folder, std::string_view name);

/// Reads `drop_file`, or the one that the folder's LINKTO.BBS names if that is empty.
/// Throws Failure.
drop::Caller find_caller(const Home& home, const Path& drop_file);

/// A node's folder, in which IGMs run. It is one caller's alone while this lasts.
class Node {
 public:
  /// The folder that the game was started from, unless that is the master folder. Then it is
  /// NODEn for the caller's node, or the first that is free. Throws Failure.
  Node(const Home& home, std::optional<int> number);
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;

  const Path& folder() const { return folder_; }

  /// Writes what an IGM reads. The node's own files would lead it to the BBS's drop file, which
  /// may hold a password, and by paths that DOS may not know; so they are put aside for ours.
  void furnish(const drop::Caller& caller, bool for_dos) const;
  /// Puts the node's own files back.
  void restore() const;

 private:
  bool claim(const Path& folder);
  void stand_in(std::string_view name, std::string_view bytes) const;

  const Home& home_;
  Path folder_;
  Descriptor lock_;
};

}  // namespace mudlark::asylum
