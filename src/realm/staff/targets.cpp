#include "realm/staff/targets.hpp"

#include <algorithm>

namespace mudlark::realm {

Zone* take_zone(Call& call) {
  const std::string_view typed = call.word();
  for (Zone& zone : call.world.zones) {
    const bool is_here = &zone == call.room().zone;
    if (typed.empty() || typed == "." ? is_here : parse_int(typed) == zone.record->vnum)
      return &zone;
  }
  call.reply("There is no zone with that number.");
  return nullptr;
}

const Object* find_any_thing(const Call& call, Selector wanted) {
  if (Selector near = wanted; const Object* found = call.find_thing(near, within_reach))
    return found;
  return find_newest(call.world.objects(), wanted,
                     [&](const Object& item) { return call.names(wanted.name, item); });
}

bool lists_builder(const ZoneRecord& zone, std::string_view name) {
  std::string names = zone.builders;
  std::ranges::replace_if(names, [](char byte) { return !is_letter(byte); }, ' ');
  return position_of(name, split_words(names)).has_value();
}

bool may_build_in(const Call& call, const Zone& zone, Rank anywhere) {
  if (call.actor.command_rank() >= anywhere) return true;
  const Vnum own = call.player().olc_zone;
  if (zone.has(ZoneFlag::no_building)) {
    call.reply("Zone {} is closed to builders.", zone.record->vnum);
  } else if (own != every_zone && own != zone.record->vnum &&
             !lists_builder(*zone.record, call.actor.name())) {
    call.reply("Zone {} is not yours to work in.", zone.record->vnum);
  } else {
    return true;
  }
  return false;
}

bool may_build_here(const Call& call) {
  return may_build_in(call, *call.room().zone, call.world.play().builds_anywhere);
}

}  // namespace mudlark::realm
