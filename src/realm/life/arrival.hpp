#pragma once

#include <string>

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Puts someone who has logged in into the realm: back in the body that they left there, in their
/// stored one, or through the making of a new one.
void arrive(Realm& realm, Session& session, const Identity& who);

struct Beginning {
  Sex sex;
  Class character_class;
  int level = 1;
  Room* room = nullptr;  ///< With none, it is the newcomers' room.
};
/// Makes a character, and starts playing it.
void create_character(Realm& realm, Session& session, const Identity& who,
                      const Beginning& beginning);

}  // namespace mudlark::realm
