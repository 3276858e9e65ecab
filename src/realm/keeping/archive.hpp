#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "realm/keeping/character_documents.hpp"
#include "realm/world/calendar.hpp"
#include "session/hub.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {

inline constexpr document::RecordKind stored_characters{"realm.character", 1};

/// Keeps characters, what they left on floors, and the calendar in the ledger.
class Archive {
 public:
  Archive(World& world, Hub& hub) : world_(world), hub_(hub) {}

  /// Null if there is no such character.
  Character* load(std::string_view name);
  std::optional<Summary> summary(std::string_view name) const;
  std::vector<Summary> summaries() const;
  /// It is `wanted`, if no number as high has been given out.
  std::int64_t next_player_number(std::int64_t wanted = 0);
  /// Stores a character who is not in the world, just as it is.
  void store(const Character& absent);
  void save(Character& player, Ledger::Urgency urgency = Ledger::Urgency::told);
  /// Changes a stored character who is not in the world.
  void amend(std::string_view name, const std::function<void(Character&)>& change);
  void erase(const Character& player);

  /// Puts back what players left in each room that has none of it yet, runs `reset`, and then
  /// returns things to the world's containers.
  void restore_floors(const std::function<void()>& reset);
  /// Empties a room that has left the world. What players left there stays stored, and waits for
  /// it.
  void put_floor_away(Room& room);
  /// The vnums of what players left in a room, and whose records have left the world.
  std::vector<Vnum> orphans_in(Vnum room) const;

  void load_calendar(Instant& epoch, Weather& weather) const;
  void save_calendar(Instant epoch, const Weather& weather);

  /// At the end of each turn.
  void save_changes();
  /// Twice a second. It goes on in later turns if there is much.
  void save_drift();

  /// Names whatever differs from its record, but for what may trail. For audits.
  std::vector<std::string> unsaved_changes();

 private:
  std::optional<std::string> encode_floor(const Room& room);
  void save_some_drift(std::size_t at_a_time);

  World& world_;
  Hub& hub_;
  std::vector<Id<Character>> drifting_;  ///< Those whom `save_drift` has yet to reach.
  std::map<Vnum, std::vector<std::string>> floor_orphans_;
};

}  // namespace mudlark::realm
