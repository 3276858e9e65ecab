#pragma once

#include "arena/model/world.hpp"

// What a visitor does outside a bout: takes up a character, walks about and looks.
namespace mudlark::arena {

void take_character(const World& world, const Visitor& visitor, const Character& character);
/// Goes back to the crowd. The character must not be in a bout.
void leave_character(World& world, const Visitor& visitor);
void move_to(const World& world, const Visitor& visitor, Place to);
void show_place(const World& world, const Visitor& visitor);

}  // namespace mudlark::arena
