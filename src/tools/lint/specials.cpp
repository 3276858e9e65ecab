#include <fmt/core.h>

#include "realm/state/behaviours.hpp"
#include "tools/lint/survey.hpp"

namespace mudlark::tools::lint {

void check_specials(const Survey& survey) {
  std::set<Vnum> scripted;
  for (const std::vector<Step>& zone : survey.steps) {
    for (const Step& step : zone) {
      const auto* attach = step.as<reset::AttachTrigger>();
      if (attach && attach->owner == TriggerOwner::mob) scripted.insert(step.mob);
    }
  }
  for (const MobRecord& mob : survey.lib.mobs) {
    const bool busy = !mob.triggers.empty() || scripted.contains(mob.vnum) ||
                      survey.behaviours.shop_of(mob.vnum) != nullptr ||
                      !survey.behaviours.of(realm::Bearer::mob, mob.vnum).empty();
    if (busy || !mob.flags.has(MobFlag::special)) continue;
    survey.report(codes::no_behaviour, mob.place,
                  fmt::format("{} has the special flag, but no behaviour, trigger or shop",
                              survey.named(Kind::mob, mob.vnum)));
  }
}

}  // namespace mudlark::tools::lint
