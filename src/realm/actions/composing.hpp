#pragma once

#include <functional>
#include <string>

#include "realm/world/character.hpp"

namespace mudlark::realm {

/// Opens the editor for a player. `save` is called if they save anything, and are still there.
void compose(Character& author, std::function<void(Character&, const std::string&)> save,
             std::string_view draft = {});

}  // namespace mudlark::realm
