#include "formats/editing/address.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/respawn.hpp"
#include "realm/combat/fight.hpp"
#include "realm/features/closed_zones.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"

// Making, unmaking and controlling things in the world.
namespace mudlark::realm {
namespace {

constexpr int max_loaded_at_once = 100;

void load_mob(Call& call, const MobRecord& record) {
  const Character& made = call.world.create_mob(record, call.room());
  Act(call.actor).at(made).to_actor("You call $N into being.").to_room("$n calls $N into being.");
  call.world.events.did_load.announce({&made});
}

void load_object(Call& call, const ObjectRecord& record) {
  World& world = call.world;
  const Object& item = world.create_object(record);
  item.fits(WearFlag::take) && world.rules().load_into_inventory ? world.move(item, call.actor)
                                                                 : world.move(item, call.room());
  Act(call.actor).with(item).to_actor("You call $p into being.").to_room("$n calls $p into being.");
  world.events.did_load.announce({&item});
}

void do_load(Call& call) {
  const std::string_view kind = call.word();
  const auto vnum = parse_int(call.word());
  const auto count = call.rest().empty() ? 1 : parse_int(call.rest());
  if (!vnum) return call.usage();
  if (count < 1 || count > max_loaded_at_once)
    return call.reply("You can load from 1 to {} at a time.", max_loaded_at_once);
  if (!may_build_here(call)) return;
  const Lib& lib = call.world.lib();
  const MobRecord* mob = abbreviates(kind, "mobile") ? lib.mobs.find(*vnum) : nullptr;
  const ObjectRecord* object = abbreviates(kind, "object") ? lib.objects.find(*vnum) : nullptr;
  if (!mob && !object) return call.reply("There is none with that vnum.");
  const ZoneRecord* home = editing::zone_of(lib, editing::RecordType::room, *vnum);
  if (home && home->flags.has(ZoneFlag::closed) && !call.room().zone->has(ZoneFlag::closed) &&
      call.actor.command_rank() < opens_zones)
    return call.reply("Zone {} is not open yet, so its things stay in it.", home->vnum);
  for (int made = 0; made < count && call.actor.id; ++made)
    mob ? load_mob(call, *mob) : load_object(call, *object);
}

void purge_mob(Call& call, const Character& mob) {
  disband(mob);
  call.world.destroy(mob);
}

void do_purge(Call& call) {
  if (!may_build_here(call)) return;
  Selector wanted(call.word());
  if (wanted.empty()) {
    for (const Character& other : call.room().people.snapshot()) {
      if (other.is_mob()) purge_mob(call, other);
    }
    for (const Object& item : call.room().objects.snapshot()) call.world.destroy(item);
    Act(call.actor).to_actor("You sweep the room bare.").to_room("$n sweeps the room bare.");
  } else if (const Character* other = call.find_person(wanted)) {
    if (other->player) return call.reply("Players cannot be purged. Use 'dc', 'freeze' or 'ban'.");
    Act(call.actor).at(*other).to_actor("You unmake $N.").to_room("$n unmakes $N.");
    purge(call.world, *other);
  } else if (const Object* item = call.find_thing(wanted, {Reach::carried, Reach::floor})) {
    Act(call.actor).with(*item).to_actor("You unmake $p.").to_room("$n unmakes $p.");
    call.world.destroy(*item);
  } else {
    call.reply("You see nothing of that name here.");
  }
}

void do_peace(Call& call) {
  for (const Character& other : call.room().people) {
    if (other.opponent) stop_fighting(other);
    if (!other.attackers.empty()) edit(other)->attackers.clear();
  }
  Act(call.actor)
      .to_actor("You raise a hand, and nobody can remember what the quarrel was.")
      .to_room("$n raises a hand, and nobody can remember what the quarrel was.");
}

void restore_one(Call& call, const Character& patient) {
  restore_fully(patient);
  if (patient.player) edit_player(patient)->fullness = edit_player(patient)->thirst = max_condition;
  Act(call.actor).at(patient).to_actor("$N is restored.");
  if (&patient != &call.actor) patient.tell(style::good, "You are made whole.");
}

void do_restore(Call& call) {
  if (!iequals(call.rest(), "all")) {
    if (const Character* patient = call.anyone()) restore_one(call, *patient);
    return;
  }
  for (const Character& player : call.world.players()) {
    if (!player.is_staff()) restore_one(call, player);
  }
  call.reply("Every mortal in the realm is restored.");
}

void do_unaffect(Call& call) {
  const Character* patient = subordinate(call);
  if (!patient) return;
  if (patient->master()) stop_following(*patient);
  edit(*patient)->affects.clear();
  patient->tell("Every spell on you is stripped away.");
  call.reply("{} is free of spells.", patient->name());
}

void do_force(Call& call) {
  std::vector<const Character*> forced;
  std::string_view rest = call.rest();
  const std::string_view whom = take_word(rest);
  if (iequals(whom, "all") || iequals(whom, "room")) {
    if (call.actor.command_rank() < Rank::greater_god)
      return call.reply("You may force only one at a time.");
    call.raw_word();
    for (const Character& other :
         iequals(whom, "all") ? call.world.players() : call.room().people) {
      if (&other != &call.actor && has_power_over(call.actor, other)) forced.push_back(&other);
    }
  } else if (const Character* other = subordinate(call)) {
    forced.push_back(other);
  } else {
    return;
  }
  if (call.rest().empty()) return call.usage();
  call.reply("So be it.");
  for (const Character* other : forced) {
    Act(call.actor).saying(call.rest()).even_asleep().to(*other, "$n makes you: $T");
    call.interpreter.perform(*other, call.rest());
  }
}

void do_switch(Call& call) {
  const Character* mob = call.anyone();
  if (!mob) return;
  if (mob->player || mob->link || call.player().switched_into)
    return call.reply("You can take over only a mob that is free.");
  edit_player(call.actor)->switched_into = mob->id;
  edit(*mob)->link = call.actor.link;
  call.reply("You slip into {}. Type 'return' to leave.", mob->name());
}

void do_return(Call& call) {
  const Character* owner = call.world.players().find(
      [&](const Character& one) { return one.player->switched_into == call.actor.id; });
  if (!owner) return call.reply("You are yourself already.");
  edit_player(*owner)->switched_into = {};
  edit(call.actor)->link = {};
  owner->tell("You are yourself again.");
}

void do_trackthru(Call& call) {
  bool& through = call.world.track_through_doors;
  call.world.undo.remember(through);
  through = !through;
  call.reply("Trails now {} closed doors.", through ? "pass through" : "stop at");
}

void do_calendar(Call& call) {
  if (call.rest().empty()) return call.usage();
  constexpr int last_year = 9999;
  World& world = call.world;
  Date date = world.date();
  const auto hours_to = [](const Date& when) {
    const std::int64_t months = std::int64_t{when.year} * months_per_year + when.month;
    return (months * days_per_month + when.day) * hours_per_day + when.hour;
  };
  const auto take = [&](int& field, int min, int max, int first = 0) {
    if (call.rest().empty()) return true;
    const int number = parse_int(call.raw_word()).value_or(-1);
    field = number < min ? field : number - first;
    return number >= min && number <= max;
  };
  if (!take(date.hour, 0, hours_per_day - 1) || !take(date.day, 1, days_per_month) ||
      !take(date.month, 1, months_per_year, 1) || !take(date.year, 0, last_year))
    return call.reply("An hour is 0 to {}, a day 1 to {}, a month 1 to {} and a year 0 to {}.",
                      hours_per_day - 1, days_per_month, months_per_year, last_year);

  // Whole hours, so that the next one still strikes when it is due.
  Calendar calendar = world.calendar();
  calendar.epoch -= game_hour * (hours_to(date) - hours_to(world.date()));
  world.set_calendar(calendar);
  call.reply("It is now {}:00 on day {} of month {} of the year {}.", date.hour, date.day,
             date.month + 1, date.year);
}

}  // namespace

void add_staff_power_commands(Commands& commands) {
  commands.add({
      {.names = "load",
       .who = Who::gods,
       .run = do_load,
       .usage = "mob VNUM | obj VNUM | obj VNUM COUNT",
       .help = "Makes a mob or an object, or several."},
      {.names = "purge",
       .who = Who::gods,
       .run = do_purge,
       .usage = " | MOB | THING",
       .help = "Destroys a mob or an object, or all of those in the room."},
      {.names = "restore",
       .who = Who::gods,
       .run = do_restore,
       .usage = "SOMEONE | all",
       .help = "Heals, rests and feeds someone, or every mortal."},
      {.names = "unaffect",
       .who = Who::gods,
       .run = do_unaffect,
       .usage = "SOMEONE",
       .help = "Ends every spell on someone."},
      {.names = "force",
       .who = Who::gods,
       .position = Position::sleeping,
       .run = do_force,
       .usage = "SOMEONE COMMAND | room COMMAND | all COMMAND",
       .help = "Makes someone of lower rank do something, with their own powers and not yours.",
       .speaks = true},
      {.names = "switch",
       .who = Who::greater_gods,
       .run = do_switch,
       .usage = "MOB",
       .help = "Lets you play a mob, until you 'return'."},
      {.names = "return", .run = do_return, .help = "Ends a 'switch'."},
      {.names = "peace",
       .who = Who::gods,
       .run = do_peace,
       .help = "Stops every fight in the room, and has the mobs forget their grudges."},
      {.names = "calendar",
       .who = Who::greater_gods,
       .run = do_calendar,
       .usage = "HOUR | HOUR DAY MONTH YEAR",
       .help =
           "Sets the game's clock and date, by numbers. What is left off the end stays as it is."},
      {.names = "trackthru",
       .who = Who::implementors,
       .run = do_trackthru,
       .help = "Chooses whether 'track' goes through closed doors, until the next start."},
  });
}

}  // namespace mudlark::realm
