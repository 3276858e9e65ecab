#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/roster.hpp"
#include "realm/world/player.hpp"
#include "realm/world/script.hpp"
#include "session/text.hpp"

namespace mudlark {
class Session;
}

namespace mudlark::realm {

/// A number for each Stat.
class Stats {
 public:
  int& operator[](Stat stat) { return numbers_.at(ordinal(stat)); }
  int operator[](Stat stat) const { return numbers_.at(ordinal(stat)); }

 private:
  std::array<int, stat_names.size()> numbers_{};
};

inline constexpr std::array ability_stats{Stat::strength, Stat::dexterity,    Stat::intelligence,
                                          Stat::wisdom,   Stat::constitution, Stat::charisma};

/// One effect of a spell or skill. A spell may have several.
struct Affect {
  static constexpr int for_ever = -1;
  /// Darkover's spell numbers are added to this, since they are not ours.
  static constexpr int first_foreign_spell = 1000;

  /// What a script's `dg_affect` counts as.
  static constexpr int scripted = 298;

  int spell = 0;
  int hours = 0;  ///< It ends at the hour after this reaches 0.
  Apply apply;
  Flags<AffectFlag> flags;
};

/// A player or a mob. Only World moves it.
struct Character {
  Id<Character> id;
  const MobRecord* record = nullptr;  ///< Either this is set,
  std::unique_ptr<Player> player;     ///< or this.
  std::string own_name;               ///< A player's, or one given to a pet or a clone.
  Id<Session> link;
  Vnum loaded_as = no_vnum;        ///< What a mob counts as, whatever form a script has given it.
  std::unique_ptr<Script> script;  ///< Only a mob has one, and few do.
  std::int64_t serial = 0;         ///< What scripts know it by, once one has asked.

  Sex sex = Sex::neutral;
  Position position = Position::standing;
  int level = 0;
  int alignment = 0;
  Coins gold = 0;
  std::int64_t experience = 0;
  int health = 0;
  int mana = 0;
  int moves = 0;
  /// Without equipment or affects. Health, mana and moves here are the maxima.
  Stats base;
  int base_percentile = 0;
  Flags<MobFlag> flags;
  Flags<AffectFlag> innate;
  std::vector<Affect> affects;

  Room* room = nullptr;
  Roster<Object> inventory;
  std::vector<Object*> equipment;  ///< In order of slot. Most mobs wear little or nothing.

  Id<Character> opponent;
  Id<Character> leader;
  Roster<Character> followers;
  Id<Character> mount;  ///< A follower in the same room.
  bool is_mount = false;
  bool uses_both_hands = false;  ///< A mob whose held weapon attacks too.
  bool grouped = false;
  bool is_pet = false;    ///< Bought in a shop: it carries nothing.
  bool is_dying = false;  ///< Its death trigger is running.
  Instant lagged_until;
  std::vector<std::int64_t> grudges;  ///< Numbers of players who attacked it.

  const std::string& name() const { return record && own_name.empty() ? record->name : own_name; }
  bool is_mob() const { return !player; }
  /// Mobs have none, whatever their level.
  int rank() const { return player ? level : 0; }
  bool is_staff() const { return rank() >= level::immortal; }
  bool prefers(Preference preference) const { return player && player->prefers(preference); }
  bool is_marked(Mark mark) const { return player && player->marks.has(mark); }
  bool is_outlaw() const { return is_marked(Mark::killer) || is_marked(Mark::thief); }
  /// Mobs fight and save as warriors.
  Class character_class() const { return player ? player->character_class : Class::warrior; }
  bool is_good() const { return alignment >= 350; }
  bool is_evil() const { return alignment <= -350; }
  bool is_awake() const { return position > Position::sleeping; }
  /// The one whose charm it is under, if any.
  Character* master() const { return has(AffectFlag::charm) ? leader.get() : nullptr; }
  /// The player whose pet, charmed follower or mount it is, if any.
  Character* owner() const;

  /// What it is riding, if anything.
  Character* steed() const;
  /// Who is riding it, if anyone.
  Character* rider() const;

  /// With equipment and affects.
  int stat(Stat which) const { return total_[which]; }
  int percentile() const { return percentile_; }
  bool has(AffectFlag flag) const { return affected_.has(flag); }
  Flags<AffectFlag> affect_flags() const { return affected_; }
  bool is_under(int spell) const;
  /// Call after changing `base`, `innate`, `affects` or what is worn.
  void recalculate();

  Object* worn(Slot slot) const;
  /// What is worn, in order of slot, and then what is carried.
  std::vector<Object*> belongings() const;
  int carried_weight() const;
  bool has_light() const;

  /// Must be stored before anyone is told.
  void changed() const;
  /// Place, position, points and the passing of time may be stored a moment later.
  void drifted() const;
  void add_gold(Coins amount);

  Session* session() const;
  void send(const Text& text) const;
  /// Shows text that may be long.
  void page(const Text& text) const;
  /// Shows one line, with its first letter raised.
  template <class... Args>
  void tell(fmt::format_string<Args...> format, Args&&... args) const {
    tell_formatted(style::plain, format, fmt::make_format_args(args...));
  }
  template <class... Args>
  void tell(Style style, fmt::format_string<Args...> format, Args&&... args) const {
    tell_formatted(style, format, fmt::make_format_args(args...));
  }

 private:
  void tell_formatted(Style style, fmt::string_view format, fmt::format_args args) const;
  void show_snooper(const Text& text) const;

  Stats total_;
  int percentile_ = 0;
  Flags<AffectFlag> affected_;
};

}  // namespace mudlark::realm
