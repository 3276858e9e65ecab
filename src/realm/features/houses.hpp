#pragma once

#include <map>
#include <string>

#include "realm/interpreter/interpreter.hpp"
#include "realm/persistence/player_store.hpp"
#include "session/stored_map.hpp"

// Players' houses: rooms that only the owner and guests may enter, and where nothing is swept away.
namespace mudlark::realm {

struct House {
  std::int64_t owner = 0;
  std::string owner_name;
  std::map<std::int64_t, std::string> guests;  ///< Names, by player number.
  Instant built;
  Instant paid;
};

struct HouseForm {
  static void fields(document::Is<House> auto& house, auto&& field) {
    field("owner", house.owner);
    field("owner_name", house.owner_name);
    field("guests", document::Keyed(house.guests));
    field("built", house.built);
    field("paid", house.paid);
  }
};

/// By the vnum of the room.
struct Houses : StoredMap<Vnum, House, HouseForm> {
  explicit Houses(Hub& hub) : StoredMap({"realm.house", 1}, hub.ledger, hub.undo) {}
};

void add_houses(Interpreter& interpreter, Houses& houses, const PlayerStore& players);

}  // namespace mudlark::realm
