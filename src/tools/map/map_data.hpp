#pragma once

#include <map>
#include <optional>
#include <vector>

#include "formats/circle/lib.hpp"

// Gathers what a map shows of each room: its exits, mobs, objects and shop.
namespace mudlark::tools::map {

using circle::Vnum;

/// An exit that leads somewhere, as the resets leave it.
struct MapExit {
  circle::Direction direction = circle::Direction::north;
  Vnum to = circle::no_vnum;
  std::optional<circle::DoorState> door;
  bool hidden = false;
  bool redirected = false;  ///< A reset redirects it, so it may lead elsewhere at other times.
  bool one_way = false;     ///< No exit of the far room leads back.
  Vnum key = circle::no_vnum;
};

/// An object that is loaded in a room, and what it is loaded on or in.
struct LoadedObject {
  Vnum object = circle::no_vnum;
  Vnum carrier = circle::no_vnum;
  Vnum container = circle::no_vnum;

  auto operator<=>(const LoadedObject&) const =
      default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

/// A room, with all that a reset may put there, however rarely. The numbers count commands.
struct MapRoom {
  const circle::RoomRecord* room = nullptr;
  std::vector<MapExit>
      exits;  ///< In order of direction. A redirected exit has one for each far end.
  std::map<Vnum, int> mobs;
  std::map<LoadedObject, int> objects;
  bool shop = false;
};

/// What there is to show of a world.
class MapData {
 public:
  explicit MapData(const circle::Lib& lib);

  const circle::Lib& lib() const { return lib_; }
  const std::map<Vnum, MapRoom>& map_rooms() const { return map_rooms_; }
  /// In order of vnum. `zone` is a position in `Lib::zones`.
  const std::vector<const MapRoom*>& rooms_in(std::size_t zone) const { return zones_.at(zone); }

 private:
  const circle::Lib& lib_;
  std::map<Vnum, MapRoom> map_rooms_;
  std::vector<std::vector<const MapRoom*>> zones_;
};

}  // namespace mudlark::tools::map
