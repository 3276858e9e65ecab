#pragma once

#include <deque>
#include <list>
#include <map>
#include <unordered_map>

#include "base/dice.hpp"
#include "formats/circle/lib.hpp"
#include "realm/world/character.hpp"
#include "realm/world/object.hpp"
#include "realm/world/room.hpp"

namespace mudlark::realm {

/// Everything that exists, and where it is. Things are made, moved and destroyed only here, so that
/// the counts, the light and the list of unsaved changes stay true. It shows nobody anything.
/// A script may destroy anything at any time, so moving what has been destroyed does nothing.
class World {
 public:
  /// Rooms start empty, with their doors open.
  World(const Lib& lib, Dice& dice);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Makes everything follow new records, keeping what has happened to it. Returns the rooms that
  /// have gone, for the caller to empty while the old records last. Defined in adoption.cpp.
  std::list<Room> adopt(const Lib& lib);

  const Lib& lib() const { return *lib_; }
  const WorldLimits& limits() const { return lib_->settings.limits; }
  Dice& dice() const { return dice_; }
  Room* room(Vnum vnum) const;
  Room* landmark(Landmark which) const;
  /// In any case. Null unless they are somewhere.
  Character* player_named(std::string_view name) const;

  Character& create_mob(const MobRecord& record, Room& room);
  /// It is nowhere until it is moved.
  Character& create_player(Player player);
  void move(Character& character, Room& to);
  /// Its belongings go with it, and nobody follows or fights it any more.
  void destroy(Character& character);

  /// It is nowhere until it is moved.
  Object& create_object(const ObjectRecord& record);
  Object& create_one_off(ObjectRecord record);
  void move(Object& object, Room& to);
  void move(Object& object, Character& to);
  /// Whether `object` could go inside without holding its own container, or lying too deep.
  bool can_enclose(const Object& container, const Object& object) const;
  /// The container must be able to enclose it.
  void move(Object& object, Object& into);
  /// Into the container, the hands or the room that `other` is in.
  void move_beside(Object& object, const Object& other);
  /// The slot must be free.
  void equip(Object& object, Character& wearer, Slot slot);
  /// Has what a player left in a room stored there, until `until`.
  void keep(Object& object, Instant until);
  /// Its contents go with it.
  void destroy(Object& object);
  /// Destroys an object, but not what players left in it.
  void clear_away(Object& object);
  /// Destroys all in a room that is not a player, or a player's.
  void clear(Room& room);
  /// Call after changing an object where it is.
  void changed(Object& object);

  /// Gives a mob another's form. It keeps its script, its purse and what it counts as.
  void transform(Character& mob, const MobRecord& form, bool keeping_health);
  /// Gives an object another's form. It keeps its script and its contents.
  void transform(Object& object, const ObjectRecord& form);
  /// The script of anything but a player, which is made if need be.
  Script& script_for(Subject owner);
  void attach(Subject owner, const TriggerRecord& trigger);

  int mob_count(Vnum vnum) const;
  int object_count(Vnum vnum) const;
  Object* newest_object(Vnum vnum) const;

  /// Frees what has been destroyed. No reference to it may be in use.
  void sweep();

  std::list<Room> rooms;
  std::deque<Zone> zones;
  Pool<Character> characters;
  Pool<Object> objects;
  Roster<Character> players;
  Room limbo;  ///< For objects that a reset makes but puts nowhere.
  bool night = false;
  int month = 0;
  Unsaved unsaved;
  Tidings tidings;
  /// All that has a script, so that the clocks need look at nothing else. Some may be destroyed.
  std::vector<Subject> scripted;

 private:
  /// Records that have left the world while players still have such things, or such pets.
  struct Retired {
    std::map<Vnum, MobRecord> mobs;
    std::map<Vnum, ObjectRecord> objects;
  };

  void adopt_zones();
  std::list<Room> adopt_rooms();
  void adopt_record(Character& mob, const MobRecord& record);
  void adopt_record(Object& item, const ObjectRecord& record);
  /// Leaves a container's contents beside it.
  void unpack(Object& container);
  /// Attaches those of the triggers that exist.
  void attach_all(Subject owner, const std::vector<Vnum>& triggers);
  void adopt_triggers(Subject owner, const std::vector<Vnum>& before, const std::vector<Vnum>& now);
  /// Gives a mob the numbers of its record.
  void take_shape(Character& mob);
  Object& instance_of(const ObjectRecord& record);
  static void lift(Character& character);
  void lift(Object& object);
  void note_change(const Object& object);
  static void refit(Character& wearer);

  const Lib* lib_;
  Dice& dice_;
  std::vector<Room*> rooms_by_position_;  ///< That of their records.
  std::unordered_map<std::string, Id<Character>> players_by_name_;
  Retired retired_;
  std::unordered_map<Vnum, int> mob_counts_;
  std::unordered_map<Vnum, Roster<Object>> instances_;
};

}  // namespace mudlark::realm
