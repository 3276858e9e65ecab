#pragma once

#include <string>
#include <string_view>

#include "realm/world/world.hpp"
#include "session/document.hpp"

namespace mudlark::realm {

std::string encode_character(const Character& character);
/// Makes the character and its belongings, nowhere. `player->away_from` says where it was.
Character& decode_character(World& world, std::string_view text);
/// Gives a player the "objects" and "orphans" of a stored record.
void decode_belongings(World& world, Character& character, const document::object& fields);
/// Gives a player back those of their orphans whose records have returned.
void reclaim_orphans(World& world, Character& character);

/// What may be asked about a player who is not in the game.
struct Summary {
  std::int64_t number = 0;
  std::string name;
  int level = 0;
  Class character_class = Class::warrior;
  Instant last_seen;
  std::string last_address;
  Flags<Mark> marks;
};
Summary decode_summary(std::string_view text);

}  // namespace mudlark::realm
