#include <algorithm>
#include <unordered_set>

#include "realm/dg/script_context.hpp"
#include "realm/dg/trigger_dispatch.hpp"
#include "realm/dg/triggers.hpp"

// The triggers that time sets off.
namespace mudlark::realm::trigger {
namespace {

constexpr Duration between_random_triggers = 13s;

/// Offers an event to all that has a script. Mobs and rooms rest while no player is in their zone.
void offer_everywhere(ScriptEngine& engine, TriggerType event, const TriggerDispatch::Test& test,
                      Bindings bindings) {
  const World& world = engine.world;
  if (world.scripted().empty()) return;
  std::unordered_set<const Zone*> occupied;
  for (const Character& player : world.players()) {
    if (player.link && !is_exempt(player)) occupied.insert(player.room->zone);
  }
  const auto is_global = [](const Script::Trigger& one) {
    return dg::trigger_types_of(*one.record).has(TriggerType::global);
  };
  const TriggerDispatch dispatch(engine, {event}, test);
  for (const Entity owner : std::vector(world.scripted())) {  // It grows as scripts load things.
    const Script* script = owner.script();
    if (!script || !script->awaits(event)) continue;
    if (owner.object() || occupied.contains(owner.location()->zone) ||
        std::ranges::any_of(script->triggers, is_global)) {
      dispatch.first(owner, bindings);
    }
  }
}

void on_reset(const event::Reset& reset, ScriptEngine& engine) {
  const TriggerDispatch dispatch(engine, {TriggerType::reset});
  for (const Entity owner : std::vector(engine.world.scripted())) {
    if (owner.room() && owner.room()->zone == &reset.zone) dispatch.first(owner);
  }
}

void on_timer(const event::Something& timed_out, ScriptEngine& engine) {
  TriggerDispatch(engine, {TriggerType::timer}, always).all(&timed_out.item);
}

void on_hour(const event::Nothing&, ScriptEngine& engine) {
  const int hour = engine.world.date().hour;
  offer_everywhere(engine, TriggerType::time,
                   [&](const TriggerRecord& trigger) { return trigger.number == hour; },
                   {{"time", std::to_string(hour)}});
  engine.tidy();
}

}  // namespace

void listen_to_time(ScriptEngine& engine) {
  Events& events = engine.world.events;
  events.did_reset.listen(with(on_reset, engine));
  events.did_time_out.listen(with(on_timer, engine));
  events.did_pass_hour.listen(with(on_hour, engine));
}

void start_clock(ScriptEngine& engine) {
  engine.world.timers().every(between_random_triggers,
                              [&engine] { offer_everywhere(engine, TriggerType::random, {}, {}); });
}

}  // namespace mudlark::realm::trigger
