#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "session/hub.hpp"

// Walking, riding, and changing position.
namespace mudlark::realm {
namespace {

void step(Call& call, Direction direction) {
  if (walk(call.world, call.actor, direction)) return;
  // The rest of a speedwalk would set out from the wrong room.
  if (Session* session = call.actor.session(); session && call.rest() == "!")
    session->forget_inserted();
}

void do_go(Call& call) {
  const Ruleset& rules = call.world.ruleset();
  const auto by_id = rules.directions.named(call.name());
  const auto direction = by_id ? by_id : rules.direction_named(call.name());
  direction ? step(call, *direction) : call.reply("You cannot go that way.");
}

void do_run(Call& call) {
  Session* session = call.actor.session();
  if (!session || call.rest().empty()) return call.usage();
  const int max = session->hub().limits.queued_commands;
  std::vector<std::string> steps;
  int count = 0;
  for (const char next : call.rest()) {
    if (is_digit(next)) {
      count = std::min(10 * count + (next - '0'), max + 1);
    } else if (const auto direction = call.world.ruleset().direction_named({&next, 1})) {
      steps.insert(steps.end(), static_cast<std::size_t>(std::max(std::exchange(count, 0), 1)),
                   fmt::format("{} !", call.world.ruleset().name_of(*direction)));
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

void do_enter(Call& call) {
  const std::string_view name = call.word();
  if (const Exit* way = exit_named(call.room(), name)) return step(call, way->direction);
  if (name.empty()) return go_where_roof(call, true);

  call.reply("You see no {} to enter.", name);
}

void do_leave(Call& call) { go_where_roof(call, false); }

/// Tells the actor why not.
bool may_change_position(Call& call, Position to) {
  const Character& actor = call.actor;
  if (actor.opponent && to != Position::fighting) {
    call.reply("Not in the middle of a fight!");
  } else if (actor.riding() && to < Position::fighting) {
    call.reply("You would have to dismount for that.");
  } else if (actor.position == to) {
    call.reply("You are {} already.", name_of(to));
  } else {
    return true;
  }
  return false;
}

/// Tells the actor why not.
bool has_room_on(Call& call, const Object& piece) {
  const int sitters = call.room().people.count(
      [&](const Character& other) { return &other != &call.actor && other.seat() == &piece; });
  if (!piece.is(ItemType::fire_weapon)) {  // Furniture took over its number.
    call.reply("{} is no place to {}.", piece.name(), call.name());
  } else if (sitters >= piece.capacity()) {
    call.reply("There is no room for you on {}.", piece.name());
  } else {
    return true;
  }
  return false;
}

/// On the furniture that is named, if any. The lines have no full stop.
void settle(Call& call, Position to, std::string_view to_actor, std::string_view to_room) {
  Selector wanted(call.word());
  const bool seeks = call.world.play().has_furniture && !wanted.name.empty();
  const Object* piece = seeks ? call.find_thing(wanted, {Reach::floor}) : nullptr;
  if (!may_change_position(call, to) || (piece && !has_room_on(call, *piece))) return;
  const std::string ending = piece ? " on $p." : ".";
  Act act(call.actor);
  if (piece) act.with(*piece);
  act.to_actor(std::string(to_actor) + ending)
      .only_if_seen()
      .to_room(std::string(to_room) + ending);
  const auto state = edit(call.actor);
  state->position = to;
  if (piece) state->furniture = piece->id;
}

void do_stand(Call& call) {
  const Position to = call.actor.opponent ? Position::fighting : Position::standing;
  if (!may_change_position(call, to)) return;
  Act(call.actor).to_actor("You get to your feet.").only_if_seen().to_room("$n gets to $s feet.");
  edit(call.actor)->position = to;
}

void do_sit(Call& call) { settle(call, Position::sitting, "You sit down", "$n sits down"); }

void do_rest(Call& call) {
  settle(call, Position::resting, "You settle down to rest", "$n settles down to rest");
}

void do_sleep(Call& call) {
  settle(call, Position::sleeping, "You curl up and sleep", "$n curls up and sleeps");
}

void do_wake(Call& call) {
  const bool another = !call.rest().empty() && call.actor.is_awake();
  const Character* sleeper = another ? call.person() : &call.actor;
  if (!sleeper) return;
  Act act(call.actor);
  if (sleeper->is_awake())
    return call.reply("{} awake already.",
                      sleeper == &call.actor ? "You are" : sleeper->name() + " is");
  if (sleeper->has(AffectFlag::sleep) || sleeper->position < Position::sleeping)
    return call.reply("It is no ordinary sleep, and it will not break.");
  edit(*sleeper)->position = Position::sitting;
  if (sleeper == &call.actor) {
    act.to_actor("You wake, and sit up.").only_if_seen().to_room("$n wakes, and sits up.");
  } else {
    act.at(*sleeper)
        .to_actor("You shake $N awake.")
        .to_target("$n shakes you awake.")
        .to_room("$n shakes $N awake.");
  }
}

void do_mount(Call& call) {
  const Character& actor = call.actor;
  const Character* beast = call.person();
  if (!beast) return;
  Act act(actor);
  act.at(*beast);
  const Character* owner = beast->leader.get();
  if (actor.riding()) {
    call.reply("You are riding already.");
  } else if (!beast->is_mount || actor.is_mount) {
    act.to_actor("$N is not for riding.");
  } else if (owner && owner != &actor && owner->room == actor.room) {
    call.reply("{} belongs to {}.", beast->name(), name_seen(actor, *owner));
  } else if (beast->position != Position::standing || would_circle(*beast, actor)) {
    act.to_actor("$N is in no state to be ridden.");
  } else {
    if (owner != &actor) attach_follower(*beast, actor);
    edit(actor)->mount = beast->id;
    act.show({"You swing up on to $N.", "$n swings up on to your back.", "$n swings up on to $N."});
  }
}

void do_dismount(Call& call) {
  const Character* riding = call.actor.riding();
  if (!riding) return call.reply("You are on your own feet already.");
  edit(call.actor)->mount = {};
  Act(call.actor)
      .at(*riding)
      .show({"You get down from $N.", "$n gets off your back.", "$n gets down from $N."});
}

}  // namespace

std::vector<Command> own_direction_commands(const Ruleset& rules) {
  std::vector<Command> all;
  for (const auto& way : rules.directions.all()) {
    const bool is_stock = !is_own_term(way.value);
    const auto add = [&](std::string_view word) {
      all.push_back(
          {.names = word, .position = Position::standing, .run = do_go, .help = "Walks that way."});
    };
    if (way.name != way.id || !is_stock) add(way.name);
    if (way.initial != way.name && !abbreviates(way.initial, way.name) && !is_diagonal(way.value))
      add(way.initial);
  }
  return all;
}

void add_movement_commands(Commands& commands) {
  commands.add({
      {.names = "north east south west up down northeast northwest southeast southwest ne nw se sw",
       .position = Position::standing,
       .run = do_go,
       .help = "Walks that way. Each step costs moves, and rough country costs more."},
      {.names = "run",
       .position = Position::standing,
       .run = do_run,
       .usage = "3n2e",
       .help = "Walks a whole route, and stops if a step fails. If there is a number in the route, "
               "the word "
               "'run' can be left out."},
      {.names = "enter",
       .position = Position::standing,
       .run = do_enter,
       .usage = " | WAY",
       .help = "Goes indoors, through the door of that name, or through a gate to another game."},
      {.names = "leave",
       .position = Position::standing,
       .run = do_leave,
       .help = "Goes out of doors."},
      {.names = "mount ride",
       .position = Position::standing,
       .run = do_mount,
       .usage = "BEAST",
       .help = "Rides a mount whose owner is not here. Each step then costs one move, whatever the "
               "country."},
      {.names = "dismount",
       .position = Position::fighting,
       .run = do_dismount,
       .help = "Gets you down. Your mount goes on following you."},
      {.names = "stand",
       .position = Position::resting,
       .run = do_stand,
       .help = "Gets you up, ready to walk or fight."},
      {.names = "sit",
       .position = Position::resting,
       .run = do_sit,
       .usage = " | FURNITURE",
       .help = "Sits you down. You recover a little faster."},
      {.names = "rest",
       .position = Position::resting,
       .run = do_rest,
       .usage = " | FURNITURE",
       .help = "You recover faster than sitting, and can still see and talk."},
      {.names = "sleep",
       .position = Position::sleeping,
       .run = do_sleep,
       .usage = " | FURNITURE",
       .help = "You recover fastest, but notice nothing, and blows hurt twice as much."},
      {.names = "wake",
       .position = Position::sleeping,
       .run = do_wake,
       .usage = " | SOMEONE",
       .help = "Wakes you, or someone else."},
  });
}

}  // namespace mudlark::realm
