#include <fmt/core.h>

#include "realm/features/behaviours/behaviours.hpp"
#include "tools/lint/lint_context.hpp"

namespace mudlark::tools::lint {

void check_specials(const LintContext& context) {
  std::set<Vnum> scripted;
  for (const std::vector<ResetLine>& zone : context.steps) {
    for (const ResetLine& step : zone) {
      const auto* attach = step.as<reset::AttachTrigger>();
      if (attach && attach->owner == TriggerOwner::mob) scripted.insert(step.mob);
    }
  }
  std::set<Vnum> keepers;
  for (const ShopRecord& shop : context.lib.shops) keepers.insert(shop.keeper);
  for (const MobRecord& mob : context.lib.mobs) {
    const bool busy = !mob.triggers.empty() || scripted.contains(mob.vnum) ||
                      keepers.contains(mob.vnum) ||
                      !context.behaviours.of(realm::BehaviourOwner::mob, mob.vnum).empty();
    if (busy || !mob.programs.empty() || !mob.flags.has(MobFlag::special)) continue;
    context.report(codes::no_behaviour, mob.location,
                   fmt::format("{} has the special flag, but no behaviour, trigger or shop",
                               context.named(Kind::mob, mob.vnum)));
  }
}

}  // namespace mudlark::tools::lint
