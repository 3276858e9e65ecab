#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/editing/new_zone.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/digging.hpp"
#include "realm/building/lookup.hpp"
#include "realm/building/resetting.hpp"
#include "studio/page.hpp"
#include "studio/reset_view.hpp"
#include "studio/studio.hpp"
#include "studio/zone_view.hpp"
#include "tools/balance.hpp"

// Requests about a zone and its map.
namespace mudlark::studio {
namespace {

const ZoneRecord& existing_zone(const Lib& lib, Vnum vnum) {
  const ZoneRecord* zone = zone_of(lib, RecordType::zone, vnum);
  if (!zone) throw Failure(fmt::format("there is no zone {}", vnum));
  return *zone;
}

struct Side {
  explicit Side(const Request& request) : room(request.number("room")) {
    const Lib& lib = request.studio().realm.world().lib();
    const auto named = lib.ruleset->direction_named(request.text("direction"));
    if (!named || !lib.rooms.contains(room))
      throw Failure("there is no such room, or no such direction");
    direction = *named;
  }

  Vnum room;
  Direction direction = Direction::north;
};

void show_zone(const Request& request) {
  request.read([zone = request.number("zone")](const Lib& lib, WorldFiles&) {
    return zone_view(lib, existing_zone(lib, zone));
  });
}

void show_resets(const Request& request) {
  request.read([zone = request.number("zone")](const Lib& lib, WorldFiles& files) {
    return reset_view(lib, existing_zone(lib, zone),
                      realm::building::open_copy(lib, files, RecordType::zone, zone).record);
  });
}

void add_zone(const Request& request) {
  request.edit([name = request.text("name"), builders = request.text("builders")](
                   const Lib& lib, WorldFiles& files) {
    const ZonePlan zone = free_zone(lib);
    make_zone(lib, files, zone, name, builders);
    return object{{"zone", zone.number}};
  });
}

void open_zone(const Request& request) {
  request.edit([zone = request.number("zone"), is_open = document::bool_at(request.params, "open")](
                   const Lib& lib, WorldFiles& files) {
    WorkingCopy copy =
        realm::building::open_copy(lib, files, RecordType::zone, existing_zone(lib, zone).vnum);
    set_closed(copy.record, !is_open);
    files.save(copy);
    return object();
  });
}

/// With no `to`, it leads to a new room.
void dig_from(const Request& request) {
  const Side side(request);
  const std::string to =
      request.params.contains("to") ? std::to_string(std::max(request.number("to"), 0)) : "new";
  request.edit([side, to](const Lib& lib, WorldFiles& files) {
    const std::string sector(lib.ruleset->name_of(
        lib.rooms.contains(side.room) ? lib.rooms.find(side.room)->sector : Sector::inside));
    return object{{"key", std::to_string(realm::building::dig(
                              lib, files, {side.room, side.direction, to, "", sector}))}};
  });
}

void set_door(const Request& request) {
  const realm::building::DoorPlan plan{request.text("door"), request.text("keywords"),
                                       request.text("key"), request.text("state")};
  request.edit([side = Side(request), plan, builder = request.page.builder()](const Lib& lib,
                                                                              WorldFiles& files) {
    hang_door(lib, files, builder, side.room, side.direction, plan);
    return object();
  });
}

void fill_exit(const Request& request) {
  request.edit(
      [side = Side(request), builder = request.page.builder()](const Lib& lib, WorldFiles& files) {
        remove_exit(lib, files, builder, side.room, side.direction);
        return object();
      });
}

void reset_now(const Request& request) {
  realm::World& world = request.studio().realm.world();
  const ZoneRecord& zone = existing_zone(world.lib(), request.number("zone"));
  reset_for_builder(world, request.page.builder(), zone);
  request.studio().lobby.log_staff_action(request.page.account(),
                                          fmt::format("zreset {}", zone.vnum));
  request.reply(object());
}

void play_here(const Request& request) {
  Studio& studio = request.studio();
  studio.send_to(request.page.account(), request.number("room"));
  request.reply(object{{"token", studio.lobby.invite(request.page.account(), studio.realm)}});
}

void weigh_zone(const Request& request) {
  const realm::LoadedWorld& running = request.studio().realm.loaded();
  tools::BalanceOptions options{.zone = existing_zone(*running.lib, request.number("zone")).vnum,
                                .level = request.number("level")};
  for (const value& vnum : document::list_at(request.params, "gear"))
    options.gear.push_back(parse_int(vnum.as_string()).value_or(no_vnum));
  const auto result = std::make_shared<object>();
  const auto work = [result, options,
                     world =
                         tools::WorldSource{running.path, running.read_options, running.content}] {
    try {
      *result = tools::balance(world, options);
    } catch (const std::exception& error) {
      (*result)["error"] = error.what();
    }
  };
  request.studio().simulator.run(work, [result, answer = request.later()] { answer(*result); });
}

constexpr auto map_table = std::to_array<Method>({
    {"zone", show_zone},
    {"zone.resets", show_resets},
    {"zone.new", add_zone},
    {"zone.open", open_zone},
    {"zone.reset", reset_now},
    {"zone.balance", weigh_zone},
    {"exit.dig", dig_from},
    {"exit.door", set_door},
    {"exit.remove", fill_exit},
    {"play", play_here},
});

}  // namespace

std::span<const Method> map_methods() { return map_table; }

}  // namespace mudlark::studio
