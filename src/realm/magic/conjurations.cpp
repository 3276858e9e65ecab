#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/life/hours.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/scene.hpp"

// Spells that make things, and move them.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;
constexpr int never = Skill::never;

constexpr Vnum conjured_food = 10;
constexpr Vnum clone_mob = 10;
constexpr Vnum zombie_mob = 11;
constexpr int water = 0;
constexpr int slime = 9;

constexpr std::string_view vanishing = "$n is gone, with a soft clap of air.";
constexpr std::string_view appearing = "$n arrives out of nowhere.";

void create_food(const Casting& casting) {
  // For a world in which object 10 is missing, or is something else.
  static const ObjectRecord loaf{.keywords = "loaf bread",
                                 .name = "a conjured loaf",
                                 .room_line = "A conjured loaf lies here.",
                                 .type = ItemType::food,
                                 .wear = {WearFlag::take},
                                 .values = {24, 0, 0, 0},
                                 .weight = 1};
  World& world = casting.realm.world;
  const ObjectRecord* record = world.lib().objects.find(conjured_food);
  Object& food = record && record->type == ItemType::food ? world.create_object(*record)
                                                          : world.create_one_off(loaf);
  world.move(food, casting.caster);
  Scene(casting.caster)
      .with(food)
      .to_actor("$p drops into your hands.")
      .to_room("$p drops into $n's hands.");
}

void create_water(const Casting& casting) {
  Object& vessel = *casting.target.object;
  const int room_left = vessel.capacity() - vessel.units();
  if (!vessel.is(ItemType::drink)) return fizzle(casting);
  if (vessel.units() > 0 && vessel.liquid() != water) {
    vessel.values[2] = slime;
    return alter(casting, "What is in $p curdles into slime.");
  }
  if (room_left <= 0) return fizzle(casting);
  vessel.add_units(std::min(room_left, 1000));
  vessel.values[2] = water;
  alter(casting, "Water wells up in $p.");
}

Character* raise_servant(const Casting& casting, Vnum vnum, int fails_one_in) {
  const MobRecord* record = casting.realm.lib().mobs.find(vnum);
  if (!record || casting.caster.has(AffectFlag::charm) || casting.realm.dice.one_in(fails_one_in)) {
    fizzle(casting);
    return nullptr;
  }
  Character& servant = casting.realm.world.create_mob(*record, *casting.caster.room);
  attach_follower(servant, casting.caster);
  servant.innate.set(AffectFlag::charm);
  servant.recalculate();
  trigger::load(casting.realm, &servant);
  return servant.id.get();
}

void clone(const Casting& casting) {
  Character* twin = raise_servant(casting, clone_mob, 2);
  if (!twin) return;
  twin->own_name = casting.caster.name();
  Scene(casting.caster)
      .to_actor("Another you steps out of your shadow.")
      .to_room("A second $n steps out of the first.");
}

void animate_dead(const Casting& casting) {
  Object& corpse = *casting.target.object;
  if (!corpse.is_corpse() || corpse.is_player_corpse()) return fizzle(casting);
  Character* zombie = raise_servant(casting, zombie_mob, 10);
  if (!zombie) return;
  alter(casting, "$p twitches, and gets to its feet.");
  for (Object& item : corpse.contents.reversed()) casting.realm.world.move(item, *zombie);
  casting.realm.world.destroy(corpse);
}

void control_weather(const Casting& casting) {
  const bool worse = abbreviates(casting.target.words, "worse");
  if (!worse && !casting.target.words.empty() && !abbreviates(casting.target.words, "better")) {
    return casting.caster.tell("The weather can be made 'better' or 'worse'.");
  }
  Weather& weather = casting.realm.weather;
  weather.pressure = std::clamp(weather.pressure + (worse ? -20 : 20), 960, 1040);
  casting.caster.tell("You lean on the sky, and feel it give.");
  tell_outdoors(casting.realm, weather.step(worse));
  casting.realm.archive.save_calendar(casting.realm.epoch, weather);
}

void darkness(const Casting& casting) {
  Room& room = *casting.caster.room;
  if (room.has(RoomFlag::dark) || room.shrouds > 0) return fizzle(casting);
  announce(room, "The light drains out of the air.");
  ++room.shrouds;
  casting.realm.hub.timers.after(5s, [&world = casting.realm.world, vnum = room.vnum()] {
    Room* shrouded = world.room(vnum);
    if (shrouded && std::exchange(shrouded->shrouds, 0) > 0)
      announce(*shrouded, "The light seeps back.");
  });
}

/// Whether its zone lets magic carry people in and out.
bool allows_passage(const Room& room) { return !room.zone->has(ZoneFlag::no_teleport); }

