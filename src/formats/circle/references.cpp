#include "formats/circle/references.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "formats/circle/codes.hpp"

namespace mudlark::circle {
namespace {

/// tbaMUD's editors write this for "none". In a larger world it may be a real vnum.
constexpr Vnum editors_none = 65535;

/// Checks the vnums that one record or command names.
class ReferenceChecker {
 public:
  ReferenceChecker(const Lib& lib, Diagnostics& diagnostics, std::string_view kind, Vnum vnum,
                   SourceLocation location)
      : lib_(lib), diagnostics_(diagnostics), kind_(kind), vnum_(vnum), location_(location) {}

  ReferenceChecker at(int line) const {
    return {lib_, diagnostics_, kind_, vnum_, {location_.file, line}};
  }

  // `how` completes "room 12 ...", as in "has an exit to".
  void room(const FieldHint& named, std::string_view how) const {
    check(VnumRef::Kind::room, named, how);
  }
  void mob(const FieldHint& named, std::string_view how) const {
    check(VnumRef::Kind::mob, named, how);
  }
  void object(const FieldHint& named, std::string_view how) const {
    check(VnumRef::Kind::object, named, how);
  }
  void triggers(const std::vector<Vnum>& vnums) const {
    for (const Vnum vnum : vnums) check(VnumRef::Kind::trigger, {"trigger", vnum}, "has");
  }

  void check(VnumRef::Kind kind, const FieldHint& named, std::string_view how) const {
    if (lib_.has(kind, *named.number)) return;
    diagnostics_.report(codes::dangling_vnum, location_,
                        fmt::format("{} {} {} {} {}, which does not exist", kind_, vnum_, how,
                                    vnum_kind_names.at(ordinal(kind)), *named.number),
                        named);
  }

