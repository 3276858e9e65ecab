#pragma once

#include "realm/model/world.hpp"

// What a tap on a person or a thing offers to type.
namespace mudlark::realm {

/// In one list. Making each searches the whole of it.
constexpr std::size_t max_links = 100;

bool takes_links(const Character& viewer);

std::string keyword_of(const Object& item);
/// What names this one alone among those in the room, such as "2.crab".
std::string handle_of(const Character& viewer, const Character& other);
/// Likewise among all within reach, in the order in which commands search them.
std::string handle_of(const Character& viewer, const Object& item);

bool gives_quests(const Character& mob);
/// Whether it is there to be fought, as far as a stranger can tell.
bool is_fair_game(const Character& viewer, const Character& other);

// These are empty unless the viewer's client takes links.
Offers offers_for(const Character& viewer, const Character& other);
Offers offers_for(const Character& viewer, const Object& item);
Offers offers_for(const Character& viewer, const Exit& exit);

/// Links the commands that a world's text gives in capitals, if the viewer's client takes links.
Text with_commands_linked(const Character& viewer, Text text);

}  // namespace mudlark::realm
