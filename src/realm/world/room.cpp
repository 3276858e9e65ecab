#include "realm/world/room.hpp"

#include <algorithm>

#include "formats/circle/keywords.hpp"

namespace mudlark::realm {

std::string_view Exit::door_name() const {
  const std::string_view first = first_keyword(record->keywords);
  return first.empty() ? "door" : first;
}

ExitRecord& Exit::rebuilt() {
  if (!own_record) own_record = std::make_unique<ExitRecord>(*record);
  record = own_record.get();
  return *own_record;
}

bool Room::is_dark() const {
  if (lights > 0) return false;
  if (has(RoomFlag::dark) || shrouds > 0) return true;
  return *night && record->sector != Sector::inside && record->sector != Sector::city;
}

Exit* Room::exit(Direction direction) {
  for (Exit& way : exits) {
    if (way.direction == direction) return &way;
  }
  return nullptr;
}

Exit& Room::dig(Direction direction) {
  static const ExitRecord plain;
  auto way = std::ranges::lower_bound(exits, direction, {}, &Exit::direction);
  if (way == exits.end() || way->direction != direction)
    way = exits.insert(way, {.record = &plain, .direction = direction});
  return *way;
}

Room* Room::beyond(Direction direction) {
  const Exit* way = exit(direction);
  return way && way->is_open() ? way->to : nullptr;
}

Exit* Room::far_side(const Exit& way) const {
  Exit* back = way.to ? way.to->exit(opposite(way.direction)) : nullptr;
  return back && back->to == this ? back : nullptr;
}

}  // namespace mudlark::realm
