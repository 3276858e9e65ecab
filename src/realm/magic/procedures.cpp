#include "realm/magic/procedures.hpp"

#include <algorithm>
#include <ranges>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/walking.hpp"
#include "realm/magic/appraisal.hpp"

namespace mudlark::realm {
namespace {

void dispel_alignment(const Casting& casting, bool caster_is_one, bool victim_is_opposite) {
  if (caster_is_one) {
    casting.caster.tell(style::harm, "The spell knows what you are, and turns on you.");
    inflict(casting, casting.caster, casting.caster.health - 1);
  } else if (victim_is_opposite) {
    Act(casting.caster)
        .at(casting.victim())
        .to_actor("The spell finds nothing in $N to take hold of.");
  } else {
    inflict(casting, casting.victim());
  }
}

void dispel_evil(const Casting& casting) {
  dispel_alignment(casting, casting.caster.is_evil(), casting.victim().is_good());
}

void dispel_good(const Casting& casting) {
  dispel_alignment(casting, casting.caster.is_good(), casting.victim().is_evil());
}

void charm(const Casting& casting) {
  const Character& caster = casting.caster;
  const Character& victim = casting.victim();
  const bool immune = victim.player || victim.flags.has(MobFlag::no_charm) ||
                      victim.has(AffectFlag::sanctuary) || victim.has(AffectFlag::charm) ||
                      victim.level > casting.level;
  if (immune || caster.has(AffectFlag::charm) || &victim == &caster || would_circle(victim, caster))
    return fail_spell(casting);
  if (resists(casting, victim)) return tell_resisted(casting);

  if (caster.opponent == victim.id) stop_fighting(caster);
  stop_fighting(victim);
  start_following(victim, caster);
  edit(victim)->flags.clear(MobFlag::special);
  lay_affect(casting);
}

void make_clone(const Casting& casting) {
  const Character* twin = raise_servant(casting);
  if (!twin) return;
  edit(*twin)->own_name = casting.caster.name();
  Act(casting.caster)
      .to_actor("Another you steps out of your shadow.")
      .to_room("A second $n steps out of the first.");
}

void create_food(const Casting& casting) {
  // For a world in which the spell's object is missing, or is something else.
  static const ObjectRecord loaf{.keywords = "loaf bread",
                                 .name = "a conjured loaf",
                                 .room_line = "A conjured loaf lies here.",
                                 .type = ItemType::food,
                                 .wear = {WearFlag::take},
                                 .values = {24, 0, 0, 0},
                                 .weight = 1};
  World& world = casting.world;
  const ObjectRecord* record = world.lib().objects.find(casting.spell.creates);
  hand_to_caster(casting, record && record->type == ItemType::food ? world.create_object(*record)
                                                                   : world.create_one_off(loaf));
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
    const bool fooled = &listener != &casting.victim() && !resists(casting, listener);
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
  if (refuses || victim.level > std::min(casting.level + 3, casting.world.levels().last_mortal()) ||
      (victim.is_mob() && resists(casting, victim))) {
    return fail_spell(casting);
  }
  act.to_target("$n calls, and you are there.");
  carry_off(casting.world, victim, here, "arrives");
}

std::string location_of(const Character& seeker, const Object& item) {
  if (const Object* container = item.container.get()) return "inside " + container->name();
  if (const Character* carrier = item.carrier.get()) {
    return fmt::format("with {}", knows_of(seeker, *carrier) ? carrier->name() : "someone");
  }
  return "in " + item.room->record->name.str();
}

void locate_object(const Casting& casting) {
  const Character& seeker = casting.caster;
  const auto found = newest_first(casting.world.objects(), [&](const Object& item) {
    return names(casting.world, casting.target.words, item.record->keywords) &&
           can_see(seeker, item);
  });
  if (found.empty()) seeker.tell("You sense nothing of that name anywhere.");
  for (const Object* item : found | std::views::take(std::max(casting.level / 2, 1)))
    seeker.tell("{} is {}.", item->name(), location_of(seeker, *item));
}

void recall(const Casting& casting) {
  const Character& traveller = casting.victim();
  if (!allows_passage(*traveller.room))
    return traveller.tell("Something in this place holds you fast.");
  carry_off(casting.world, traveller, *casting.world.landmark(Landmark::start), "appears");
}

void identify(const Casting& casting) {
  const Character& victim = casting.victim();
  casting.caster.tell(style::heading, "{}, level {}, height {}, weight {}", victim.name(),
                      victim.level, victim.stat(Stat::height), victim.stat(Stat::weight));
  casting.caster.send(appraise(victim));
}

void detect_poison(const Casting& casting) {
  const Character& victim = casting.victim();
  const std::string_view verdict = victim.has(AffectFlag::poison) ? "poisoned" : "free of poison";
  if (&victim == &casting.caster) return victim.tell("You are {}.", verdict);
  casting.caster.tell("{} is {}.", victim.name(), verdict);
}

/// In the order of Procedure.
constexpr std::array<void (*)(const Casting&), procedure_names.size()> procedures{
    dispel_evil, dispel_good,     charm,    teleport,      summon,        recall,   make_clone,
    create_food, control_weather, darkness, ventriloquate, locate_object, identify, detect_poison};

}  // namespace

void run_procedure(const Casting& casting, Procedure which) {
  procedures.at(ordinal(which))(casting);
}

void hand_to_caster(const Casting& casting, const Object& item) {
  casting.world.move(item, casting.caster);
  Act(casting.caster)
      .with(item)
      .to_actor("$p drops into your hands.")
      .to_room("$p drops into $n's hands.");
  casting.world.events.did_load.announce({&item});
}

}  // namespace mudlark::realm
