#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"

// Spells that make things, and move them.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;

constexpr Vnum conjured_food = 10;
constexpr Vnum clone_mob = 10;
constexpr Vnum zombie_mob = 11;
constexpr int water = 0;
constexpr int slime = 9;

void create_food(const Casting& casting) {
  // For a world in which object 10 is missing, or is something else.
  static const ObjectRecord loaf{.keywords = "loaf bread",
                                 .name = "a conjured loaf",
                                 .room_line = "A conjured loaf lies here.",
                                 .type = ItemType::food,
                                 .wear = {WearFlag::take},
                                 .values = {24, 0, 0, 0},
                                 .weight = 1};
  World& world = casting.world;
  const ObjectRecord* record = world.lib().objects.find(conjured_food);
  const Object& food = record && record->type == ItemType::food ? world.create_object(*record)
                                                                : world.create_one_off(loaf);
  world.move(food, casting.caster);
  Act(casting.caster)
      .with(food)
      .to_actor("$p drops into your hands.")
      .to_room("$p drops into $n's hands.");
  world.events.did_load.announce({&food});
}

void create_water(const Casting& casting) {
  const Object& vessel = *casting.target.object;
  const int room_left = vessel.capacity() - vessel.units();
  if (!vessel.is(ItemType::drink)) return fail_spell(casting);
  if (vessel.units() > 0 && vessel.liquid() != water) {
    edit(vessel)->values[2] = slime;
    return show_change(casting, "What is in $p curdles into slime.");
  }
  if (room_left <= 0) return fail_spell(casting);
  edit(vessel)->add_units(std::min(room_left, 1000));
  edit(vessel)->values[2] = water;
  show_change(casting, "Water wells up in $p.");
}

const Character* raise_servant(const Casting& casting, Vnum vnum, int failure_percent) {
  const MobRecord* record = casting.world.lib().mobs.find(vnum);
  if (!record || casting.caster.has(AffectFlag::charm) ||
      casting.world.dice.percent(failure_percent)) {
    fail_spell(casting);
    return nullptr;
  }
  const Character& servant = casting.world.create_mob(*record, *casting.caster.room);
  attach_follower(servant, casting.caster);
  if (casting.world.differences().groups_are_joined && leads_group(casting.caster))
    join_group(servant, casting.caster);
  edit(servant)->innate.set(AffectFlag::charm);
  casting.world.events.did_load.announce({&servant});
  return servant.id.get();
}

/// Takes an ingredient from what the caster carries, or says that it is missing.
bool use_up(const Casting& casting, Vnum ingredient) {
  const Character& caster = casting.caster;
  const Object* item =
      caster.inventory.find([&](const Object& one) { return one.vnum() == ingredient; });
  if (item) {
    Act(caster).with(*item).to_actor("The spell uses up $p.");
    spill(casting.world, *item);
  } else if (const ObjectRecord* record = casting.world.lib().objects.find(ingredient)) {
    caster.tell("The spell needs {}.", record->name);
  } else {
    fail_spell(casting);
  }
  return item != nullptr;
}

void clone(const Casting& casting) {
  const Vnum needed = casting.world.differences().clone_ingredient;
  if (needed != no_vnum && !use_up(casting, needed)) return;
  const Character* twin = raise_servant(casting, clone_mob, needed == no_vnum ? 50 : 0);
  if (!twin) return;
  edit(*twin)->own_name = casting.caster.name();
  Act(casting.caster)
      .to_actor("Another you steps out of your shadow.")
      .to_room("A second $n steps out of the first.");
}

void animate_dead(const Casting& casting) {
  const Object& corpse = *casting.target.object;
  if (!corpse.is_corpse() || corpse.is_player_corpse()) return fail_spell(casting);
  const Character* zombie = raise_servant(casting, zombie_mob, 10);
  if (!zombie) return;
  show_change(casting, "$p twitches, and gets to its feet.");
  for (const Object& item : corpse.contents.snapshot()) casting.world.move(item, *zombie);
  casting.world.destroy(corpse);
}

