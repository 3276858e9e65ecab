#include "realm/actions/looking.hpp"
#include "realm/actions/walking.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/staff.hpp"

// Going anywhere, and moving others.
namespace mudlark::realm {
namespace {

constexpr std::size_t longest_poof = 200;

const Room* room_named(Call& call, Selector wanted) {
  if (const auto vnum = parse_int(wanted.name)) return call.world.room(*vnum);
  if (const Character* someone = call.find_anyone(wanted)) return someone->room;
  const Object* item = find_newest(call.world.objects(), wanted,
                                   [&](const Object& one) { return call.names(wanted.name, one); });
  const Room* found = item ? item->location() : nullptr;
  return found == &call.world.limbo() ? nullptr : found;
}

/// A room, by its vnum or by someone or something in it, if the actor may go there.
const Room* destination(Call& call) {
  const Selector wanted(call.word());
  const Room* room = room_named(call, wanted);
  if (wanted.empty()) {
    call.usage();
  } else if (!room) {
    call.reply("There is no such place.");
  } else if (call.actor.rank() < Rank::greater_god &&
             (room->has(RoomFlag::god_room) ||
              (room->has(RoomFlag::private_room) && room->people.size() >= 2) ||
              !call.world.events.may_enter.allows({call.actor, *room}))) {
    call.reply("That room is private.");
  } else if (!is_open_to(*room->zone, call.actor)) {
    call.reply("That zone is closed to staff.");
  } else {
    return room;
  }
  return nullptr;
}

void do_goto(Call& call) {
  const Room* room = destination(call);
  if (!room) return;
  const auto poof = [&](const std::string& chosen, std::string_view plain, std::string_view cue) {
    Act(call.actor)
        .only_if_seen()
        .cue(chosen.empty() ? cue : "")
        .saying(chosen.empty() ? plain : as_shown(call.world, chosen))
        .to_room("$n $T");
  };
  poof(call.player().poof_out, "is suddenly elsewhere.", "disappears");
  call.world.move(call.actor, *room);
  poof(call.player().poof_in, "is suddenly here.", "appears");
  show_room(call.world, call.actor, LookKind::in_passing);
  call.world.events.did_transfer.announce({call.actor});
}

void do_at(Call& call) {
  const Room* room = destination(call);
  if (!room) return;
  if (call.rest().empty()) return call.usage();
  const Room& home = call.room();
  call.world.move(call.actor, *room);
  call.interpreter.perform(call.actor, call.rest());
  if (call.actor.id && call.actor.room == room) call.world.move(call.actor, home);
}

void send_to(Call& call, const Character& traveller, const Room& room) {
  Act(call.actor).at(traveller).even_asleep().to_target("$n has moved you.");
  transport(call.world, traveller, room, "$n is plucked away.", "$n is set down here.");
  call.world.events.did_transfer.announce({traveller});
}

void do_transfer(Call& call) {
  if (iequals(call.rest(), "all") && call.actor.command_rank() >= Rank::greater_god) {
    for (const Character& other : call.world.players().snapshot()) {
      if (&other != &call.actor && has_power_over(call.actor, other))
        send_to(call, other, call.room());
    }
  } else if (const Character* other = subordinate(call)) {
    send_to(call, *other, call.room());
  }
}

void do_teleport(Call& call) {
  const Character* other = subordinate(call);
  const Room* room = other ? destination(call) : nullptr;
  if (!room) return;
  send_to(call, *other, *room);
  call.reply("{} is now in room {}.", other->name(), room->vnum());
}

void do_invis(Call& call) {
  const int& invisibility = call.player().invisibility;
  const int toggled = invisibility > 0 ? 0 : call.actor.level;
  const auto level = call.rest().empty() ? toggled : parse_int(call.rest());
  if (!level || *level < 0 || *level > call.actor.level)
    return call.reply("Give a level from 0 to your own.");
  edit_player(call.actor)->invisibility = *level;
  invisibility == 0 ? call.reply("Everyone can see you.")
                    : call.reply("Nobody below level {} can see you.", invisibility);
}

void do_poof(Call& call) {
  if (call.rest().size() > longest_poof)
    return call.reply("That can be at most {} bytes long.", longest_poof);
  const auto player = edit_player(call.actor);
  (call.name() == "poofin" ? player->poof_in : player->poof_out) = call.rest();
  call.reply("Noted.");
}

}  // namespace

void add_staff_travel_commands(Commands& commands) {
  commands.add({
      {.names = "goto",
       .who = Who::immortals,
       .position = Position::sleeping,
       .run = do_goto,
       .usage = "VNUM | NAME",
       .help = "Takes you to a room, or to someone or something."},
      {.names = "at",
       .who = Who::immortals,
       .run = do_at,
       .usage = "PLACE COMMAND",
       .help = "Does one thing somewhere else."},
      {.names = "transfer",
       .who = Who::gods,
       .position = Position::sleeping,
       .run = do_transfer,
       .usage = "SOMEONE | all",
       .help = "Fetches someone to you."},
      {.names = "teleport",
       .who = Who::gods,
       .run = do_teleport,
       .usage = "SOMEONE PLACE",
       .help = "Sends someone somewhere."},
      {.names = "invis",
       .who = Who::immortals,
       .run = do_invis,
       .usage = " | LEVEL",
       .help = "Hides you from everyone below a level, or shows you again."},
      {.names = "poofin poofout",
       .who = Who::immortals,
       .run = do_poof,
       .usage = "ACTION | ",
       .help = "Chooses what follows your name when you arrive or leave by 'goto'.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm
