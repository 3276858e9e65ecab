#pragma once

#include <map>
#include <optional>
#include <vector>

#include "formats/circle/lib.hpp"

namespace mudlark::tools::map {

using circle::Vnum;

/// An exit that leads somewhere, as the resets leave it.
struct Way {
  circle::Direction direction = circle::Direction::north;
  Vnum to = circle::no_vnum;
  std::optional<circle::DoorState> door;
  bool hidden = false;
  bool shifting = false;  ///< A reset points it, so it may lead elsewhere at other times.
  bool one_way = false;   ///< No exit of the far room leads back.
  Vnum key = circle::no_vnum;
};

/// An object that is loaded in a room, and what it is loaded on or in.
struct Find {
  Vnum object = circle::no_vnum;
  Vnum carrier = circle::no_vnum;
  Vnum container = circle::no_vnum;

  auto operator<=>(const Find&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

/// A room, with all that a reset may put there, however rarely. The numbers count commands.
struct Site {
  const circle::RoomRecord* room = nullptr;
  std::vector<Way> ways;  ///< In order of direction. A shifting exit has one for each far end.
  std::map<Vnum, int> mobs;
  std::map<Find, int> finds;
  bool shop = false;
};

/// What there is to show of a world.
class Survey {
 public:
  explicit Survey(const circle::Lib& lib);

  const circle::Lib& lib() const { return lib_; }
  const std::map<Vnum, Site>& sites() const { return sites_; }
  /// In order of vnum. `zone` is a position in `Lib::zones`.
  const std::vector<const Site*>& sites_of(std::size_t zone) const { return zones_.at(zone); }

 private:
  const circle::Lib& lib_;
  std::map<Vnum, Site> sites_;
  std::vector<std::vector<const Site*>> zones_;
};

}  // namespace mudlark::tools::map
