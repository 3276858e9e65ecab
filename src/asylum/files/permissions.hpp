#pragma once

#include <sys/types.h>

#include "asylum/files/game_folder.hpp"

// Sets the permissions of the game's files. They hold private mail, and every user who runs the
// game must be able to change them. So they are open to exactly those who can write in the master
// folder, whatever anyone's umask is.
namespace mudlark::asylum {

/// Brings the game's files into line, as far as they are this user's. Returns the umask that keeps
/// new ones so. Throws Failure.
mode_t apply_permissions(const GameFolder& game);

/// Makes a master folder, unless it is there. It is private, unless the folder above hands its
/// group on to all that is made in it. Throws Failure.
void make_master_folder(const Path& master);

}  // namespace mudlark::asylum
