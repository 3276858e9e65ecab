#pragma once

#include "base/dice.hpp"
#include "formats/lunatix/player.hpp"

// The game's numbers. bench/asylum_pace shows what a change to them does.
namespace mudlark::asylum {

using lunatix::Player;

constexpr int top_level = 12;
constexpr int shadow_ranks = 5;
constexpr int flirt_stages = 6;
constexpr int code_switches = 4;
constexpr int code_tries = 3;
constexpr int escapes_to_win = 5;
constexpr int max_idle_days = 9;
/// The day of admission counts as the first.
constexpr int newcomer_days = 2;
constexpr std::size_t scheme_jobs = 3;
/// Nobody may raid someone who is more levels below them than this.
constexpr int raid_reach = 2;

struct Level {
  int hit_points;
  int strength;
  int fight_money;  ///< For beating an average shadow. Prices are multiples of it.
  int fight_exp;
  int fights;  ///< How many such fights give the experience to pass the level.
};

/// A record may hold any number, and these read it as the nearest that makes sense.
int level_of(const Player& player);
const Level& level(int number);
inline const Level& level(const Player& player) { return level(level_of(player)); }
int experience_to_pass(int number);

enum class GearKind : std::uint8_t { weapon, defence };
int power_of(GearKind kind, int grade);
int price_of(GearKind kind, int grade);
int price_of_healing(const Player& player, int points);
int price_of_advantage(const Player& player);
/// For one night.
int interest_on(int stash);

struct Fighter {
  int hit_points;
  int attack;
  int armour;
};

Fighter fighter_of(const Player& player);
/// For the level of that number. `rank` is below `shadow_ranks`, and 0 is the weakest.
Fighter shadow_of(int number, int rank);
/// What lives at the back of the closet.
Fighter back_shadow_of(int number);
/// The top level's is the Director.
Fighter examiner_of(int number);

struct Blow {
  int damage;  ///< 0 for a miss.
  bool is_mighty;
};
Blow strike(const Fighter& attacker, const Fighter& target, Dice& dice);

/// Keeps a number within what its field can hold.
void add(int& total, std::int64_t amount);

std::string new_code(Dice& dice);
bool is_code(std::string_view text);
int switches_right(std::string_view guess, std::string_view code);

/// Starts from the beginning, with the name, the tallies and the day's allowances as they were.
void start_over(Player& player, Dice& dice);

struct Losses {
  int money;
  int experience;
};
Losses kill(Player& player);

}  // namespace mudlark::asylum
