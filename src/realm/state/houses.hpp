#pragma once

#include <map>
#include <string>

#include "realm/world/character.hpp"
#include "realm/world/room.hpp"
#include "session/ledger.hpp"

namespace mudlark::realm {

/// A room that only its owner and guests may enter, and where nothing is swept away.
struct House {
  Vnum room = no_vnum;
  std::int64_t owner = 0;
  std::string owner_name;
  std::map<std::int64_t, std::string> guests;  ///< Names, by player number.
  Instant built;
  Instant paid;
};

class Houses {
 public:
  static constexpr std::size_t max_guests = 10;

  explicit Houses(Ledger& ledger);

  const std::map<Vnum, House>& all() const { return houses_; }
  const House* at(const Room& room) const;
  /// A mob may enter only on the heels of someone who may.
  bool admits(const Room& room, const Character& visitor) const;

  void save(const House& house);
  void erase(Vnum room);

 private:
  Ledger& ledger_;
  std::map<Vnum, House> houses_;
};

}  // namespace mudlark::realm
