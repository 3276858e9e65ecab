#pragma once

#include "realm/interpreter/call.hpp"

// What `stat` and `show` tell of a character. A player who is away has no room.
namespace mudlark::realm {

void stat_character(Call& call, const Character& other);
/// All that a player and their pets have, with vnums and what is inside.
void list_belongings(Text& text, const Character& player);

}  // namespace mudlark::realm
