#pragma once

#include "realm/interpreter/call.hpp"

// Socials: the gestures, such as smile, that a world defines in a file.
namespace mudlark::realm {

void do_social(Call& call, const Social& social);

}  // namespace mudlark::realm
