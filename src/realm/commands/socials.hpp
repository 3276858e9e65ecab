#pragma once

#include "realm/commands/call.hpp"

namespace mudlark::realm {

void gesture(Call& call, const Social& social);

}  // namespace mudlark::realm
