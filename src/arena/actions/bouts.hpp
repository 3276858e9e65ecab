#pragma once

#include "arena/model/world.hpp"

// Takes a bout through its phases, a second at a time.
namespace mudlark::arena {

const Bout& open_bout(World& world, Bout::Format format);
void add_entrant(const Bout& bout, const Character& character, int side);
void add_entrant(const Bout& bout, const Npc& npc, int side);
/// Closes the list of entrants. Under the full rules there is then a while for betting.
void close_entries(World& world, const Bout& bout);
void change_stance(World& world, const Bout& bout, std::size_t who, Stance stance);
/// Takes a gladiator out of their bout: by yielding if it has begun, and without loss if not.
void withdraw(World& world, const Character& character);

}  // namespace mudlark::arena
