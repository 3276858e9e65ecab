#include "realm/actions/walking.hpp"
#include "realm/building/commands.hpp"
#include "realm/building/digging.hpp"

namespace mudlark::realm::building {
namespace {

void tell_if_one_way(const World& world, Session& session, const Tunnel& tunnel) {
  const Room* from = world.room(tunnel.from);
  const Exit* out = from ? from->exit(tunnel.direction) : nullptr;
  if (!out || !out->to) return;
  const Direction way_back = world.ruleset().directions[tunnel.direction].opposite;
  if (const Exit* back = out->to->exit(way_back); back && back->to != from)
    session.send_line(fmt::format("There is no way back, since room {} has an exit {} already.",
                                  out->to->vnum(), world.ruleset().name_of(way_back)),
                      style::notice);
}

void do_dig(Call& call, Workshop& workshop) {
  const auto direction = call.world.ruleset().direction_named(call.raw_word());
  if (!direction) return call.usage();
  Tunnel tunnel{call.room().vnum(), *direction, std::string(call.rest())};
  if (const std::string_view first = call.raw_word();
      first.empty() || parse_int(first) || iequals(first, "new")) {
    tunnel.to = first.empty() ? "new" : first;
    tunnel.name = call.rest();
  }
  Session* session = builders_session(call);
  if (!session) return;
  const auto make = [tunnel](const Lib& lib, WorldFiles& files) { dig(lib, files, tunnel); };
  workshop.submit(*session, {Builder::of(call.actor), make},
                  [&workshop, session, tunnel](bool is_done) {
                    if (is_done) tell_if_one_way(workshop.world, *session, tunnel);
                  });
}

void do_buildwalk(Call& call, Workshop& workshop) {
  const auto& sectors = call.world.ruleset().sectors;
  const auto sector = find_abbreviation(call.rest(), sectors.names());
  if (!call.rest().empty() && !sector)
    return call.reply("The sectors are: {}.", join(sectors.names(), ", "));
  call.world.undo.remember(workshop.buildwalkers);
  if (!sector && workshop.buildwalkers.erase(call.player().number) > 0)
    return call.reply("Buildwalk is off.");
  workshop.buildwalkers[call.player().number] = sectors.all().at(sector.value_or(0)).id;
  call.reply("Buildwalk is on. Walk where there is no exit, and a room is made there.");
}

/// Returns whether it has dealt with the step.
bool build_ahead(Call& call, Workshop& workshop) {
  const auto walker = call.actor.player ? workshop.buildwalkers.find(call.player().number)
                                        : workshop.buildwalkers.end();
  if (walker == workshop.buildwalkers.end() || !call.own_session() ||
      !call.actor.standing().may_speak())
    return false;
  const auto direction = call.world.ruleset().direction_named(call.name());
  if (!direction || call.room().exit(*direction)) return false;
  const Tunnel tunnel{call.room().vnum(), *direction, "new", "", walker->second};
  const auto make = [tunnel](const Lib& lib, WorldFiles& files) { dig(lib, files, tunnel); };
  workshop.submit(*call.own_session(), {Builder::of(call.actor), make},
                  [&workshop, tunnel, who = call.actor.id](bool is_done) {
                    if (is_done && who && who.get()->room->vnum() == tunnel.from)
                      walk(workshop.world, *who.get(), tunnel.direction);
                  });
  return true;
}

}  // namespace

void add_digging_commands(Interpreter& interpreter, Workshop& workshop) {
  interpreter.commands.add({
      {.names = "dig",
       .who = Who::immortals,
       .run = with(do_dig, workshop),
       .usage =
           "DIRECTION | DIRECTION VNUM NAME | DIRECTION new NAME | DIRECTION ROOM | DIRECTION -1",
       .help = "Makes an exit and the way back, and the room too if it is new. -1 removes this "
               "side of one.",
       .speaks = true},
      {.names = "buildwalk",
       .who = Who::immortals,
       .run = with(do_buildwalk, workshop),
       .usage = " | SECTOR",
       .help = "Switches on or off the making of rooms wherever you walk."},
  });
  interpreter.intercept("north", with(build_ahead, workshop));
  workshop.world.events.is_logging_out.listen([&workshop](const event::Someone& leaving) {
    workshop.buildwalkers.erase(leaving.actor.player->number);
  });
}

}  // namespace mudlark::realm::building
