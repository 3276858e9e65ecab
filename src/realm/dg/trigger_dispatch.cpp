#include "realm/dg/trigger_dispatch.hpp"

namespace mudlark::realm::trigger {

Answer TriggerDispatch::fire(Entity owner, Bindings bindings, std::size_t max) const {
  Answer answer;
  // A run may attach and detach triggers, or destroy their owner, so nothing is held across one.
  for (std::size_t i = 0; max > 0 && is_free(owner) && i < owner.script()->triggers.size(); ++i) {
    const Script::Trigger& trigger = owner.script()->triggers[i];
    if (trigger.is_busy() || !is_meant(*trigger.record)) continue;
    const auto result = engine_.start(owner, i, bindings);
    answer = {true, answer.vetoes() ? 0 : result};
    --max;
  }
  return answer;
}

bool TriggerDispatch::until_handled(Entity owner, Bindings bindings) const {
  for (std::size_t i = 0; is_free(owner) && i < owner.script()->triggers.size(); ++i) {
    const Script::Trigger& trigger = owner.script()->triggers[i];
    if (!trigger.is_busy() && is_meant(*trigger.record) && engine_.start(owner, i, bindings) != 0)
      return true;
  }
  return false;
}

bool TriggerDispatch::is_free(Entity owner) const {
  const Character* mob = owner.character();
  return owner.script() && (!mob || !mob->has(AffectFlag::charm) || events_.has(TriggerType::load));
}

bool TriggerDispatch::is_meant(const TriggerRecord& trigger) const {
  if (!dg::trigger_types_of(trigger).has_any(events_)) return false;
  return test_ ? test_(trigger) : engine_.world.dice.percent(trigger.number);
}

}  // namespace mudlark::realm::trigger
