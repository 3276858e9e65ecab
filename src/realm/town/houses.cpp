#include "realm/town/houses.hpp"

#include "base/strings.hpp"
#include "session/document.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr std::string_view kind = "realm.house";
constexpr int version = 1;

}  // namespace

Houses::Houses(Ledger& ledger) : ledger_(ledger) {
  for (const auto& [key, text] : ledger.shelf(kind)) {
    const object fields = read(text, version);
    House house{.room = parse_int(key).value(),
                .owner = long_at(fields, "owner"),
                .owner_name = text_at(fields, "owner_name"),
                .built = from_millis(long_at(fields, "built")),
                .paid = from_millis(long_at(fields, "paid"))};
    for (const auto& [number, name] : object_at(fields, "guests")) {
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
  object guests;
  for (const auto& [number, name] : house.guests) guests[std::to_string(number)] = name;
  ledger_.put(kind, std::to_string(house.room),
              write({{"owner", house.owner},
                     {"owner_name", house.owner_name},
                     {"guests", guests},
                     {"built", to_millis(house.built)},
                     {"paid", to_millis(house.paid)}},
                    version));
  houses_[house.room] = house;
}

void Houses::erase(Vnum room) {
  ledger_.erase(kind, std::to_string(room));
  houses_.erase(room);
}

}  // namespace mudlark::realm
