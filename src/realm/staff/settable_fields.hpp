#pragma once

#include "realm/interpreter/call.hpp"

// What `set` can change of a character.
namespace mudlark::realm {

/// Takes a field and its value from the call, and says what came of it. The victim may have no
/// room.
void set_field(Call& call, const Character& victim);
/// "on" or "yes"; "off" or "no".
std::optional<bool> parse_switch(std::string_view word);

}  // namespace mudlark::realm
