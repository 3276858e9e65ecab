#include "realm/dg/triggers.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/dg/script_context.hpp"
#include "realm/dg/trigger_dispatch.hpp"

// Command, load and login triggers.
namespace mudlark::realm::trigger {
namespace {

/// Where an object must be for its command trigger to fire, as bits of the trigger's number.
int place_bit(const Object& item) {
  constexpr int worn = 1;
  constexpr int carried = 2;
  constexpr int on_floor = 4;
  if (item.slot) return worn;
  return item.carrier ? carried : on_floor;
}

std::vector<Entity> scripted_objects_near(const Character& actor) {
  std::vector<Entity> items;
  const auto note = [&](const Object& item) {
    if (item.script) items.emplace_back(&item);
  };
  for (const Object* item : actor.equipment) note(*item);
  for (const Object& item : actor.inventory) note(item);
  for (const Object& item : actor.room->special_objects) note(item);
  return items;
}

Verdict on_command(const event::Command& typed, ScriptEngine& engine) {
  const Character& actor = typed.actor;
  if (engine.world.scripted().empty() || is_exempt(actor)) return Verdict::allow;
  const auto intercepts = [&](Entity owner) {
    if (!owner.script() || !owner.script()->awaits(TriggerType::command)) return false;
    const auto is_meant = [&](const TriggerRecord& trigger) {
      if (const Object* item = owner.object(); item && (trigger.number & place_bit(*item)) == 0)
        return false;
      return trigger.argument.starts_with('*') || abbreviates(trim(trigger.argument), typed.word);
    };
    const TriggerDispatch dispatch(engine, {TriggerType::command}, is_meant);
    const Bindings bindings{{"actor", &actor}, {"cmd", typed.word}, {"arg", typed.rest}};
    if (!owner.room()) return dispatch.until_handled(owner, bindings) || !actor.id;
    const Answer answer = dispatch.first(owner, bindings);
    return (answer.ran && !answer.vetoes()) || !actor.id;
  };
  return veto_if(intercepts(actor.room) ||
                 (engine.world.rules().player_triggers && intercepts(&actor)) ||
                 any_mob_near(actor, [&](const Character& mob) { return intercepts(&mob); }) ||
                 std::ranges::any_of(scripted_objects_near(actor), intercepts));
}

void restore_triggers(World& world, const Character& player) {
  if (!world.takes_triggers(&player)) return;
  for (const Vnum vnum : player.player->triggers) {
    if (const TriggerRecord* trigger = world.lib().triggers.find(vnum))
      world.attach(&player, *trigger);
  }
}

/// Brings a player's record into line with what has been attached and detached.
void record_triggers(const Character& player) {
  if (!player.script) return;
  std::vector<Vnum> attached;
  for (const Script::Trigger& trigger : player.script->triggers)
    attached.push_back(trigger.record->vnum);
  if (attached != player.player->triggers) edit_player(player)->triggers = std::move(attached);
}

void on_login(const event::Someone& login, ScriptEngine& engine) {
  engine.id_of(&login.actor);  // Scripts may know them from an earlier visit.
  restore_triggers(engine.world, login.actor);
  TriggerDispatch(engine, {TriggerType::login}).first(login.actor.room, {{"actor", &login.actor}});
  if (login.actor.id) mobs_admit(engine, login.actor, std::nullopt);
}

void on_load(const event::Load& load, ScriptEngine& engine) {
  TriggerDispatch(engine, {TriggerType::load}).first(load.made);
}

}  // namespace

void listen(ScriptEngine& engine) {
  Events& events = engine.world.events;
  events.will_command.listen(with(on_command, engine));
  events.did_log_in.listen(with(on_login, engine));
  events.did_load.listen(with(on_load, engine));
  events.look_up_reference.listen(
      [&engine](const event::Reference& asked) { asked.meaning = engine.referred_to(asked.word); });
  events.did_reload.listen([&engine](const event::Nothing&) { engine.forget_programs(); });
  events.did_amend.listen([&engine](const event::Amendment& amended) {
    if (amended.record.type == editing::RecordType::trigger)
      engine.forget_program(amended.record.vnum());
  });
  listen_to_movement(engine);
  listen_to_combat(engine);  // A death trigger comes before those of what the dead wore.
  listen_to_items(engine);
  listen_to_speech(engine);
  listen_to_time(engine);
  events.is_logging_out.listen([](const event::Someone& leaver) { record_triggers(leaver.actor); });
  events.turn_ending.listen([&world = engine.world](const event::Nothing&) {
    if (!world.rules().player_triggers) return;
    for (const Character& player : world.players()) record_triggers(player);
  });
}

}  // namespace mudlark::realm::trigger
