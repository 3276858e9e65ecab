#include "realm/scripts/offer.hpp"

namespace mudlark::realm::trigger {

Answer Offer::fire(Subject owner, Bindings bindings, std::size_t max) const {
  Answer answer;
  // A run may attach and detach triggers, or destroy their owner, so nothing is held across one.
  for (std::size_t i = 0; max > 0 && is_free(owner) && i < owner.script()->triggers.size(); ++i) {
    Script::Trigger& trigger = owner.script()->triggers[i];
    if (trigger.run || !is_meant(*trigger.record)) continue;
    const auto result = realm_.scripts.start(owner, trigger, bindings);
    answer = {true, answer.vetoes() ? 0 : result};
    --max;
  }
  return answer;
}

bool Offer::is_free(Subject owner) const {
  const Character* mob = owner.character();
  return owner.script() && (!mob || !mob->has(AffectFlag::charm) || events_.has(TriggerType::load));
}

bool Offer::is_meant(const TriggerRecord& trigger) const {
  if (!dg::trigger_types_of(trigger).has_any(events_)) return false;
  return test_ ? test_(trigger) : realm_.dice.percent(trigger.number);
}

}  // namespace mudlark::realm::trigger