void control_weather(const Casting& casting) {
  const bool worse = abbreviates(casting.target.words, "worse");
  if (!worse && !casting.target.words.empty() && !abbreviates(casting.target.words, "better")) {
    return casting.caster.tell("The weather can be made 'better' or 'worse'.");
  }
  constexpr int push = 20;
  constexpr int min_pressure = 960;
  constexpr int max_pressure = 1040;
  Calendar calendar = casting.world.calendar();
  Weather& weather = calendar.weather;
  weather.pressure =
      std::clamp(weather.pressure + (worse ? -push : push), min_pressure, max_pressure);
  casting.caster.tell("You lean on the sky, and feel it give.");
  const std::string_view news = weather.step(worse);
  casting.world.set_calendar(calendar);
  for (const Character& player : casting.world.players()) tell_if_outdoors(player, news);
}

void darkness(const Casting& casting) {
  const Room& room = *casting.caster.room;
  if (room.has(RoomFlag::dark) || room.darkness_spells > 0) return fail_spell(casting);
  send_to_room(room, "The light drains out of the air.");
  ++edit(room)->darkness_spells;
  casting.world.after(5s, [&world = casting.world, vnum = room.vnum()] {
    const Room* shrouded = world.room(vnum);
    if (shrouded && std::exchange(edit(*shrouded)->darkness_spells, 0) > 0)
      send_to_room(*shrouded, "The light seeps back.");
  });
}

/// Whether its zone lets magic carry people in and out.
bool allows_passage(const Room& room) { return !room.zone->has(ZoneFlag::no_teleport); }

void carry_off(World& world, const Character& traveller, const Room& to, std::string_view cue) {
  transport(world, traveller, to, "$n is gone, with a soft clap of air.",
            "$n arrives out of nowhere.", cue);
  world.events.did_teleport.announce({traveller});
}

void ventriloquate(const Casting& casting) {
  const std::string_view words =
      casting.target.words.empty() ? "Who said that?" : casting.target.words;
  Act act(casting.victim());
  act.saying(words).styled(style::speech);
  for (const Character& listener : casting.caster.room->people) {
    const bool fooled = &listener != &casting.victim() && !resists(casting, listener, casting.save);
    if (&listener != &casting.caster)
      act.to(listener, fooled ? "$n says, '$T'" : "A thrown voice says, '$T'");
  }
  act.to(casting.caster, "You make $n seem to say, '$T'");
}

void teleport(const Casting& casting) {
  const Character& victim = casting.victim();
  std::vector<const Room*> safe;
  for (const Room& room : casting.world.rooms()) {
    if (room.record->flags.has_any({RoomFlag::private_room, RoomFlag::death, RoomFlag::god_room}))
      continue;
    if (room.zone->has(ZoneFlag::closed) || !allows_passage(room)) continue;
    if (casting.world.events.may_enter.allows({victim, room})) safe.push_back(&room);
  }
  if (victim.is_mob() || safe.empty() || !allows_passage(*victim.room)) return fail_spell(casting);
  carry_off(casting.world, victim, *casting.world.dice.pick(safe), "fades into existence");
}

void recall(const Casting& casting, const Character& traveller) {
  if (!allows_passage(*traveller.room))
    return traveller.tell("Something in this place holds you fast.");
  carry_off(casting.world, traveller, *casting.world.landmark(Landmark::start), "appears");
}

void word_of_recall(const Casting& casting) {
  if (casting.victim().is_mob()) return fail_spell(casting);
  recall(casting, casting.victim());
}

void group_recall(const Casting& casting) {
  for (const Character* member : group_here(casting.caster)) {
    if (member->player) recall(casting, *member);
  }
}

