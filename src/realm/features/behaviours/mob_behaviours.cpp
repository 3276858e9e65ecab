#include "realm/features/behaviours/mob_behaviours.hpp"

#include "realm/actions/act.hpp"

namespace mudlark::realm {
namespace {

/// Returns whether a behaviour took the mob's turn.
bool run_behaviours(const Character& mob, Interpreter& interpreter, const Behaviours& behaviours) {
  if (!mob.flags.has(MobFlag::special)) return false;
  for (const auto& behaviour : behaviours.of(mob)) {
    if (behaviour->act(interpreter.world, mob)) return true;
    if (const auto command = behaviour->next_command(interpreter.world, mob)) {
      interpreter.perform(mob, *command);
      return true;
    }
  }
  return false;
}

Verdict bar_the_way(const event::Step& step, const Behaviours& behaviours) {
  const Character& walker = step.actor;
  for (const Character& guard : walker.room->people) {
    for (const auto& behaviour : behaviours.of(guard)) {
      if (&guard == &walker || !behaviour->bars(behaviours, guard, walker, step.direction))
        continue;
      Act(guard)
          .at(walker)
          .to_target("$n steps into your path.")
          .to_room("$n steps into $N's path.");
      return Verdict::veto;
    }
  }
  return Verdict::allow;
}

void greet_arrival(const Character& arrival, const Behaviours& behaviours) {
  if (!arrival.player) return;
  for (const Character& host : arrival.room->people) {
    for (const auto& behaviour : behaviours.of(host)) behaviour->greet(host, arrival);
  }
}

}  // namespace

void add_mob_behaviours(Interpreter& interpreter, const Behaviours& behaviours) {
  Events& events = interpreter.world.events;
  events.will_run_mob.listen([&](const event::Someone& turn) {
    return veto_if(run_behaviours(turn.actor, interpreter, behaviours));
  });
  events.did_fight_round.listen(
      [&](const event::Someone& turn) { run_behaviours(turn.actor, interpreter, behaviours); });
  events.will_pass.listen(with(bar_the_way, behaviours));
  events.will_stay.listen([&](const event::Step& step) {
    greet_arrival(step.actor, behaviours);
    return Verdict::allow;
  });
  events.did_log_in.listen(
      [&](const event::Someone& login) { greet_arrival(login.actor, behaviours); });
}

}  // namespace mudlark::realm
