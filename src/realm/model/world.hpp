#pragma once

#include <deque>
#include <list>
#include <map>
#include <set>
#include <unordered_map>

#include "base/dice.hpp"
#include "base/timers.hpp"
#include "formats/circle/lib.hpp"
#include "realm/events/events.hpp"
#include "realm/model/calendar.hpp"
#include "realm/model/change_log.hpp"
#include "realm/model/entity.hpp"
#include "realm/model/happy_hour.hpp"

// Everything that exists, where it is, and what time it is.
namespace mudlark::realm {

/// Things are made, moved and destroyed only here, so that the counts and the light stay true. It
/// shows nobody anything. A script may destroy anything at any time, so moving what has been
/// destroyed does nothing.
class World {
 public:
  /// Rooms start empty, with their doors open. `stock_prose` stands in for what the world lacks.
  World(const Lib& lib, const Prose& stock_prose, Dice& its_dice, Timers& timers,
        UndoLog& its_undo);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Makes everything follow new records, keeping what has happened to it. It cannot be undone.
  /// Returns the rooms that have gone, for the caller to empty while the old records last.
  std::list<Room> adopt(const Lib& lib, const Prose& stock_prose);

  // The same for one record, once an edit has put it in the lib or erased it. `old` is what stood
  // in its place.

  /// Its exits are left for `relay_exits`, since the rooms that they lead to may be yet to come.
  void adopt_room(const RoomRecord& record, const std::vector<Vnum>& old_triggers);
  void relay_exits(Vnum room);
  std::list<Room> drop_room(const Room& room);
  void adopt_mobs(const MobRecord& old);
  void adopt_objects(const ObjectRecord& old);
  void drop_missing_triggers();

  // What the world was loaded from.

  const Lib& lib() const { return *lib_; }
  const Rules& rules() const { return lib_->settings.rules; }
  const WorldLimits& limits() const { return lib_->settings.limits; }
  const Ruleset& ruleset() const { return *lib_->ruleset; }
  const PlayOptions& play() const { return ruleset().play; }
  const Levels& levels() const { return ruleset().levels; }
  const Prose& stock_prose() const { return *stock_prose_; }
  /// A text file, such as "motd". Empty if there is none.
  std::string_view text(std::string_view name) const;

  // Time.

  Instant now() const { return timers_.now(); }
  Timers& timers() const { return timers_; }
  /// Runs a task later, unless this turn is undone.
  void after(Duration delay, Timers::Task task);
  const Calendar& calendar() const { return calendar_; }
  Date date() const { return Date::after(now() - calendar_.epoch); }
  /// It also brings on the night, the day and the month, so each hour must call it.
  void set_calendar(const Calendar& calendar);
  bool is_night() const { return night_; }
  int month() const { return month_; }

  // Finding things.

  const std::list<Room>& rooms() const { return rooms_; }
  const Pool<const Character>& characters() const { return characters_; }
  const Pool<const Object>& objects() const { return objects_; }
  const EntityList<const Character>& players() const { return players_; }
  /// Who has been fighting. It may still list some who have stopped.
  const EntityList<const Character>& fighters() const { return fighters_; }
  /// All that has a script, so that the clocks need look at nothing else. Some may be destroyed.
  const std::vector<Entity>& scripted() const { return scripted_; }
  /// For objects that a reset makes but puts nowhere.
  const Room& limbo() const { return limbo_; }
  const Room* room(Vnum vnum) const;
  const Room* landmark(Landmark which) const;
  /// In any case. Null unless they are somewhere.
  const Character* player_named(std::string_view name) const;
  int mob_count(Vnum vnum) const;
  int object_count(Vnum vnum) const;
  const Object* newest_object(Vnum vnum) const;

  // Characters.

  const Character& create_mob(const MobRecord& record, const Room& room);
  /// It is nowhere until it is moved.
  const Character& create_player();
  void move(const Character& character, const Room& to);
  /// Its belongings go with it, and nobody follows or fights it any more.
  void destroy(const Character& character);
  /// Gives a mob another's form. It keeps its script, its purse and what it counts as.
  void transform(const Character& mob, const MobRecord& form, bool keeping_health);
  void add_fighter(const Character& fighter);
  void forget_idle_fighters();

  // Objects.

