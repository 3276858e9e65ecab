#pragma once

#include <vector>

#include "realm/world/character.hpp"

namespace mudlark::realm {

/// Whether following `leader` would close a ring.
bool would_circle(const Character& follower, const Character& leader);
/// Silently, and in place of any other leader.
void attach_follower(Character& follower, Character& leader);
void start_following(Character& follower, Character& leader);
/// It also ends a charm, and leaves the group.
void stop_following(Character& follower);
/// Nobody follows the character any more, and it follows nobody.
void part_company(Character& character);

/// The head of the character's group, and then its members. Just the character, if it has none.
std::vector<Character*> group_of(Character& character);
std::vector<Character*> group_here(Character& character);
/// Shares coins among the players of the group who are here. What does not divide stays.
void split_gold(Character& actor, Coins amount);

}  // namespace mudlark::realm
