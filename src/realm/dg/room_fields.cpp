#include "base/strings.hpp"
#include "realm/dg/fields.hpp"

// The fields of a room.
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
string way(const FieldQuery& query, const Room& room) {
  const Exit* exit = room.exit(Way);
  if (!exit) return {};
  if (iequals(query.argument, "vnum")) return to_string(exit->to ? exit->to->vnum() : no_vnum);
  if (iequals(query.argument, "key")) return to_string(exit->record->key);
  return iequals(query.argument, "room") ? query.reference(exit->to) : door_bits(*exit);
}

string weather(const FieldQuery& query, const Room& room) {
  constexpr Names<4> skies{"sunny", "cloudy", "rainy", "lightning"};
  return string(
      room.has(RoomFlag::indoors) ? "" : skies.at(ordinal(query.world.calendar().weather.sky)));
}

using enum Direction;

// clang-format off
constexpr auto room_field_table = std::to_array<FieldOf<const Room>>({
  {"name", [](const FieldQuery&, const Room& room) { return room.record->name.str(); }},
  {"vnum", [](const FieldQuery& query, const Room& room) { return vnum_field(query, room.vnum()); }},
  {"people", [](const FieldQuery& query, const Room& room) { return query.reference(room.people.newest()); }},
  {"contents", [](const FieldQuery& query, const Room& room) { return query.first_of(room.objects); }},
  {"roomflag", [](const FieldQuery& query, const Room& room) {
     return query.tests(room.record->flags, dg::room_flag_names, query.world.ruleset().room_flags); }},
  {"sector", [](const FieldQuery&, const Room& room) {
     const Sector sector = room.record->sector;
     return is_own_term(sector) ? capitalised(room.world->ruleset().name_of(sector))
                                : string(dg::sector_names.at(ordinal(sector))); }},
  {"zonenumber", [](const FieldQuery&, const Room& room) { return to_string(room.zone->record->vnum); }},
  {"zonename", [](const FieldQuery&, const Room& room) { return room.zone->record->name; }},
  {"weather", weather},
  {"north", way<north>}, {"east", way<east>}, {"south", way<south>}, {"west", way<west>},
  {"up", way<up>}, {"down", way<down>},
  {"northwest", way<northwest>}, {"northeast", way<northeast>},
  {"southeast", way<southeast>}, {"southwest", way<southwest>},
});
// clang-format on

}  // namespace

std::span<const FieldOf<const Room>> room_fields() { return room_field_table; }

}  // namespace mudlark::realm
