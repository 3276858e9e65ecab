#pragma once

#include "dungeon/state/run.hpp"

// What is known of monsters, in words.
namespace mudlark::dungeon {

/// Its description, what it can do if the player has learnt that, and their record against it.
Text monster_file(const Species& species, const Lore& lore);
/// The same, and how a fight with this one would go.
Dialogue monster_page(const Run& run, const Monster& monster);
/// The remembered monsters that may be met at about this depth, with their threats.
Dialogue local_monsters_page(const Run& run);

}  // namespace mudlark::dungeon
