#pragma once

#include "realm/model/world.hpp"

// Writing in the editor. The draft is stored with its author, line by line, until it is finished.
namespace mudlark::realm {

/// Opens the editor on a new draft, or tells the author why not.
void compose(World& world, const Character& author, Draft draft);
/// Puts a player who has come back in the editor, if they were in it when they went.
void resume_draft(World& world, const Character& author);

}  // namespace mudlark::realm
