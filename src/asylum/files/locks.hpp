#pragma once

#include <set>

#include "asylum/files/paths.hpp"
#include "base/file_descriptor.hpp"

// Keeps nodes from changing the files, or playing one player, at the same time.
namespace mudlark::asylum {

/// Locks on the bytes of ASYLUM.LCK: byte 0 for all of the game's files, and byte n for being the
/// player of record n. The system frees them when their process ends, however it does.
class Locks {
 public:
  /// The files are this node's alone while one of these lasts.
  class Guard {
   public:
    /// Throws Failure if the lock is not free in time.
    explicit Guard(Locks& locks);
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() { locks_.release(0); }

   private:
    Locks& locks_;
  };

  explicit Locks(const Path& master);

  /// Waits a moment, in case the player's last call is just ending.
  bool claim(int player);
  void release(int player);
  bool is_claimed(int player) const;

 private:
  bool take(int byte, int tries);

  FileDescriptor file_;
  std::set<int> ours_;  ///< The system reports only other processes' locks.
};

}  // namespace mudlark::asylum
