#include "realm/actions/skills.hpp"
#include "realm/dg/trigger_dispatch.hpp"
#include "realm/dg/triggers.hpp"

// The triggers that fights and spells set off.
namespace mudlark::realm::trigger {
namespace {

Verdict on_attack(const event::Encounter& attack, ScriptEngine& engine) {
  const Character& attacker = attack.actor;
  if (attacker.script && attacker.opponent)
    TriggerDispatch(engine, {TriggerType::fight})
        .first(&attacker, {{"actor", attacker.opponent.get()}});
  return Verdict::allow;
}

/// What the trigger returns is the damage that is done after all. Less than 0 calls the blow off.
Verdict on_damage(const event::Damage& blow, ScriptEngine& engine) {
  const Character& victim = blow.victim;
  if (!victim.script || !victim.script->awaits(TriggerType::damage)) return Verdict::allow;
  const Skill* skill = engine.world.ruleset().skill(blow.cause.skill);
  const Answer answer =
      TriggerDispatch(engine, {TriggerType::damage})
          .first(&victim, {{"actor", &blow.actor},
                           {"victim", &victim},
                           {"damage", std::to_string(blow.amount)},
                           {"attacktype", skill ? std::string_view(skill->name) : "UNDEFINED"}});
  blow.amount = answer.result.value_or(blow.amount);
  return veto_if(blow.amount < 0);
}

void on_wounded(const event::Encounter& attack, ScriptEngine& engine) {
  const Character& victim = attack.victim;
  if (!victim.script || !victim.opponent) return;
  const std::int64_t percent = std::int64_t{100} * victim.health / victim.stat(Stat::health);
  const auto is_low_enough = [&](const TriggerRecord& trigger) {
    return percent <= trigger.number;
  };
  TriggerDispatch(engine, {TriggerType::hit_percent}, is_low_enough)
      .first(&victim, {{"actor", victim.opponent.get()}});
}

void on_death(const event::Death& death, ScriptEngine& engine) {
  if (!death.victim.script || !death.killer) return;
  edit(death.victim)->is_dying = true;
  edit(death.victim)->position = Position::standing;  // For its last words.
  if (TriggerDispatch(engine, {TriggerType::death})
          .first(&death.victim, {{"actor", death.killer}})
          .vetoes())
    death.is_heard = false;
}

Verdict on_cast(const event::Cast& cast, ScriptEngine& engine) {
  constexpr int identify_in_scripts = 52;
  const std::string number = std::to_string(
      cast.spell.number == identify_spell ? identify_in_scripts : cast.spell.number.value_or(0));
  const Bindings bindings{{"actor", &cast.actor},
                          {"victim", cast.victim},
                          {"object", cast.item},
                          {"spell", number},
                          {"spellname", cast.spell.name}};
  const TriggerDispatch dispatch(engine, {TriggerType::cast});
  for (const Entity owner : {Entity(cast.actor.room), Entity(cast.item), Entity(cast.victim)}) {
    if (dispatch.first(owner, bindings).vetoes()) return Verdict::veto;
  }
  return Verdict::allow;
}

}  // namespace

void listen_to_combat(ScriptEngine& engine) {
  Events& events = engine.world.events;
  events.will_attack.listen(with(on_attack, engine));
  events.will_damage.listen(with(on_damage, engine));
  events.did_attack.listen(with(on_wounded, engine));
  events.is_dying.listen(with(on_death, engine));
  events.will_cast.listen(with(on_cast, engine));
}

}  // namespace mudlark::realm::trigger
