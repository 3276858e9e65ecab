#include "formats/circle/references.hpp"

#include <fmt/core.h>

#include "formats/circle/codes.hpp"

namespace mudlark::circle {
namespace {

/// tbaMUD's editors write this for "none". In a larger world it may be a real vnum.
constexpr Vnum editors_none = 65535;

/// Checks the vnums that one record or command names.
class Referrer {
 public:
  Referrer(const Lib& lib, Diagnostics& diagnostics, std::string_view kind, Vnum vnum, Place place)
      : lib_(lib), diagnostics_(diagnostics), kind_(kind), vnum_(vnum), place_(place) {}

  Referrer at(int line) const { return {lib_, diagnostics_, kind_, vnum_, {place_.file, line}}; }

  // `how` completes "room 12 ...", as in "has an exit to".
  void room(Vnum vnum, std::string_view how) const { check(lib_.rooms, "room", vnum, how); }
  void mob(Vnum vnum, std::string_view how) const { check(lib_.mobs, "mob", vnum, how); }
  void object(Vnum vnum, std::string_view how) const { check(lib_.objects, "object", vnum, how); }
  void triggers(const std::vector<Vnum>& vnums) const {
    for (const Vnum vnum : vnums) check(lib_.triggers, "trigger", vnum, "has");
  }

  void command(const reset::Action& action) const {
    for (const Mention& mention : mentions(action)) {
      if (!lib_.has(mention.kind, mention.vnum))
        report(mention_kind_names.at(ordinal(mention.kind)), mention.vnum, mention.how);
    }
    const auto* door = std::get_if<reset::SetDoor>(&action);
    const RoomRecord* where = door ? lib_.rooms.find(door->room) : nullptr;
    if (!where || where->exit(door->direction) || is_dug(*door)) return;
    diagnostics_.report(codes::missing_exit, place_,
                        fmt::format("zone {} sets the door {} of room {}, which has no such exit",
                                    vnum_, name_of(door->direction), door->room));
  }

 private:
  template <class Record>
  void check(const Catalogue<Record>& all, std::string_view kind, Vnum vnum,
             std::string_view how) const {
    if (!all.find(vnum)) report(kind, vnum, how);
  }

  /// Whether a command makes the exit that the room's record lacks.
  bool is_dug(const reset::SetDoor& door) const {
    for (const ZoneRecord& zone : lib_.zones) {
      if (zone.dialect != Dialect::darkover) continue;
      for (const ResetCommand& command : zone.commands) {
        const auto* way = std::get_if<reset::Redirect>(&command.action);
        if (way && way->room == door.room && way->direction == door.direction) return true;
      }
    }
    return false;
  }

  void report(std::string_view kind, Vnum vnum, std::string_view how) const {
    diagnostics_.report(
        codes::dangling_vnum, place_,
        fmt::format("{} {} {} {} {}, which does not exist", kind_, vnum_, how, kind, vnum));
  }

  const Lib& lib_;
  Diagnostics& diagnostics_;
  std::string_view kind_;
  Vnum vnum_;
  Place place_;
};

template <class Record>
bool names_something(const Catalogue<Record>& all, Vnum& vnum) {
  if (vnum == editors_none && !all.find(vnum)) vnum = no_vnum;
  return vnum >= 0;
}

void check_settings(const Lib& lib, Diagnostics& diagnostics) {
  const WorldSettings& settings = lib.settings;
  const auto report = [&](std::string_view setting, std::string_view kind, Vnum vnum) {
    diagnostics.report(codes::dangling_vnum, {settings.file},
                       fmt::format("`{}` names {} {}, which does not exist", setting, kind, vnum));
  };
  for (std::size_t i = 0; i < landmark_names.size(); ++i) {
    const auto vnum = settings.landmarks.at(i);
    if (vnum && !lib.rooms.find(*vnum)) report(landmark_names.at(i), "room", *vnum);
  }
  for (const Vnum vnum : settings.newcomer_kit) {
    if (!lib.objects.find(vnum)) report("kit", "object", vnum);
  }
}

void check_rooms(Lib& lib, Diagnostics& diagnostics) {
  for (RoomRecord& room : lib.rooms) {
    const Referrer from(lib, diagnostics, "room", room.vnum, room.place);
    from.triggers(room.triggers);
    for (ExitRecord& exit : room.exits) {
      if (names_something(lib.rooms, exit.to)) from.at(exit.line).room(exit.to, "has an exit to");
      // Builders write key 0 for "none".
      if (names_something(lib.objects, exit.key) && exit.door && exit.key != 0) {
        from.at(exit.line).object(exit.key, "has a door whose key is");
      }
    }
  }
}

}  // namespace

void check_references(Lib& lib, Diagnostics& diagnostics) {
  check_rooms(lib, diagnostics);
  for (const MobRecord& mob : lib.mobs) {
    Referrer(lib, diagnostics, "mob", mob.vnum, mob.place).triggers(mob.triggers);
  }
  for (ObjectRecord& object : lib.objects) {
    const Referrer from(lib, diagnostics, "object", object.vnum, object.place);
    from.triggers(object.triggers);
    if (object.type != ItemType::container) continue;
    Vnum& key = object.values[2];
    const bool has_lid = (object.values[1] & 1) != 0;
    if (names_something(lib.objects, key) && has_lid && key != 0) {
      from.object(key, "has a lid whose key is");
    }
  }
  for (const ZoneRecord& zone : lib.zones) {
    const Referrer from(lib, diagnostics, "zone", zone.vnum, zone.place);
    for (const ResetCommand& command : zone.commands) {
      from.at(command.line).command(command.action);
    }
  }
  for (ShopRecord& shop : lib.shops) {
    const Referrer from(lib, diagnostics, "shop", shop.vnum, shop.place);
    if (names_something(lib.mobs, shop.keeper)) from.mob(shop.keeper, "is kept by");
    for (const Vnum product : shop.products) from.object(product, "sells");
    for (const Vnum room : shop.rooms) from.room(room, "trades in");
  }
  for (QuestRecord& quest : lib.quests) {
    const Referrer from(lib, diagnostics, "quest", quest.vnum, quest.place);
    if (names_something(lib.mobs, quest.master)) from.mob(quest.master, "is given by");
    if (names_something(lib.objects, quest.reward)) from.object(quest.reward, "is rewarded with");
  }
  check_settings(lib, diagnostics);
}

}  // namespace mudlark::circle
