#pragma once

#include "dungeon/state/run.hpp"

// What can be done to monsters, short of hitting them. Each returns whether it was seen to work.
namespace mudlark::dungeon {

using MonsterEffect = bool (*)(Run&, Monster&);

bool confuse(Run& run, Monster& monster);
bool put_to_sleep(Run& run, Monster& monster);
bool hasten(Run& run, Monster& monster);
bool slow(Run& run, Monster& monster);
bool heal_monster(Run& run, Monster& monster);
bool polymorph(Run& run, Monster& monster);
bool duplicate(Run& run, Monster& monster);
bool drain_life(Run& run, Monster& monster);
bool teleport(Run& run, Monster& monster, int reach);

/// Does something to each hostile one in line of sight, within a reach.
bool to_all_near(Run& run, int reach, const std::function<bool(Run&, Monster&)>& effect);
bool dispel(Run& run, Nature nature, int damage);
/// Shows those within two screens that pass a test, until the next turn.
bool detect(Run& run, bool (*test)(const Monster&));
bool aggravate(Run& run);
/// Bosses are beyond both.
bool erase_near(Run& run);
bool erase_all(Run& run, char glyph);

bool call_ally(Run& run, const Species& species);
/// A copy of the hero, on one side or the other.
bool send_in_clone(Run& run, bool friendly);

}  // namespace mudlark::dungeon
