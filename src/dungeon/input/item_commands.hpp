#pragma once

#include "dungeon/state/run.hpp"

// The commands that choose an item or a skill.
namespace mudlark::dungeon {

void browse_pack(Run& run);
void browse_equipment(Run& run);
void get(Run& run);
void drop_something(Run& run);
void put_on(Run& run);
void remove_something(Run& run);
void swap_to_spare(Run& run);
void change_batteries(Run& run);

void eat(Run& run);
void drink(Run& run);
void mix_potions(Run& run);
void run_disk(Run& run);
void aim_ray_gun(Run& run);
void use_device(Run& run);
void fire_gun(Run& run);
void throw_something(Run& run);

void choose_skill(Run& run);
void berserk(Run& run);

}  // namespace mudlark::dungeon
