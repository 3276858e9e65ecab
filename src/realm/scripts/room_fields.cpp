#include "base/strings.hpp"
#include "realm/scripts/fields.hpp"

namespace mudlark::realm {
namespace {

using std::string;
using std::to_string;

string door_bits(const Exit& exit) {
  string bits;
  for (const auto& [on, name] : {std::pair{exit.record->door, "DOOR "},
                                 {exit.closed, "CLOSED "},
                                 {exit.locked, "LOCKED "},
                                 {exit.record->pickproof, "PICKPROOF "},
                                 {exit.hidden, "HIDDEN "}}) {
    if (on) bits += name;
  }
  return bits.empty() ? "NOBITS" : string(trim(bits));
}

template <Direction Way>
string way(const Query& query, Room& room) {
  const Exit* exit = room.exit(Way);
  if (!exit) return {};
  if (iequals(query.argument, "vnum")) return to_string(exit->to ? exit->to->vnum() : no_vnum);
  if (iequals(query.argument, "key")) return to_string(exit->record->key);
  return iequals(query.argument, "room") ? query.reference(exit->to) : door_bits(*exit);
}

string weather(const Query& query, Room& room) {
  constexpr Names<4> skies{"sunny", "cloudy", "rainy", "lightning"};
  return string(room.has(RoomFlag::indoors) ? "" : skies.at(ordinal(query.realm.weather.sky)));
}

using enum Direction;

// clang-format off
constexpr auto fields = std::to_array<FieldOf<Room>>({
  {"name", [](const Query&, Room& room) { return room.record->name.str(); }},
  {"vnum", [](const Query& query, Room& room) { return vnum_field(query, room.vnum()); }},
  {"people", [](const Query& query, Room& room) { return query.reference(room.people.newest()); }},
  {"contents", [](const Query& query, Room& room) { return query.first_of(room.objects); }},
  {"roomflag", [](const Query& query, Room& room) {
     return query.tests(room.record->flags, dg::room_flag_names); }},
  {"sector", [](const Query&, Room& room) {
     return string(dg::sector_names.at(ordinal(room.record->sector))); }},
  {"zonenumber", [](const Query&, Room& room) { return to_string(room.zone->record->vnum); }},
  {"zonename", [](const Query&, Room& room) { return room.zone->record->name; }},
  {"weather", weather},
  {"north", way<north>}, {"east", way<east>}, {"south", way<south>}, {"west", way<west>},
  {"up", way<up>}, {"down", way<down>},
  {"northwest", way<northwest>}, {"northeast", way<northeast>},
  {"southeast", way<southeast>}, {"southwest", way<southwest>},
});
// clang-format on

}  // namespace

std::span<const FieldOf<Room>> room_fields() { return fields; }

}  // namespace mudlark::realm
