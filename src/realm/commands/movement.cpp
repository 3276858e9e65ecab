#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/commands/call.hpp"
#include "realm/life/departure.hpp"
#include "realm/mobs/services.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

void step(Call& call, Direction direction) {
  if (walk(call.realm, call.actor, direction)) return;
  // The rest of a speedwalk would set out from the wrong room.
  if (Session* session = call.actor.session(); session && call.rest() == "!")
    session->forget_inserted();
}

void go(Call& call) { step(call, direction_named(call.verb()).value()); }

void run(Call& call) {
  Session* session = call.actor.session();
  if (!session || call.rest().empty()) return call.usage();
  const int max = call.realm.hub.limits.queued_commands;
  std::vector<std::string> steps;
  int count = 0;
  for (const char next : call.rest()) {
    if (is_digit(next)) {
      count = std::min(10 * count + (next - '0'), max + 1);
    } else if (const auto direction = direction_named({&next, 1})) {
      steps.insert(steps.end(), static_cast<std::size_t>(std::max(std::exchange(count, 0), 1)),
                   fmt::format("{} !", name_of(*direction)));
    } else if (next != ' ') {
      return call.usage();
    }
    if (std::ssize(steps) > max) break;
  }
  if (!session->insert(steps))
    call.reply("That is too far to run in one go. The most is {} steps.", max);
}

void go_where_roof(Call& call, bool indoors) {
  if (call.room().has(RoomFlag::indoors) == indoors)
    return call.reply("You are {} already.", indoors ? "indoors" : "outside");
  for (const Exit& exit : call.room().exits) {
    if (exit.is_open() && !exit.hidden && exit.to->has(RoomFlag::indoors) == indoors)
      return step(call, exit.direction);
  }
  call.reply("You see no open way {}.", indoors ? "in" : "out");
}

void enter_portal(Call& call, const Portal& portal) {
  if (!call.actor.player || !call.own_session() || !call.realm.host.offers(portal.game))
    return call.reply("The way is shut today.");
  take_portal(call.realm, call.actor, portal.game);
}

void enter(Call& call) {
  const std::string_view name = call.word();
  const auto is_named = [&](const Exit& exit) {
    return exit.answers_to_name() && call.names(name, exit.record->keywords);
  };
  const auto& exits = call.room().exits;
  if (const auto way = std::ranges::find_if(exits, is_named); way != exits.end())
    return step(call, way->direction);
  if (const auto portal = find_service<Portal>(call.realm, call.actor))
    return enter_portal(call, *portal.service);
  if (name.empty()) return go_where_roof(call, true);

  call.reply("You see no {} to enter.", name);
}

void leave(Call& call) { go_where_roof(call, false); }

void change_posture(Call& call, Position to, std::string_view to_actor, std::string_view to_room) {
  Character& actor = call.actor;
  if (actor.opponent && to != fighting) return call.reply("Not in the middle of a fight!");
  if (actor.steed() && to < fighting) return call.reply("You would have to dismount for that.");
  if (actor.position == to) return call.reply("You are {} already.", name_of(to));
  Scene(actor).to_actor(to_actor).only_if_seen().to_room(to_room);
  actor.position = to;
}

void stand(Call& call) {
  change_posture(call, call.actor.opponent ? fighting : standing, "You get to your feet.",
                 "$n gets to $s feet.");
}

void sit(Call& call) { change_posture(call, sitting, "You sit down.", "$n sits down."); }

void rest(Call& call) {
  change_posture(call, resting, "You settle down to rest.", "$n settles down to rest.");
}

void sleep(Call& call) {
  change_posture(call, sleeping, "You curl up and sleep.", "$n curls up and sleeps.");
}

void wake(Call& call) {
  const bool another = !call.rest().empty() && call.actor.is_awake();
  Character* sleeper = another ? call.person() : &call.actor;
  if (!sleeper) return;
  Scene scene(call.actor);
  if (sleeper->is_awake())
    return call.reply("{} awake already.",
                      sleeper == &call.actor ? "You are" : sleeper->name() + " is");
  if (sleeper->has(AffectFlag::sleep) || sleeper->position < sleeping)
    return call.reply("It is no ordinary sleep, and it will not break.");
  sleeper->position = sitting;
  if (sleeper == &call.actor) {
    scene.to_actor("You wake, and sit up.").only_if_seen().to_room("$n wakes, and sits up.");
  } else {
    scene.at(*sleeper)
        .to_actor("You shake $N awake.")
        .to_target("$n shakes you awake.")
        .to_room("$n shakes $N awake.");
  }
}

void mount(Call& call) {
  Character& actor = call.actor;
  Character* beast = call.person();
  if (!beast) return;
  Scene scene(actor);
  scene.at(*beast);
  const Character* owner = beast->leader.get();
  if (actor.steed()) {
    call.reply("You are riding already.");
  } else if (!beast->is_mount || actor.is_mount) {
    scene.to_actor("$N is not for riding.");
  } else if (owner && owner != &actor && owner->room == actor.room) {
    call.reply("{} belongs to {}.", beast->name(), name_seen(actor, *owner));
  } else if (beast->position != standing || would_circle(*beast, actor)) {
    scene.to_actor("$N is in no state to be ridden.");
  } else {
    if (owner != &actor) attach_follower(*beast, actor);
    actor.mount = beast->id;
    scene.show(
        {"You swing up on to $N.", "$n swings up on to your back.", "$n swings up on to $N."});
  }
}

void dismount(Call& call) {
  const Character* steed = call.actor.steed();
  if (!steed) return call.reply("You are on your own feet already.");
  call.actor.mount = {};
  Scene(call.actor)
      .at(*steed)
      .show({"You get down from $N.", "$n gets off your back.", "$n gets down from $N."});
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"north east south west up down northeast northwest southeast southwest ne nw se sw",
   Who::anyone, standing, go, "",
   "Walks that way. Each step costs moves, and rough country costs more."},
  {"run", Who::anyone, standing, run, "3n2e",
   "Walks a whole route, and stops if a step fails. If there is a number in the route, the word "
   "'run' can be left out."},
  {"enter", Who::anyone, standing, enter, " | WAY",
   "Goes indoors, through the door of that name, or through a gate to another game."},
  {"leave", Who::anyone, standing, leave, "", "Goes out of doors."},
  {"mount ride", Who::anyone, standing, mount, "BEAST",
   "Rides a mount whose owner is not here. Each step then costs one move, whatever the country."},
  {"dismount", Who::anyone, fighting, dismount, "", "Gets you down. Your mount goes on following you."},
  {"stand", Who::anyone, resting, stand, "", "Gets you up, ready to walk or fight."},
  {"sit", Who::anyone, resting, sit, "", "Sits you down. You recover a little faster."},
  {"rest", Who::anyone, resting, rest, "",
   "You recover faster than sitting, and can still see and talk."},
  {"sleep", Who::anyone, sleeping, sleep, "",
   "You recover fastest, but notice nothing, and blows hurt twice as much."},
  {"wake", Who::anyone, sleeping, wake, " | SOMEONE", "Wakes you, or someone else."},
});
// clang-format on

}  // namespace

std::span<const Verb> movement_verbs() { return verbs; }

}  // namespace mudlark::realm
