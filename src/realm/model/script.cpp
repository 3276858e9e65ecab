#include "realm/model/script.hpp"

#include <algorithm>

namespace mudlark::realm {

bool Script::has(Vnum trigger) const {
  return std::ranges::any_of(triggers,
                             [&](const Trigger& one) { return one.record->vnum == trigger; });
}

bool Script::awaits(dg::TriggerType event) const {
  return std::ranges::any_of(triggers, [&](const Trigger& one) {
    return !one.is_busy() && dg::trigger_types_of(*one.record).has(event);
  });
}

bool Script::detach(Vnum trigger) {
  const auto found =
      std::ranges::find(triggers, trigger, [](const Trigger& one) { return one.record->vnum; });
  if (found == triggers.end()) return false;
  triggers.erase(found);
  return true;
}

}  // namespace mudlark::realm
