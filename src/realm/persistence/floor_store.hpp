#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "realm/model/world.hpp"
#include "session/ledger.hpp"

// What players have left in rooms. Each thing that lies there has a record of its own, with its
// contents, so that dropping one costs the same however many lie beside it.
namespace mudlark::realm {

struct FloorItem {
  Vnum room = no_vnum;
  Instant until;
  std::optional<Vnum> inside;  ///< One of the world's own containers.
  StoredObject object;

  bool operator==(const FloorItem&) const = default;
};

class FloorStore {
 public:
  /// Splits up any records of format 1, which each held a whole floor.
  explicit FloorStore(Ledger& ledger);

  /// Stores something that is not in the world, to wait for `restore`.
  void add(const FloorItem& item);
  /// Puts back whatever is waiting and can be, runs `reset`, and then returns things to the world's
  /// containers. What has no room or no record goes on waiting.
  void restore(World& world, const std::function<void()>& reset);
  /// Empties a room that has left the world. What players left there waits for it.
  void put_away(World& world, const Room& room);
  /// The vnums of what is waiting to be put in a room.
  std::vector<Vnum> waiting_for(Vnum room) const;

  /// Stores what a turn has done to floors.
  void save(const std::vector<ChangeLog::ObjectChange>& changes);
  /// Whether an object's record is as the object is, or it rightly has none. For audits.
  bool is_saved(const Object& object) const;
  /// How many records there are of things that are in the world. For audits.
  std::size_t count_in_world() const;

 private:
  void split_whole_floors();
  FloorItem read(std::int64_t number) const;
  void write(std::int64_t number, const FloorItem& item);
  void erase(std::int64_t number);
  void save(const Object& object, bool has_moved);
  void detach_records(const Object& object, Vnum room);

  Ledger& ledger_;
  std::int64_t last_number_ = 0;
  std::map<std::int64_t, Vnum> waiting_;  ///< The room that each is for, by its record's number.
};

}  // namespace mudlark::realm
