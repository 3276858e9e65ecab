#pragma once

#include <vector>

#include "base/undo_log.hpp"
#include "realm/model/character.hpp"
#include "realm/model/object.hpp"
#include "realm/model/room.hpp"

// The far side of the gate: what a turn has changed, and what each thing was before.
namespace mudlark::realm {

/// Where an item is, by way of any containers. It is good until the turn ends, even if what it
/// points to is destroyed.
struct Whereabouts {
  static Whereabouts of(const Object& object);

  const Character* player = nullptr;  ///< Who has it, or whose pet has.
  const Character* carrier = nullptr;
  const Object* container = nullptr;  ///< The outermost.
  const Room* room = nullptr;
};

/// The one place where the realm's things stop being const. The old values serve twice: to undo a
/// turn that throws, and to tell at its end what must be stored, and how soon.
class ChangeLog {
 public:
  struct CharacterChange {
    const Character* character;
    CharacterState state;
    const Room* room;
    Totals totals;
  };
  struct PlayerChange {
    const Character* character;
    Player player;
  };
  struct ObjectChange {
    const Object* object;
    ObjectState state;
    Placement placement;
    Whereabouts whereabouts;
  };

  explicit ChangeLog(UndoLog& undo) : undo_(undo) {}

  // Each notes what it is given, and returns it to be changed. Lists of people and of things are
  // too long to copy, so World records its own changes to those.
  Character& open(const Character& character);
  Player& open_player(const Character& character);
  Object& open(const Object& object);
  Script& open(const Script& script);
  /// This notes nothing, since no part of a room is stored. The caller records what it changes.
  static Room& open(const Room& room);

  // In order of first change. Something may be listed more than once.
  const std::vector<CharacterChange>& characters() const { return characters_; }
  const std::vector<PlayerChange>& players() const { return players_; }
  const std::vector<ObjectChange>& objects() const { return objects_; }

  void clear();

 private:
  template <class Change, class Restore>
  void note(std::vector<Change>& changes, Change change, Restore restore);

  UndoLog& undo_;
  std::vector<CharacterChange> characters_;
  std::vector<PlayerChange> players_;
  std::vector<ObjectChange> objects_;
};

}  // namespace mudlark::realm
