#include "realm/state/houses.hpp"

#include "base/strings.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr RecordKind deeds{"realm.house", 1};

struct Form {
  static void fields(Is<House> auto& house, auto&& field) {
    field("owner", house.owner);
    field("owner_name", house.owner_name);
    field("built", house.built);
    field("paid", house.paid);
  }
};

}  // namespace

Houses::Houses(Ledger& ledger) : ledger_(ledger) {
  for (const auto& [key, record] : deeds.all(ledger)) {
    House house{parse_int(key).value()};
    decode<Form>(record, house);
    for (const auto& [number, name] : object_at(record, "guests")) {
      house.guests.emplace(parse_long(number).value(), name.as_string());
    }
    houses_[house.room] = house;
  }
}

const House* Houses::at(const Room& room) const {
  const auto found = houses_.find(room.vnum());
  return found == houses_.end() ? nullptr : &found->second;
}

bool Houses::admits(const Room& room, const Character& visitor) const {
  const House* house = at(room);
  if (!house || visitor.rank() >= level::greater_god) return true;
  const Character* host = visitor.player ? &visitor : visitor.master();
  if (!host || !host->player || (host != &visitor && host->room != &room)) return false;
  return host->player->number == house->owner || house->guests.contains(host->player->number);
}

void Houses::save(const House& house) {
  object record = encode<Form>(house);
  object& guests = record["guests"].emplace_object();
  for (const auto& [number, name] : house.guests) guests[std::to_string(number)] = name;
  deeds.put(ledger_, std::to_string(house.room), std::move(record));
  houses_[house.room] = house;
}

void Houses::erase(Vnum room) {
  deeds.erase(ledger_, std::to_string(room));
  houses_.erase(room);
}

}  // namespace mudlark::realm
