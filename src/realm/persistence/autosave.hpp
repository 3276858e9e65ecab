#pragma once

#include <string>
#include <vector>

#include "realm/persistence/floor_store.hpp"
#include "realm/persistence/player_store.hpp"
#include "realm/persistence/trail.hpp"
#include "session/hub.hpp"

// Writes to the ledger whatever the gate saw a turn change. No rule says what to save.
namespace mudlark::realm {

/// A change to a sheet or to an item is stored before anyone is told of it. Points, conditions and
/// places follow within a second.
class Autosave {
 public:
  /// Gives the world its stored calendar.
  Autosave(World& world, Hub& hub, PlayerStore& players, FloorStore& floors, Trail& trail);

  /// At the end of each turn. No reference to anything destroyed may be in use.
  void save_turn();

  /// Names whatever differs from its record, but for what may trail. For audits.
  std::vector<std::string> unsaved_changes() const;

 private:
  void note(const ChangeLog::CharacterChange& change);
  void note_pet(const ChangeLog::CharacterChange& change);
  void note_carrier_of(const Placement& placement);
  void mark_dirty(const Character* player);
  void mark_dirty_lazy(const Character* player);
  void save(const Character& player, Ledger::Urgency urgency);
  void save_lazy_changes();
  void save_some_lazy_changes(std::size_t at_a_time);

  World& world_;
  Hub& hub_;
  PlayerStore& players_;
  FloorStore& floors_;
  Trail& trail_;
  std::vector<const Character*> dirty_;
  std::vector<Id<const Character>> lazy_;
  std::vector<Id<const Character>> being_saved_;  ///< Those of the last round who are still to do.
};

}  // namespace mudlark::realm