void summon(const Casting& casting) {
  const Character& victim = casting.victim();
  const Room& here = *casting.caster.room;
  if (victim.room == &here || !allows_passage(here) || !allows_passage(*victim.room))
    return fail_spell(casting);
  const bool lawless = casting.world.rules().player_killing != Permission::never;
  Act act(casting.caster);
  act.at(victim);
  if (victim.prefers(Preference::no_summon) && !lawless && !victim.has(PlayerFlag::killer)) {
    act.to_actor("$N does not allow summoning.")
        .to_target("$n tried to summon you. Type 'nosummon' if you want to allow it.");
    return;
  }
  const bool refuses =
      victim.flags.has(MobFlag::no_summon) || (victim.flags.has(MobFlag::aggressive) && !lawless);
  if (refuses || victim.level > std::min(casting.level + 3, level::last_mortal) ||
      (victim.is_mob() && resists(casting))) {
    return fail_spell(casting);
  }
  act.to_target("$n calls, and you are there.");
  carry_off(casting.world, victim, here, "arrives");
}

constexpr auto conjuration_table = std::to_array<Spell>({
    {.skill = {.number = 2, .name = "teleport"},
     .cost = {.highest = 75, .lowest = 50, .step = 3},
     .traits = {at_self, at_others},
     .effect = teleport,
     .help = "Sends a player somewhere at random."},
    {.skill = {.number = 9, .name = "clone", .levels = {.mage = 30}},
     .cost = {.highest = 80, .lowest = 65, .step = 5},
     .effect = clone,
     .help = "Makes a copy of you that takes orders. It needs an ingredient in a tbaMUD world, and "
             "fails half the time in others."},
    {.skill = {.number = 11, .name = "control weather", .levels = {.cleric = 17}},
     .cost = {.highest = 75, .lowest = 25, .step = 5},
     .effect = control_weather,
     .help = "Moves the weather one step. Say 'better' or 'worse' after it."},
    {.skill = {.number = 12, .name = "create food", .levels = {.cleric = 2}},
     .cost = {.highest = 30, .lowest = 5, .step = 4},
     .effect = create_food,
     .help = "Makes a meal."},
    {.skill = {.number = 13, .name = "create water", .levels = {.cleric = 2}},
     .cost = {.highest = 30, .lowest = 5, .step = 4},
     .traits = {at_carried, at_worn},
     .effect = create_water,
     .help = "Fills a vessel. Any other drink in it turns to slime."},
    {.skill = {.number = 40, .name = "summon", .levels = {.cleric = 10}},
     .cost = {.highest = 75, .lowest = 50, .step = 3},
     .traits = {at_anyone},
     .effect = summon,
     .help = "Fetches someone up to three levels above you. Players must allow it, and mobs may "
             "save."},
    {.skill = {.number = 41, .name = "ventriloquate"},
     .cost = {.highest = 20, .lowest = 10, .step = 2},
     .traits = {at_others},
     .effect = ventriloquate,
     .help = "Makes someone seem to say what you type after their name. Those who save are not "
             "fooled."},
    {.skill = {.number = 42, .name = "word of recall", .levels = {.cleric = 12}},
     .cost = {.highest = 20, .lowest = 10, .step = 2},
     .traits = {in_fight, at_self, at_others},
     .effect = word_of_recall,
     .help = "Sends a player to the start room."},
    {.skill = {.number = 45, .name = "animate dead"},
     .cost = {.highest = 35, .lowest = 10, .step = 3},
     .traits = {at_floor},
     .effect = animate_dead,
     .help = "Turns a mob's corpse into a zombie that takes orders."},
    {.skill = {.number = 49, .name = "group recall"},
     .cost = {.highest = 60, .lowest = 40, .step = 2},
     .traits = {in_fight},
     .effect = group_recall,
     .help = "Sends all of your group who are here to the start room."},
    {.skill = {.number = 54, .name = "darkness", .levels = {.cleric = 12}},
     .cost = {.highest = 30, .lowest = 5, .step = 4},
     .effect = darkness,
     .help = "Makes this room dark for five seconds, unless someone has a light."},
});

}  // namespace

std::span<const Spell> conjurations() { return conjuration_table; }

}  // namespace mudlark::realm
