#include <algorithm>

#include "realm/actions/paths.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/still.hpp"
#include "realm/actions/walking.hpp"
#include "realm/combat/fight.hpp"
#include "realm/dg/script_context.hpp"
#include "realm/dg/trigger_dispatch.hpp"
#include "realm/dg/triggers.hpp"

// The triggers that a step or a door sets off, and mobs that hunt.
namespace mudlark::realm::trigger {
namespace {

std::string_view name_or_none(const World& world, std::optional<Direction> direction) {
  return direction ? world.ruleset().name_of(*direction) : "none";
}

void recognise(ScriptEngine& engine, const Character& mob, const Character& other) {
  const auto& memories = mob.script->memories;
  const auto memory = std::ranges::find(memories, other.serial, &Script::Memory::serial);
  if (memory == memories.end() || !is_alert(mob) || !can_see(mob, other)) return;
  const std::string command = memory->command;
  edit(*mob.script)->memories.erase(memory);
  if (command.empty()) {
    TriggerDispatch(engine, {TriggerType::memory}).first(&mob, {{"actor", &other}});
  } else {
    engine.interpreter.perform(mob, command);
  }
}

/// The first mob whose trigger fires decides for them all.
bool a_mob_objects(const Character& actor, const TriggerDispatch& dispatch, Bindings bindings) {
  Answer answer;
  any_mob_near(actor, [&](const Character& mob) {
    if (is_alert(mob) && can_see(mob, actor)) answer = dispatch.first(&mob, bindings);
    return answer.ran;
  });
  return answer.vetoes();
}

Verdict on_leave(const event::Step& step, ScriptEngine& engine) {
  const Character& walker = step.actor;
  if (engine.world.scripted().empty() || is_exempt(walker)) return Verdict::allow;
  const StillThere is_there(walker);
  const TriggerDispatch dispatch(engine, {TriggerType::leave});
  const Bindings bindings{{"actor", &walker},
                          {"direction", engine.world.ruleset().name_of(step.direction)}};
  if (a_mob_objects(walker, dispatch, bindings) || !is_there() ||
      dispatch.first(walker.room, bindings).vetoes() || !is_there())
    return Verdict::veto;
  bool is_vetoed = false;
  for (const Object& item : walker.room->special_objects.snapshot()) {
    if (item.room && dispatch.all(&item, bindings).vetoes()) is_vetoed = true;
  }
  return veto_if(is_vetoed);
}

Verdict on_arrive(const event::Step& step, ScriptEngine& engine) {
  return veto_if(TriggerDispatch(engine, {TriggerType::entry}).first(&step.actor).vetoes() ||
                 !room_admits(engine, step.actor, step.direction));
}

Verdict on_stay(const event::Step& step, ScriptEngine& engine) {
  return veto_if(!mobs_admit(engine, step.actor, step.direction));
}

Verdict on_door(const event::Door& door, ScriptEngine& engine) {
  const Character& actor = door.actor;
  const StillThere is_there(actor);
  const TriggerDispatch dispatch(engine, {TriggerType::door});
  const Bindings bindings{{"actor", &actor},
                          {"cmd", door.verb},
                          {"direction", name_or_none(engine.world, door.direction)}};
  return veto_if(a_mob_objects(actor, dispatch, bindings) || !is_there() ||
                 dispatch.first(actor.room, bindings).vetoes());
}

/// A mob that a script has set on someone spends its turn on a step toward them.
Verdict hunt(const event::Someone& turn, World& world) {
  const Character& mob = turn.actor;
  const Character* prey = mob.script ? mob.script->hunting.get() : nullptr;
  if (!prey || prey == &mob || mob.opponent || mob.position != Position::standing)
    return Verdict::allow;
  if (prey->room != mob.room) {
    const auto way = first_step(*mob.room, *prey->room, false);
    if (!way) edit(*mob.script)->hunting = {};
    if (!way || !walk(world, mob, *way)) return Verdict::veto;
  }
  if (prey->id && prey->room == mob.room && can_see(mob, *prey)) strike(world, mob, *prey);
  return Verdict::veto;
}

}  // namespace

bool room_admits(ScriptEngine& engine, const Character& arrival, std::optional<Direction> from) {
  return !arrival.id || !TriggerDispatch(engine, {TriggerType::enter})
                             .first(arrival.room, {{"actor", &arrival},
                                                   {"direction", name_or_none(engine.world, from)}})
                             .vetoes();
}

bool mobs_admit(ScriptEngine& engine, const Character& arrival, std::optional<Direction> from) {
  if (is_exempt(arrival)) return true;
  if (arrival.script && !arrival.script->memories.empty()) {
    for (const Character& other : arrival.room->people.snapshot()) {
      if (arrival.id && other.room == arrival.room) recognise(engine, arrival, other);
    }
  }
  bool is_vetoed = false;
  any_mob_near(arrival, [&](const Character& mob) {
    Flags events{TriggerType::greet_all};
    events.set(TriggerType::greet, can_see(mob, arrival));
    const Bindings bindings{{"actor", &arrival}, {"direction", name_or_none(engine.world, from)}};
    if (is_alert(mob) && TriggerDispatch(engine, events).all(&mob, bindings).vetoes())
      is_vetoed = true;
    return false;
  });
  if (is_vetoed) return false;
  any_mob_near(arrival, [&](const Character& mob) {
    recognise(engine, mob, arrival);
    return false;
  });
  return true;
}

void listen_to_movement(ScriptEngine& engine) {
  Events& events = engine.world.events;
  events.will_leave.listen(with(on_leave, engine));
  events.will_arrive.listen(with(on_arrive, engine));
  events.will_stay.listen(with(on_stay, engine));
  events.did_teleport.listen([&engine](const event::Someone& arrival) {
    mobs_admit(engine, arrival.actor, std::nullopt);
  });
  events.did_transfer.listen([&engine](const event::Someone& arrival) {
    room_admits(engine, arrival.actor, std::nullopt);
  });
  events.will_use_door.listen(with(on_door, engine));
  events.will_run_mob.listen(with(hunt, engine.world));
}

}  // namespace mudlark::realm::trigger