  /// It is nowhere until it is moved.
  const Object& create_object(const ObjectRecord& record);
  const Object& create_one_off(ObjectRecord record);
  void move(const Object& object, const Room& to);
  void move(const Object& object, const Character& to);
  /// Whether `object` could go inside without holding its own container, or lying too deep.
  bool can_enclose(const Object& container, const Object& object) const;
  /// The container must be able to enclose it.
  void move(const Object& object, const Object& into);
  /// Into the container, the hands or the room that `other` is in.
  void move_beside(const Object& object, const Object& other);
  /// The slot must be free.
  void equip(const Object& object, const Character& wearer, Slot slot);
  /// Has what a player left in a room stored there, until `until`.
  void keep(const Object& object, Instant until);
  /// Its contents go with it.
  void destroy(const Object& object);
  /// Destroys an object, but not what players left in it.
  void clear_away(const Object& object);
  /// Destroys all in a room that is not a player, or a player's.
  void clear(const Room& room);
  /// Gives an object another's form. It keeps its script and its contents.
  void transform(const Object& object, const ObjectRecord& form);
  /// Says which objects have behaviours, for rooms to list among their special ones.
  void set_special_objects(std::set<Vnum> vnums);

  // Scripts.

  /// Whether it may be given triggers. A player may only if the world allows that.
  bool takes_triggers(Entity owner) const;
  /// It is made if need be.
  const Script& script_for(Entity owner);
  void attach(Entity owner, const TriggerRecord& trigger);

  // The end of a turn.

  const ChangeLog& changes() const { return changes_; }
  bool calendar_changed() const { return calendar_changed_; }
  /// Forgets the changes, and frees what has been destroyed. No reference to that may be in use.
  void end_turn();
  /// Works out what follows from what someone is wearing. For the gate.
  static void refit(Character& wearer);

  Dice& dice;
  UndoLog& undo;
  Events events;
  std::deque<Zone> zones;
  HappyHour happy_hour;
  bool track_through_doors = true;

 private:
  friend Edit<CharacterState> edit(const Character&);
  friend Edit<Player> edit_player(const Character&);
  friend Edit<ObjectState> edit(const Object&);
  friend Edit<Script> edit(const Script&);

  /// Records that have left the world while players still have such things, or such pets.
  struct Retired {
    std::map<Vnum, MobRecord> mobs;
    std::map<Vnum, ObjectRecord> objects;
  };

  // In adoption.cpp.
  void adopt_zones();
  std::list<Room> adopt_rooms();
  void adopt_record(const Character& mob, const MobRecord& old, const MobRecord& record);
  void adopt_record(const Object& item, const ObjectRecord& old, const ObjectRecord& record);
  void adopt_triggers(Entity owner, const std::vector<Vnum>& before, const std::vector<Vnum>& now);
  /// Leaves a container's contents beside it.
  void unpack(const Object& container);

  // In world_characters.cpp.
  /// Gives a mob the numbers of its record.
  void take_shape(const Character& mob);
  void lift(const Character& character);

  // In world_objects.cpp.
  Object& instance_of(const ObjectRecord& record);
  /// Takes it from where it is, and returns it to be put somewhere else.
  Object& lift(const Object& object);
  /// Before a change to what someone is wearing.
  Character& open_wearer(const Character& wearer);
  void relist_if_special(const Object& object);

  /// Attaches those of the triggers that exist.
  void attach_all(Entity owner, const std::vector<Vnum>& triggers);

  const Lib* lib_;
  const Prose* stock_prose_;
  Timers& timers_;
  ChangeLog changes_;

  Calendar calendar_;
  bool calendar_changed_ = false;
  bool night_ = false;
  int month_ = 0;

  std::list<Room> rooms_;
  std::vector<Room*> rooms_by_position_;  ///< That of their records.
  Room limbo_;
  Pool<const Character> characters_;
  Pool<const Object> objects_;
  EntityList<const Character> players_;
  EntityList<const Character> fighters_;
  std::unordered_map<std::string, Id<const Character>> players_by_name_;
  std::unordered_map<Vnum, EntityList<const Character>> mobs_;  ///< By what they were loaded as.
  std::unordered_map<Vnum, EntityList<const Object>> instances_;
  std::set<Vnum> special_vnums_;
  std::vector<Entity> scripted_;
  std::size_t scripted_when_tidied_ = 0;
  std::uint64_t things_made_ = 0;
  Retired retired_;
};

}  // namespace mudlark::realm
