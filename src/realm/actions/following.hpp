#pragma once

#include <vector>

#include "realm/model/character.hpp"

// Followers and groups.
namespace mudlark::realm {

/// Whether following `leader` would close a ring.
bool would_circle(const Character& follower, const Character& leader);
/// Silently, and in place of any other leader.
void attach_follower(const Character& follower, const Character& leader);
void start_following(const Character& follower, const Character& leader);
/// It also ends a charm and, where groups are made of followers, leaves the group. A player's pet
/// or mount leaves all that it has on the floor.
void stop_following(const Character& follower);
/// So does a follower whose charm is lifted in any other way, as by a cure or a script.
void watch_for_broken_charms(World& world);
/// Nobody follows the character any more, and it follows nobody and is in no group.
void disband(const Character& character);

/// The mobs that a player owns: pets, charmed followers and mounts.
std::vector<const Character*> pets_of(const Character& player);
/// With so many, a player can buy or summon no more. They are all in the player's record.
constexpr std::size_t max_pets = 20;

/// Silently, and in place of any other group.
void found_group(const Character& leader);
/// The same. `member` must be in a group.
void join_group(const Character& newcomer, const Character& member);
/// Silently. If it was the leader, the next member leads; or, where groups are made of followers,
/// the group is over.
void leave_group(const Character& member);
/// Changes the group that `member` is in, for all its members.
void replace_group(const Character& member, Group changed);
bool leads_group(const Character& character);
/// The head of the character's group, and then its members. Just the character, if it has none.
std::vector<const Character*> group_of(const Character& character);
std::vector<const Character*> group_here(const Character& character);
/// Shares coins among the players of the group who are here. What does not divide stays.
void split_gold(const Character& actor, Coins amount);

}  // namespace mudlark::realm
