#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "formats/circle/constants.hpp"

// What CircleMUD 3.1 and tbaMUD store about players. Numbers are as the files have them, and may
// be a fork's; only affect flags are renumbered, to tbaMUD's. Text is UTF-8, with no CRs.
namespace mudlark::players {

using circle::no_vnum;
using circle::Vnum;
using Bits = std::bitset<128>;

struct Modifier {
  int apply = 0;
  int amount = 0;
};

/// What is not given is as the object's record in the world has it.
struct Item {
  static constexpr int max_applies = 6;

  Vnum vnum = no_vnum;  ///< None for what was made on the spot, such as a letter.
  /// Above 0, a slot plus one; 0, the inventory; below 0, how deep in containers it lies.
  int place = 0;
  std::optional<std::array<int, 4>> values;
  std::optional<Bits> flags, wear, affects;
  std::optional<int> type, weight, timer, cost, rent;
  std::optional<std::string> keywords, name, room_line, action;
  std::map<int, Modifier> applies;  ///< By position.
  bool has_own_extras = false;
  std::vector<Item> contents;
};

struct Affect {
  int spell = 0;
  int hours = 0;
  Modifier modifier;
  Bits flags;
};

struct Variable {
  std::string name;
  std::int64_t context = 0;
  std::string value;
};

struct Points {
  int now = 0;
  int max = 0;
};

struct Character {
  static constexpr std::size_t deleted_flag = 10;

  std::int64_t id = 0;
  std::string name;
  /// Bytes, not text. Hashed, unless the server was built without `crypt`.
  std::string password;
  std::string title, description, host, poof_in, poof_out;
  int sex = 0, character_class = 0, level = 0, alignment = 0, height = 0, weight = 0;
  Instant born, last_saved;
  Duration played{};
  std::int64_t gold = 0, bank = 0, experience = 0;  ///< Forks often make these a `long`.
  int practices = 0;
  Points health, mana, moves;
  int strength = 0, percentile = 0, intelligence = 0, wisdom = 0;
  int dexterity = 0, constitution = 0, charisma = 0;
  int armour = 0, hit_roll = 0, damage_roll = 0;
  std::array<int, 5> saves{};
  int fullness = 0, thirst = 0, drunkenness = 0;  ///< Each is -1 if it never changes.
  int wimpy = 0, invisibility = 0;
  int rows = 0, columns = 0;  ///< 0 unless the player chose.
  Vnum load_room = no_vnum;
  Vnum olc_zone = no_vnum;
  Bits flags, preferences, affected;
  std::map<int, int> skills;
  std::vector<Affect> affects;
  std::vector<std::pair<std::string, std::string>> aliases;

  std::vector<Item> belongings;
  int rent_per_day = 0;

  std::vector<Variable> variables;
  int quest_points = 0;
  Vnum quest = no_vnum;
  int quest_counter = 0;
  std::vector<Vnum> quests_done;

  std::map<std::string, std::string> foreign_tags;  ///< A fork's, with the first line of each.
  std::set<std::string> unread;  ///< What else its files hold that has no field here.
};

struct Letter {
  std::int64_t to = 0;
  std::int64_t from = 0;
  Instant sent;
  std::string text;
};

struct Post {
  std::string heading;
  std::string author;  ///< Empty if the heading is not of the usual form.
  std::string subject;
  Instant day;
  int level = 0;  ///< The author's.
  std::string text;
};

struct House {
  Vnum room = no_vnum;
  std::int64_t owner = 0;
  std::vector<std::int64_t> guests;
  Instant built, paid;
  std::vector<Item> contents;  ///< Neither server stores what was inside what.
  std::set<std::string> unread;
};

struct Ban {
  /// `selected` lets in only the players whom staff have marked.
  enum class Kind : std::uint8_t { none, newcomers, selected, everyone };

  Kind kind = Kind::none;
  std::string site;  ///< Any part of a host's name, or of its address.
  std::string by;
};

/// Everyone who plays a game, and what they have written to each other.
struct PlayerData {
  circle::Dialect server = circle::Dialect::circle;
  std::string kind;  ///< "64-bit CircleMUD 3.1".
  std::vector<Character> characters;
  std::vector<Letter> mail;
  std::map<Vnum, std::vector<Post>> boards;  ///< By the board's object, oldest first.
  std::vector<House> houses;
  std::vector<Ban> bans;

  /// Of anyone that the files mention, even the deleted and those whose own files are damaged.
  int highest_level = 0;
  bool has_foreign_tags = false;

  std::string encoding;
  /// The places whose bytes are not of `encoding`, and whose text is therefore damaged.
  std::set<std::string> misencoded;

  std::vector<std::string> deleted;  ///< Names.
  std::vector<std::string> faults;   ///< Each names a file, and what was left out because of it.
  std::vector<std::string> notes;    ///< What was passed over, though nothing is wrong with it.
};

}  // namespace mudlark::players
