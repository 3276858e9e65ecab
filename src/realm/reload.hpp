#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Reads the world's files again, off the game's thread, and then applies them: all of them, or
/// none if they have errors that the running world has not. The log is told, and so is `asker`.
void reload(Realm& realm, Id<Character> asker = {});

}  // namespace mudlark::realm
