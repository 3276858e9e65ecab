#include "realm/actions/following.hpp"
#include "realm/commands/interpreter.hpp"
#include "realm/commands/staff/authority.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/resets.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

void load(Call& call) {
  const std::string_view kind = call.word();
  const Vnum vnum = parse_int(call.word()).value_or(no_vnum);
  World& world = call.world;
  if (const MobRecord* mob = world.lib().mobs.find(vnum); mob && abbreviates(kind, "mob")) {
    const Character& made = world.create_mob(*mob, call.room());
    Scene(call.actor)
        .at(made)
        .to_actor("You call $N into being.")
        .to_room("$n calls $N into being.");
    trigger::load(call.realm, &made);
  } else if (const ObjectRecord* record = world.lib().objects.find(vnum);
             record && abbreviates(kind, "object")) {
    Object& item = world.create_object(*record);
    item.fits(WearFlag::take) ? world.move(item, call.actor) : world.move(item, call.room());
    Scene(call.actor)
        .with(item)
        .to_actor("You call $p into being.")
        .to_room("$n calls $p into being.");
    trigger::load(call.realm, &item);
  } else {
    vnum == no_vnum ? call.usage() : call.reply("There is none with that vnum.");
  }
}

void unmake(Call& call, Character& mob) {
  part_company(mob);
  call.world.destroy(mob);
}

void purge(Call& call) {
  Wanted wanted(call.word());
  if (wanted.empty()) {
    for (Character& other : call.room().people.snapshot()) {
      if (other.is_mob()) unmake(call, other);
    }
    for (Object& item : call.room().objects.snapshot()) call.world.destroy(item);
    Scene(call.actor).to_actor("You sweep the room bare.").to_room("$n sweeps the room bare.");
  } else if (Character* other = call.find_person(wanted)) {
    if (other->player) return call.reply("Players cannot be purged. Use 'dc', 'freeze' or 'ban'.");
    Scene(call.actor).at(*other).to_actor("You unmake $N.").to_room("$n unmakes $N.");
    unmake(call, *other);
  } else if (Object* item = call.find_thing(wanted, {Reach::carried, Reach::floor})) {
    Scene(call.actor).with(*item).to_actor("You unmake $p.").to_room("$n unmakes $p.");
    call.world.destroy(*item);
  } else {
    call.reply("You see nothing of that name here.");
  }
}

void restore(Call& call) {
  Character* patient = call.anyone();
  if (!patient) return;
  restore_fully(*patient);
  if (Player* player = patient->player.get()) player->fullness = player->thirst = max_condition;
  Scene(call.actor).at(*patient).to_actor("$N is restored.");
  if (patient != &call.actor) patient->tell(style::good, "You are made whole.");
}

void unaffect(Call& call) {
  Character* patient = subordinate(call);
  if (!patient) return;
  if (patient->master()) stop_following(*patient);
  patient->affects.clear();
  patient->recalculate();
  patient->changed();
  patient->tell("Every spell on you is stripped away.");
  call.reply("{} is free of spells.", patient->name());
}

void force(Call& call) {
  std::vector<Character*> forced;
  std::string_view rest = call.rest();
  const std::string_view whom = take_word(rest);
  if (iequals(whom, "all") || iequals(whom, "room")) {
    if (call.actor.level < level::greater_god)
      return call.reply("You may force only one at a time.");
    call.raw_word();
    for (Character& other : iequals(whom, "all") ? call.world.players : call.room().people) {
      if (other.rank() < call.actor.rank()) forced.push_back(&other);
    }
  } else if (Character* other = subordinate(call)) {
    forced.push_back(other);
  } else {
    return;
  }
  if (call.rest().empty()) return call.usage();
  call.reply("So be it.");
  for (Character* other : forced) {
    Scene(call.actor).saying(call.rest()).even_asleep().to(*other, "$n makes you: $T");
    perform(call.realm, *other, call.rest());
  }
}

void switch_into(Call& call) {
  Character* mob = call.anyone();
  if (!mob) return;
  if (mob->player || mob->link || call.player().puppet)
    return call.reply("You can take over only a mob that is free.");
  call.player().puppet = mob->id;
  mob->link = call.actor.link;
  call.reply("You slip into {}. Type 'return' to leave.", mob->name());
}

void return_to_self(Call& call) {
  const Character* owner = call.world.players.find(
      [&](const Character& one) { return one.player->puppet == call.actor.id; });
  if (!owner) return call.reply("You are yourself already.");
  owner->player->puppet = {};
  call.actor.link = {};
  owner->tell("You are yourself again.");
}

void zreset(Call& call) {
  const std::string_view which = call.rest();
  int count = 0;
  for (Zone& zone : call.world.zones) {
    if (which != "*" &&
        (which == "." ? &zone != call.room().zone : parse_int(which) != zone.record->vnum))
      continue;
    trigger::reset_zone(call.realm, zone);
    ++count;
  }
  count == 0 ? call.usage() : call.reply("{} reset.", counted(count, "zone"));
}

void trackthru(Call& call) {
  bool& through = call.realm.track_through_doors;
  through = !through;
  call.reply("Trails now {} closed doors.", through ? "pass through" : "stop at");
}

void calendar(Call& call) {
  if (call.rest().empty()) return call.usage();
  constexpr int last_year = 9999;
  Realm& realm = call.realm;
  Date date = realm.date();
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
  realm.epoch -= game_hour * (hours_to(date) - hours_to(realm.date()));
  realm.world.night = date.is_night();
  realm.world.month = date.month;
  realm.archive.save_calendar(realm.epoch, realm.weather);
  call.reply("It is now {}:00 on day {} of month {} of the year {}.", date.hour, date.day,
             date.month + 1, date.year);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"load", Who::gods, dead, load, "mob VNUM | obj VNUM", "Makes a mob or an object."},
  {"purge", Who::gods, dead, purge, " | MOB | THING",
   "Destroys a mob or an object, or all of those in the room."},
  {"restore", Who::gods, dead, restore, "SOMEONE", "Heals, rests and feeds someone."},
  {"unaffect", Who::gods, dead, unaffect, "SOMEONE", "Ends every spell on someone."},
  {"force", Who::gods, sleeping, force, "SOMEONE COMMAND | room COMMAND | all COMMAND",
   "Makes someone of lower rank do something, with their own powers and not yours."},
  {"switch", Who::greater_gods, dead, switch_into, "MOB", "Lets you play a mob, until you 'return'."},
  {"return", Who::anyone, dead, return_to_self, "", "Ends a 'switch'."},
  {"zreset", Who::greater_gods, dead, zreset, "ZONE | . | *", "Resets a zone, this zone, or all."},
  {"calendar", Who::greater_gods, dead, calendar, "HOUR | HOUR DAY MONTH YEAR",
   "Sets the game's clock and date, by numbers. What is left off the end stays as it is."},
  {"trackthru", Who::implementors, dead, trackthru, "",
   "Chooses whether 'track' goes through closed doors, until the next start."},
});
// clang-format on

}  // namespace

std::span<const Verb> staff_power_verbs() { return verbs; }

}  // namespace mudlark::realm
