#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/lunatix/date.hpp"

// One record of PLAYERS.DAT.
namespace mudlark::lunatix {

constexpr std::size_t record_bytes = 240;
constexpr std::size_t alias_bytes = 15;
/// The most that a field of eight digits holds.
constexpr int max_money = 99'999'999;
/// The alias of a record whose slot is free.
constexpr std::string_view deleted_alias = "DELETED2";

enum class Life : std::uint8_t { alive, dead, reviving };

/// A weapon or a defence: 1 to 12 for A to L, and 0 for none.
struct Gear {
  int grade = 0;

  char letter() const { return grade == 0 ? '0' : static_cast<char>('A' + grade - 1); }
  bool operator==(const Gear&) const = default;
};

struct Player {
  std::string alias;
  int money = 0;
  int stash = 0;
  std::string sex;
  std::string code;
  bool tried_escape = false;
  Life life = Life::alive;
  bool did_crazy = false;
  bool advantage = true;
  bool flirted = false;
  int next_flirt = 0;
  int notches = 0;
  int idle_days = 0;
  int escapes = 0;
  bool pranked = false;
  bool awake = false;
  bool was_nuisance = false;
  bool saw_map = false;
  int codes_guessed = 0;
  Gear weapon;
  Gear defence;
  int hit_points = 0;
  int experience = 0;
  int level = 0;
  std::optional<Date> last_played;
  int closet_fights = 0;
  int player_fights = 0;
  int kills = 0;
  std::string guard;
  int guard_pay = 0;

  bool operator==(const Player&) const = default;
};

struct Field {
  std::string_view name;
  std::size_t offset;
  std::size_t width;
  bool blank_is_yes = false;

  std::string_view in(std::string_view record) const { return record.substr(offset, width); }
};

/// Calls `visit(Field, pointer to member)` for each field. Bytes 36 to 55 are NotAgain.
template <class Visit>
void each_field(Visit visit) {
  visit(Field{.name = "alias", .offset = 0, .width = alias_bytes}, &Player::alias);
  visit(Field{.name = "money", .offset = 15, .width = 8}, &Player::money);
  visit(Field{.name = "stash", .offset = 23, .width = 8}, &Player::stash);
  visit(Field{.name = "sex", .offset = 31, .width = 1}, &Player::sex);
  visit(Field{.name = "code", .offset = 32, .width = 4}, &Player::code);
  visit(Field{.name = "tried_escape", .offset = 36, .width = 1}, &Player::tried_escape);
  visit(Field{.name = "life", .offset = 37, .width = 1}, &Player::life);
  visit(Field{.name = "did_crazy", .offset = 38, .width = 1}, &Player::did_crazy);
  visit(Field{.name = "advantage", .offset = 39, .width = 1, .blank_is_yes = true},
        &Player::advantage);
  visit(Field{.name = "flirted", .offset = 40, .width = 1}, &Player::flirted);
  visit(Field{.name = "next_flirt", .offset = 41, .width = 1}, &Player::next_flirt);
  visit(Field{.name = "notches", .offset = 42, .width = 3}, &Player::notches);
  visit(Field{.name = "idle_days", .offset = 45, .width = 1}, &Player::idle_days);
  visit(Field{.name = "escapes", .offset = 46, .width = 1}, &Player::escapes);
  visit(Field{.name = "pranked", .offset = 47, .width = 1}, &Player::pranked);
  visit(Field{.name = "awake", .offset = 48, .width = 1}, &Player::awake);
  visit(Field{.name = "was_nuisance", .offset = 49, .width = 1}, &Player::was_nuisance);
  visit(Field{.name = "saw_map", .offset = 50, .width = 1}, &Player::saw_map);
  visit(Field{.name = "codes_guessed", .offset = 51, .width = 3}, &Player::codes_guessed);
  visit(Field{.name = "weapon", .offset = 56, .width = 1}, &Player::weapon);
  visit(Field{.name = "defence", .offset = 57, .width = 1}, &Player::defence);
  visit(Field{.name = "hit_points", .offset = 58, .width = 8}, &Player::hit_points);
  visit(Field{.name = "experience", .offset = 66, .width = 8}, &Player::experience);
  visit(Field{.name = "level", .offset = 74, .width = 2}, &Player::level);
  visit(Field{.name = "last_played", .offset = 76, .width = 8}, &Player::last_played);
  visit(Field{.name = "closet_fights", .offset = 84, .width = 2}, &Player::closet_fights);
  visit(Field{.name = "player_fights", .offset = 86, .width = 1}, &Player::player_fights);
  visit(Field{.name = "kills", .offset = 87, .width = 3}, &Player::kills);
  visit(Field{.name = "guard", .offset = 90, .width = 10}, &Player::guard);
  visit(Field{.name = "guard_pay", .offset = 100, .width = 8}, &Player::guard_pay);
}

// A `record` is always `record_bytes` long.

/// What cannot be read is 0, or nothing.
Player read_player(std::string_view record);
/// A new record. A number too long for its field becomes the largest that fits.
std::string write_player(const Player& player);
/// Writes only the fields in which `after` differs from `before`, and keeps every other byte.
std::string write_changes(std::string_view record, const Player& before, const Player& after);

/// Deleted, or never written.
bool is_vacant(std::string_view record);
/// Later versions have a longer date, which moves every field after it.
bool is_of_later_version(std::string_view record);
/// Why a record cannot be trusted, if it cannot.
std::optional<std::string> damage_in(std::string_view record);
/// A record that another program has changed, with each unreadable field restored from `before`.
std::string repair_record(std::string_view record, std::string_view before);

}  // namespace mudlark::lunatix
