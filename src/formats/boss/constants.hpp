#pragma once

// The numbers that a wizard may tune, each with BOSS's value. content/dungeon/constants.dat says
// what each does.
namespace mudlark::boss {

// A level is a grid of plots of this size, each with space for one room.
inline constexpr int plot_width = 33;
inline constexpr int plot_height = 11;

struct Constants {
  bool operator==(const Constants&) const = default;

  // Levels
  int level_height = 66;
  int level_width = 198;
  int rooms = 32;
  int special_room_die = 300;
  int corridor_turn_percent = 30;
  int corridor_stray_one_in = 9;
  int corridor_cross_percent = 15;
  int room_door_percent = 24;
  int junction_door_percent = 85;
  int magma_veins = 3;
  int magma_cash_one_in = 95;
  int quartz_veins = 2;
  int quartz_cash_one_in = 55;
  int vein_density = 5;
  int vein_spread = 2;

  // Treasure
  int room_objects = 8;
  int stray_objects = 2;
  int cash_piles = 3;
  int deep_object_one_in = 30;
  int min_magic_percent = 20;
  int max_magic_percent = 70;
  int property_divisor = 7;
  int rare_property_divisor = 14;
  int curse_divisor = 2;
  int min_bonus_spread = 7;
  int bonus_spread_percent = 125;
  int lantern_capacity = 15'000;

  // Stores
  int min_stock = 14;
  int max_stock = 20;
  int stock_power = 5;

  // Monsters
  int min_monsters = 40;
  int townsfolk = 8;
  int newcomer_one_in = 170;
  int deep_monster_one_in = 50;
  int max_births = 30;
  int breeding_die = 150;
  int spell_range = 18;
  int drain_percent = 2;

  // Fighting
  int skill_per_level = 5;
  int skill_per_plus = 3;
  int damage_per_plus = 3;
  int lucky_hit_one_in = 12;
  int device_difficulty = 3;

  // The hero
  int last_day = 100;
  int food_fainting = 180;
  int food_weak = 650;
  int food_hungry = 1100;
  int food_full = 7500;
  int food_limit = 12'500;
  int recovery = 6;
  int recovery_weak = 4;
  int recovery_fainting = 2;
  int health_trickle = 25;
  int resources_trickle = 75;
  int refund_limit = 10'000;
  int kit_resale = 1;
};

}  // namespace mudlark::boss