void ventriloquate(const Casting& casting) {
  const std::string_view words =
      casting.target.words.empty() ? "Who said that?" : casting.target.words;
  Scene scene(casting.victim());
  scene.saying(words).styled(style::speech);
  for (const Character& listener : casting.caster.room->people) {
    const bool fooled = &listener != &casting.victim() && !resists(casting, listener, casting.save);
    if (&listener != &casting.caster)
      scene.to(listener, fooled ? "$n says, '$T'" : "A thrown voice says, '$T'");
  }
  scene.to(casting.caster, "You make $n seem to say, '$T'");
}

void teleport(const Casting& casting) {
  Character& victim = casting.victim();
  std::vector<Room*> safe;
  for (Room& room : casting.realm.world.rooms) {
    if (room.record->flags.has_any({RoomFlag::private_room, RoomFlag::death, RoomFlag::god_room}))
      continue;
    if (room.zone->has(ZoneFlag::closed) || !allows_passage(room)) continue;
    if (casting.realm.houses.admits(room, victim)) safe.push_back(&room);
  }
  if (victim.is_mob() || safe.empty() || !allows_passage(*victim.room)) return fizzle(casting);
  transport(casting.realm, victim, *casting.realm.dice.pick(safe), vanishing, appearing);
}

void recall(const Casting& casting, Character& traveller) {
  if (!allows_passage(*traveller.room))
    return traveller.tell("Something in this place holds you fast.");
  transport(casting.realm, traveller, *casting.realm.world.landmark(Landmark::start), vanishing,
            appearing);
}

void word_of_recall(const Casting& casting) {
  if (casting.victim().is_mob()) return fizzle(casting);
  recall(casting, casting.victim());
}

void group_recall(const Casting& casting) {
  for (Character* member : group_here(casting.caster)) {
    if (member->player) recall(casting, *member);
  }
}

void summon(const Casting& casting) {
  Character& victim = casting.victim();
  Room& here = *casting.caster.room;
  if (victim.room == &here || !allows_passage(here) || !allows_passage(*victim.room))
    return fizzle(casting);
  const bool lawless = casting.realm.rules().player_killing;
  Scene scene(casting.caster);
  scene.at(victim);
  if (victim.prefers(Preference::no_summon) && !lawless && !victim.is_marked(Mark::killer)) {
    scene.to_actor("$N does not allow summoning.")
        .to_target("$n tried to summon you. Type 'nosummon' if you want to allow it.");
    return;
  }
  const bool refuses =
      victim.flags.has(MobFlag::no_summon) || (victim.flags.has(MobFlag::aggressive) && !lawless);
  if (refuses || victim.level > std::min(casting.level + 3, level::last_mortal) ||
      (victim.is_mob() && resists(casting))) {
    return fizzle(casting);
  }
  scene.to_target("$n calls, and you are there.");
  transport(casting.realm, victim, here, vanishing, appearing);
}

// clang-format off
constexpr auto spells = std::to_array<Spell>({
  {{2, "teleport", {never, never, never, never}}, {75, 50, 3}, {at_self, at_others}, teleport,
   "Sends a player somewhere at random."},
  {{9, "clone", {30, never, never, never}}, {80, 65, 5}, {}, clone,
   "Half the time, makes a copy of you that takes orders."},
  {{11, "control weather", {never, 17, never, never}}, {75, 25, 5}, {}, control_weather,
   "Moves the weather one step. Say 'better' or 'worse' after it."},
  {{12, "create food", {never, 2, never, never}}, {30, 5, 4}, {}, create_food, "Makes a meal."},
  {{13, "create water", {never, 2, never, never}}, {30, 5, 4}, {at_carried, at_worn}, create_water,
   "Fills a vessel. Any other drink in it turns to slime."},
  {{40, "summon", {never, 10, never, never}}, {75, 50, 3}, {at_anyone}, summon,
   "Fetches someone up to three levels above you. Players must allow it, and mobs may save."},
  {{41, "ventriloquate", {never, never, never, never}}, {20, 10, 2}, {at_others}, ventriloquate,
   "Makes someone seem to say what you type after their name. Those who save are not fooled."},
  {{42, "word of recall", {never, 12, never, never}}, {20, 10, 2}, {in_fight, at_self, at_others},
   word_of_recall, "Sends a player to the start room."},
  {{45, "animate dead", {never, never, never, never}}, {35, 10, 3}, {at_floor}, animate_dead,
   "Turns a mob's corpse into a zombie that takes orders."},
  {{49, "group recall", {never, never, never, never}}, {60, 40, 2}, {in_fight}, group_recall,
   "Sends all of your group who are here to the start room."},
  {{54, "darkness", {9, 12, never, never}, Dialect::tba}, {30, 5, 4}, {}, darkness,
   "Makes this room dark for five seconds, unless someone has a light."},
});
// clang-format on

}  // namespace

std::span<const Spell> conjurations() { return spells; }

}  // namespace mudlark::realm
