#include "realm/model/room.hpp"

#include <algorithm>

#include "formats/circle/keywords.hpp"
#include "realm/model/world.hpp"

namespace mudlark::realm {

std::string_view Exit::door_name() const {
  const std::string_view first = first_keyword(record->keywords);
  return first.empty() ? "door" : first;
}

ExitRecord& Exit::rebuilt() {
  const auto copy = std::make_shared<ExitRecord>(*record);
  own_record = copy;
  record = copy.get();
  return *copy;
}

Sector Room::terrain() const { return world->ruleset().sectors[record->sector].terrain; }

bool Room::is_dark() const {
  if (lights > 0) return false;
  if (has(RoomFlag::dark) || darkness_spells > 0) return true;
  return world->is_night() && terrain() != Sector::inside && terrain() != Sector::city;
}

const Exit* RoomState::exit(Direction direction) const {
  for (const Exit& way : exits) {
    if (way.direction == direction) return &way;
  }
  return nullptr;
}

Exit& RoomState::dig(Direction direction) {
  static const ExitRecord plain;
  auto way = std::ranges::lower_bound(exits, direction, {}, &Exit::direction);
  if (way == exits.end() || way->direction != direction)
    way = exits.insert(way, {.record = &plain, .direction = direction});
  return *way;
}

const Room* Room::beyond(Direction direction) const {
  const Exit* way = exit(direction);
  return way && way->is_open() ? way->to : nullptr;
}

const Exit* Room::far_side(const Exit& way) const {
  const Exit* back =
      way.to ? way.to->exit(world->ruleset().directions[way.direction].opposite) : nullptr;
  return back && back->to == this ? back : nullptr;
}

}  // namespace mudlark::realm