 private:
  const Lib& lib_;
  Diagnostics& diagnostics_;
  std::string_view kind_;
  Vnum vnum_;
  SourceLocation location_;
};

template <class Record>
bool names_something(const VnumTable<Record>& all, Vnum& vnum) {
  if (vnum == editors_none && !all.find(vnum)) vnum = no_vnum;
  return vnum >= 0;
}

void check_settings(const Lib& lib, Diagnostics& diagnostics) {
  const WorldSettings& settings = lib.settings;
  const auto report = [&](std::string_view setting, std::string_view kind, Vnum vnum,
                          std::size_t entry = 0) {
    const SettingOrigin& origin = settings.origins.at(setting);
    const auto [line, column] =
        entry < origin.entries.size() ? origin.entries[entry] : std::pair(origin.line, 0);
    diagnostics.report(
        codes::dangling_vnum, {origin.file, line, column},
        fmt::format("`{}` names {} {}, which does not exist", origin.key, kind, vnum));
  };
  for (std::size_t i = 0; i < landmark_names.size(); ++i) {
    const auto vnum = settings.landmarks.at(i);
    if (vnum >= 0 && !lib.rooms.find(*vnum)) report(landmark_names.at(i), "room", *vnum);
  }
  for (std::size_t i = 0; i < settings.newcomer_kit.size(); ++i) {
    if (const Vnum vnum = settings.newcomer_kit[i]; !lib.objects.find(vnum))
      report("kit", "object", vnum, i);
  }
}

void check_rooms(Lib& lib, Diagnostics& diagnostics) {
  for (RoomRecord& room : lib.rooms) {
    const ReferenceChecker from(lib, diagnostics, "room", room.vnum, room.location);
    from.triggers(room.triggers);
    for (ExitRecord& exit : room.exits) {
      if (names_something(lib.rooms, exit.to)) {
        from.at(exit.line).room({"to", exit.to}, "has an exit to");
      }
      // Builders write key 0 for "none".
      if (names_something(lib.objects, exit.key) && exit.door && exit.key != 0) {
        from.at(exit.line).object({"key", exit.key}, "has a door whose key is");
      }
    }
  }
}

void check_objects(Lib& lib, Diagnostics& diagnostics) {
  for (ObjectRecord& object : lib.objects) {
    const ReferenceChecker from(lib, diagnostics, "object", object.vnum, object.location);
    from.triggers(object.triggers);
    if (object.type != ItemType::container) continue;
    Vnum& key = object.values[2];
    const bool has_lid = (object.values[1] & 1) != 0;
    if (names_something(lib.objects, key) && has_lid && key != 0) {
      from.object({"value2", key}, "has a lid whose key is");
    }
  }
}

/// The field of a command that holds the first or the second of its `vnum_refs`.
std::string_view field_of(const VnumRef& ref, const reset::Action& action, std::size_t position) {
  if (position > 0 && std::holds_alternative<reset::Put>(action)) return "container";
  if (position > 0 && std::holds_alternative<reset::Redirect>(action)) return "destination";
  return vnum_kind_names.at(ordinal(ref.kind));
}

void check_zones(const Lib& lib, Diagnostics& diagnostics) {
  const std::set<ExitId> dug = redirected_exits(lib);
  for (const ZoneRecord& zone : lib.zones) {
    const ReferenceChecker from(lib, diagnostics, "zone", zone.vnum, zone.location);
    for (const ResetCommand& command : zone.commands) {
      std::size_t position = 0;
      for (const VnumRef& ref : vnum_refs(command.action)) {
        from.at(command.line)
            .check(ref.kind, {field_of(ref, command.action, position++), ref.vnum}, ref.how);
      }
      const auto* door = std::get_if<reset::SetDoor>(&command.action);
      const RoomRecord* room = door ? lib.rooms.find(door->room) : nullptr;
      if (!room || room->exit(door->direction) || dug.contains({door->room, door->direction})) {
        continue;
      }
      diagnostics.report(codes::missing_exit, {zone.location.file, command.line},
                         fmt::format("zone {} sets the door {} of room {}, which has no such exit",
                                     zone.vnum, lib.ruleset->name_of(door->direction), door->room),
                         FieldHint{"room"});
    }
  }
}

void check_quest(const Lib& lib, QuestRecord& quest, Diagnostics& diagnostics) {
  using enum VnumRef::Kind;
  constexpr std::array targets{object, room, mob, mob, mob, object, room};
  const ReferenceChecker from(lib, diagnostics, "quest", quest.vnum, quest.location);
  if (names_something(lib.mobs, quest.master)) from.mob({"master", quest.master}, "is given by");
  if (quest.type >= 0 && quest.type < std::ssize(targets)) {
    from.check(targets.at(static_cast<std::size_t>(quest.type)), {"target", quest.target},
               "is about");
  } else {
    diagnostics.report(
        codes::odd_value, quest.location,
        fmt::format("quest {} has type {}, so it can never be completed", quest.vnum, quest.type),
        FieldHint{"type"});
  }
  for (Vnum* other : {&quest.previous, &quest.next}) {
    if (!names_something(lib.quests, *other) || lib.quests.find(*other)) continue;
    diagnostics.report(
        codes::dangling_vnum, quest.location,
        fmt::format("quest {} is chained to quest {}, which does not exist", quest.vnum, *other),
        FieldHint{other == &quest.next ? "next" : "previous"});
  }
  if (names_something(lib.objects, quest.required_object)) {
    from.object({"required", quest.required_object}, "needs");
  }
  if (quest.asks(QuestType::deliver))
    from.mob({"deliver_to", quest.deliver_to}, "is a delivery to");
  if (names_something(lib.objects, quest.reward))
    from.object({"reward", quest.reward}, "is rewarded with");
}

void check_shops(Lib& lib, Diagnostics& diagnostics) {
  for (ShopRecord& shop : lib.shops) {
    const ReferenceChecker from(lib, diagnostics, "shop", shop.vnum, shop.location);
    for (const Vnum product : shop.products) from.object({"product", product}, "sells");
    if (names_something(lib.mobs, shop.keeper)) from.mob({"keeper", shop.keeper}, "is kept by");
    for (const Vnum room : shop.rooms) from.room({"room", room}, "trades in");
  }
}

}  // namespace

std::set<ExitId> redirected_exits(const Lib& lib) {
  std::set<ExitId> sides;
  for (const ZoneRecord& zone : lib.zones) {
    for (const ResetCommand& command : zone.commands) {
      if (const auto* way = std::get_if<reset::Redirect>(&command.action)) {
        sides.emplace(way->room, way->direction);
      }
    }
  }
  return sides;
}

void check_references(Lib& lib, Diagnostics& diagnostics) {
  check_rooms(lib, diagnostics);
  for (const MobRecord& mob : lib.mobs) {
    ReferenceChecker(lib, diagnostics, "mob", mob.vnum, mob.location).triggers(mob.triggers);
  }
  check_objects(lib, diagnostics);
  check_zones(lib, diagnostics);
  check_shops(lib, diagnostics);
  for (QuestRecord& quest : lib.quests) check_quest(lib, quest, diagnostics);
  check_settings(lib, diagnostics);
}

}  // namespace mudlark::circle
