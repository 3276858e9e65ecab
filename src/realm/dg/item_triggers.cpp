#include "realm/dg/script_context.hpp"
#include "realm/dg/trigger_dispatch.hpp"
#include "realm/dg/triggers.hpp"

// The triggers that handling a thing sets off.
namespace mudlark::realm::trigger {
namespace {

template <TriggerType Kind>
Verdict ask_item(const event::Handling& handling, ScriptEngine& engine) {
  if (Kind == TriggerType::remove && is_exempt(handling.actor)) return Verdict::allow;
  // The number of a wear or remove trigger is not a chance.
  const bool is_certain = Kind == TriggerType::wear || Kind == TriggerType::remove;
  const TriggerDispatch dispatch(engine, {Kind}, is_certain ? always : TriggerDispatch::Test());
  return veto_if(dispatch.first(&handling.item, {{"actor", &handling.actor}}).vetoes());
}

Verdict ask_floor(const event::Handling& drop, ScriptEngine& engine) {
  return veto_if(TriggerDispatch(engine, {TriggerType::drop})
                     .first(drop.actor.room, {{"actor", &drop.actor}, {"object", &drop.item}})
                     .vetoes());
}

Verdict ask_gift(const event::Gift& gift, ScriptEngine& engine) {
  return veto_if(TriggerDispatch(engine, {TriggerType::give})
                     .first(&gift.item, {{"actor", &gift.actor}, {"victim", &gift.victim}})
                     .vetoes());
}

Verdict ask_receiver(const event::Gift& gift, ScriptEngine& engine) {
  return veto_if(TriggerDispatch(engine, {TriggerType::receive})
                     .first(&gift.victim, {{"actor", &gift.actor}, {"object", &gift.item}})
                     .vetoes());
}

Verdict on_consume(const event::Meal& meal, ScriptEngine& engine) {
  return veto_if(TriggerDispatch(engine, {TriggerType::consume}, always)
                     .first(&meal.item, {{"actor", &meal.actor}, {"command", meal.verb}})
                     .vetoes());
}

/// The dead cannot be made to keep anything on, so a veto counts for nothing.
void undress_dead(const event::Death& death, ScriptEngine& engine) {
  const Character& victim = death.victim;
  edit(victim)->is_dying = true;  // So that it dies only once.
  for (const Object* item : std::vector(victim.equipment)) {
    if (victim.id && item->id && item->slot) ask_item<TriggerType::remove>({victim, *item}, engine);
  }
}

void on_bribe(const event::Payment& paid, ScriptEngine& engine) {
  const auto is_enough = [&](const TriggerRecord& trigger) {
    return paid.amount >= trigger.number;
  };
  TriggerDispatch(engine, {TriggerType::bribe}, is_enough)
      .first(&paid.victim, {{"actor", &paid.actor}, {"amount", std::to_string(paid.amount)}});
}

}  // namespace

void listen_to_items(ScriptEngine& engine) {
  Events& events = engine.world.events;
  events.will_get.listen(with(ask_item<TriggerType::get>, engine));
  events.will_junk.listen(with(ask_item<TriggerType::drop>, engine));
  events.will_put.listen(with(ask_item<TriggerType::drop>, engine));
  events.will_drop.listen(with(ask_item<TriggerType::drop>, engine));
  events.will_drop.listen(with(ask_floor, engine));
  events.will_give.listen(with(ask_gift, engine));
  events.will_give.listen(with(ask_receiver, engine));
  events.will_wear.listen(with(ask_item<TriggerType::wear>, engine));
  events.will_remove.listen(with(ask_item<TriggerType::remove>, engine));
  events.will_consume.listen(with(on_consume, engine));
  events.is_dying.listen(with(undress_dead, engine));
  events.did_pay.listen(with(on_bribe, engine));
}

}  // namespace mudlark::realm::trigger
