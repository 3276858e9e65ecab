#include "realm/actions/looking.hpp"
#include "realm/actions/walking.hpp"
#include "realm/commands/interpreter.hpp"
#include "realm/commands/staff/authority.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr std::size_t longest_poof = 200;

Room* room_named(Call& call, Wanted wanted) {
  if (const auto vnum = parse_int(wanted.name)) return call.world.room(*vnum);
  if (const Character* someone = call.find_anyone(wanted)) return someone->room;
  Room* found = nullptr;
  call.world.objects.each([&](const Object& item) {
    if (!found && call.names(wanted.name, item) && wanted.skip-- == 0) found = item.location();
  });
  return found == &call.world.limbo ? nullptr : found;
}

/// A room, by its vnum or by someone or something in it, if the actor may go there.
Room* destination(Call& call) {
  const Wanted wanted(call.word());
  Room* room = room_named(call, wanted);
  if (wanted.empty()) {
    call.usage();
  } else if (!room) {
    call.reply("There is no such place.");
  } else if (call.actor.level < level::greater_god &&
             (room->has(RoomFlag::god_room) ||
              (room->has(RoomFlag::private_room) && room->people.size() >= 2) ||
              !call.realm.houses.admits(*room, call.actor))) {
    call.reply("That room is private.");
  } else if (!is_open_to(*room->zone, call.actor)) {
    call.reply("That zone is closed to staff.");
  } else {
    return room;
  }
  return nullptr;
}

void go_to(Call& call) {
  Room* room = destination(call);
  if (!room) return;
  const auto poof = [&](const std::string& chosen, std::string_view plain) {
    Scene(call.actor).only_if_seen().saying(chosen.empty() ? plain : chosen).to_room("$n $T");
  };
  poof(call.player().poof_out, "is suddenly elsewhere.");
  call.world.move(call.actor, *room);
  poof(call.player().poof_in, "is suddenly here.");
  show_room(call.realm, call.actor, Glance::in_passing);
}

void at(Call& call) {
  Room* room = destination(call);
  if (!room) return;
  if (call.rest().empty()) return call.usage();
  Room& home = call.room();
  call.world.move(call.actor, *room);
  perform(call.realm, call.actor, call.rest());
  if (call.actor.id && call.actor.room == room) call.world.move(call.actor, home);
}

void send_to(Call& call, Character& traveller, Room& room) {
  Scene(call.actor).at(traveller).even_asleep().to_target("$n has moved you.");
  transport(call.realm, traveller, room, "$n is plucked away.", "$n is set down here.");
}

void transfer(Call& call) {
  if (iequals(call.rest(), "all") && call.actor.level >= level::greater_god) {
    for (Character& other : call.world.players) {
      if (other.level < call.actor.level) send_to(call, other, call.room());
    }
  } else if (Character* other = subordinate(call)) {
    send_to(call, *other, call.room());
  }
}

void teleport(Call& call) {
  Character* other = subordinate(call);
  Room* room = other ? destination(call) : nullptr;
  if (!room) return;
  send_to(call, *other, *room);
  call.reply("{} is now in room {}.", other->name(), room->vnum());
}

void invis(Call& call) {
  int& invisibility = call.player().invisibility;
  const int toggled = invisibility > 0 ? 0 : call.actor.level;
  const auto level = call.rest().empty() ? toggled : parse_int(call.rest());
  if (!level || *level < 0 || *level > call.actor.level)
    return call.reply("Give a level from 0 to your own.");
  invisibility = *level;
  call.actor.changed();
  invisibility == 0 ? call.reply("Everyone can see you.")
                    : call.reply("Nobody below level {} can see you.", invisibility);
}

void poof(Call& call) {
  if (call.rest().size() > longest_poof)
    return call.reply("That can be at most {} bytes long.", longest_poof);
  (call.verb() == "poofin" ? call.player().poof_in : call.player().poof_out) = call.rest();
  call.actor.changed();
  call.reply("Noted.");
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"goto", Who::immortals, sleeping, go_to, "VNUM | NAME",
   "Takes you to a room, or to someone or something."},
  {"at", Who::immortals, dead, at, "PLACE COMMAND", "Does one thing somewhere else."},
  {"transfer", Who::gods, sleeping, transfer, "SOMEONE | all", "Fetches someone to you."},
  {"teleport", Who::gods, dead, teleport, "SOMEONE PLACE", "Sends someone somewhere."},
  {"invis", Who::immortals, dead, invis, " | LEVEL",
   "Hides you from everyone below a level, or shows you again."},
  {"poofin poofout", Who::immortals, dead, poof, "ACTION | ",
   "Chooses what follows your name when you arrive or leave by 'goto'."},
});
// clang-format on

}  // namespace

std::span<const Verb> staff_travel_verbs() { return verbs; }

}  // namespace mudlark::realm
