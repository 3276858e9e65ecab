#pragma once

#include <functional>
#include <string>

// Backs a data folder up, and restores it. A backup is a copy of the folder, and can be served as
// one. Both calls throw Failure.
namespace mudlark::store {

/// Calls `copy` at a moment when the door game in `folder` is not in the middle of a change.
using WithDoorLocked =
    std::function<void(const std::string& folder, const std::function<void()>& copy)>;

/// Copies the database as of one commit, without holding up a server that is using it. The new
/// folder `to` appears only once it is whole, checked and on the disk.
void back_up(const std::string& data, const std::string& to, const WithDoorLocked& pause = {});

/// Needs the data folder to itself. Returns the folder within it to which whatever it held was
/// moved, or nothing if it held nothing.
std::string restore(const std::string& backup, const std::string& data);

}  // namespace mudlark::store
