#pragma once

#include "arena/model/character.hpp"

// Challenges between gladiators. Each has one out at most, and one to answer.
namespace mudlark::arena {

/// Ends the challenge that was made to `target`, and returns who had made it, if anyone.
const Character* clear_challenge_to(const Character& target);
/// Withdraws the character's challenge, and any made to them, and tells the others.
void drop_challenges(const Character& character);

}  // namespace mudlark::arena
