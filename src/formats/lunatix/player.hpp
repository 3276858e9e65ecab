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
  visit(Field{"alias", 0, alias_bytes}, &Player::alias);
  visit(Field{"money", 15, 8}, &Player::money);
  visit(Field{"stash", 23, 8}, &Player::stash);
  visit(Field{"sex", 31, 1}, &Player::sex);
  visit(Field{"code", 32, 4}, &Player::code);
  visit(Field{"tried_escape", 36, 1}, &Player::tried_escape);
  visit(Field{"life", 37, 1}, &Player::life);
  visit(Field{"did_crazy", 38, 1}, &Player::did_crazy);
  visit(Field{"advantage", 39, 1, true}, &Player::advantage);
  visit(Field{"flirted", 40, 1}, &Player::flirted);
  visit(Field{"next_flirt", 41, 1}, &Player::next_flirt);
  visit(Field{"notches", 42, 3}, &Player::notches);
  visit(Field{"idle_days", 45, 1}, &Player::idle_days);
  visit(Field{"escapes", 46, 1}, &Player::escapes);
  visit(Field{"pranked", 47, 1}, &Player::pranked);
  visit(Field{"awake", 48, 1}, &Player::awake);
  visit(Field{"was_nuisance", 49, 1}, &Player::was_nuisance);
  visit(Field{"saw_map", 50, 1}, &Player::saw_map);
  visit(Field{"codes_guessed", 51, 3}, &Player::codes_guessed);
  visit(Field{"weapon", 56, 1}, &Player::weapon);
  visit(Field{"defence", 57, 1}, &Player::defence);
  visit(Field{"hit_points", 58, 8}, &Player::hit_points);
  visit(Field{"experience", 66, 8}, &Player::experience);
  visit(Field{"level", 74, 2}, &Player::level);
  visit(Field{"last_played", 76, 8}, &Player::last_played);
  visit(Field{"closet_fights", 84, 2}, &Player::closet_fights);
  visit(Field{"player_fights", 86, 1}, &Player::player_fights);
  visit(Field{"kills", 87, 3}, &Player::kills);
  visit(Field{"guard", 90, 10}, &Player::guard);
  visit(Field{"guard_pay", 100, 8}, &Player::guard_pay);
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
