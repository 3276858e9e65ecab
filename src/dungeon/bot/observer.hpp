#pragma once

#include "dungeon/state/dialogue.hpp"
#include "dungeon/state/hero.hpp"

// What a player is shown of a run, and nothing else. The veteran sees the game only through this.
namespace mudlark::dungeon {

/// The side panel and the character page.
struct Sheet {
  bool is(Condition condition) const { return conditions.has(condition); }
  bool operator==(const Sheet&) const = default;

  Point at;
  int turn = 0;
  int day = 0;
  bool is_night = false;
  int city = 0;
  int depth = 0;
  int deepest = 0;  ///< That has been reached in this city.
  int bottom = 0;   ///< Where the boss is.
  int power = 0;
  bool boss_beaten = false;
  bool is_on_a_rune = false;

  std::optional<Tval> book;
  int level = 0;
  int health = 0;
  int max_health = 0;
  int resources = 0;
  int strength = 0;
  int dexterity = 0;
  int constitution = 0;
  int wisdom = 0;
  int melee = 0;
  int save = 0;
  int armour = 0;
  int to_hit = 0;
  int to_damage = 0;
  int speed = 0;
  Money cash = 0;
  int max_load = 0;
  int spare_load = 0;
  int spare_slots = 0;

  Flags<Condition> conditions;
  Flags<Stat> drained;
  bool can_berserk = false;
  bool is_hungry = false;
  bool needs_hospital = false;
  bool has_light = false;
};

/// An item. What has not been found out about it is left at nothing.
struct SeenItem {
  bool operator==(const SeenItem&) const = default;

  Tval tval = Tval::junk;
  std::optional<Slot> slot;
  int number = 0;
  int weight = 0;
  int ac = 0;
  Roll dice;
  bool is_second_hand = false;

  // Once its kind is known. A player who has met it before knows these by its name.
  bool is_kind_known = false;
  std::vector<std::string_view> effects;  ///< As its details list them.
  int points = 0;                         ///< What a potion changes a stat by.
  int nourishment = 0;
  int first_skill = 0;  ///< Of a book.
  int last_skill = 0;
  int disk_loss = 0;  ///< Of a computer, as a percentage.

  // Once the thing itself is.
  bool is_fully_known = false;
  Flags<Trait> traits;
  int p1 = 0;
  int to_hit = 0;
  int to_damage = 0;
  int to_ac = 0;
};

using Gear = EnumArray<Slot, std::optional<SeenItem>, slot_count>;

/// A hostile monster in view, as looking describes it.
struct SeenFoe {
  bool operator==(const SeenFoe&) const = default;

  std::string_view name;
  Point at;
  bool is_awake = false;
  bool is_nearly_dead = false;
  bool looks_dangerous = false;  ///< Or deadly.
  bool is_scum = false;          ///< It is drawn in red.
  bool is_boss = false;          ///< It has the name that was given on arriving in the city.
};

/// A row of the menu of skills.
struct SeenSkill {
  bool operator==(const SeenSkill&) const = default;

  std::string_view name;
  std::string_view effect;
  int cost = 0;
  int failure = 0;
};

struct SeenChoice {
  bool operator==(const SeenChoice&) const = default;

  char key = 0;
  std::string label;
  std::string detail;
};

struct SeenMenu {
  /// The choice with that label; or else the first that starts so.
  const SeenChoice* find(std::string_view label) const;
  bool operator==(const SeenMenu&) const = default;

  Dialogue::Kind kind = Dialogue::Kind::menu;
  std::string title;
  std::vector<SeenChoice> choices;
};

/// A square of the map. A hidden door looks like an obstacle, and a hidden trap like open ground.
enum class Terrain : std::uint8_t { unknown, obstacle, open, up_stairs, down_stairs };

/// It holds the run privately, and hands out only values, so there is no way round it.
class Observer {
 public:
  explicit Observer(const Run& run) : run_(run) {}

  std::optional<SeenMenu> menu() const;
  /// The key that the list of commands gives for a word.
  static char key_for(std::string_view command);
  /// Whether any message of the last key has these words.
  bool was_told(std::string_view words) const;

  Sheet sheet() const;
  Terrain terrain(Point at) const;
  /// Nearest first.
  std::vector<SeenFoe> foes() const;

  std::vector<SeenItem> pack() const;
  std::string name_in_pack(std::size_t position) const;
  Gear gear() const;
  std::vector<SeenSkill> skills() const;
  bool can_study() const;
  /// For each choice of an open store's menu, the goods that it names, if any.
  std::vector<std::optional<SeenItem>> wares(const SeenMenu& menu) const;

 private:
  const Run& run_;
};

}  // namespace mudlark::dungeon
