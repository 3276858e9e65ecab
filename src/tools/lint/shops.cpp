#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/lint_context.hpp"

namespace mudlark::tools::lint {
namespace {

/// Each mob, and an object that a G command gives it.
Set<std::pair<Vnum, Vnum>> gifts_of(const LintContext& context) {
  Set<std::pair<Vnum, Vnum>> gifts;
  for (const std::vector<ResetLine>& zone : context.steps) {
    for (const ResetLine& step : zone) {
      if (const auto* give = step.as<reset::Give>()) gifts.emplace(step.mob, give->object);
    }
  }
  return gifts;
}

}  // namespace

void check_rates(const LintContext& context) {
  for (const ShopRecord& shop : context.lib.shops) {
    if (shop.buying_rate <= shop.selling_rate || shop.buy_types.empty()) continue;
    context.report(codes::generous_shop, shop.location,
                   fmt::format("shop {} offers {} times an item's cost and asks only {} times, so "
                               "it pays its full selling price",
                               shop.vnum, shop.buying_rate, shop.selling_rate));
  }
}

void check_costs(const LintContext& context) {
  for (const ShopRecord& shop : context.lib.shops) {
    for (const Vnum product : shop.products) {
      const ObjectRecord* object = context.lib.objects.find(product);
      if (!object || object->cost > 0) continue;
      context.report(codes::free_product, shop.location,
                     fmt::format("shop {} lists {}, which costs {} and so is never on sale",
                                 shop.vnum, context.named(Kind::object, product), object->cost),
                     FieldHint{"product", product});
    }
  }
}

void check_stock(const LintContext& context) {
  const auto gifts = gifts_of(context);
  for (const ShopRecord& shop : context.lib.shops) {
    const MobRecord* keeper = context.lib.mobs.find(shop.keeper);
    if (!keeper) continue;
    if (shop.rooms.empty()) {
      context.report(codes::roomless_shop, shop.location,
                     fmt::format("shop {} never trades: it lists no room", shop.vnum));
    }
    std::vector<Vnum> missing = shop.products;
    std::erase_if(missing, [&](Vnum product) {
      const bool scripted =
          !keeper->triggers.empty() && context.loaded_elsewhere.contains({Kind::object, product});
      return !context.lib.objects.find(product) || gifts.contains({shop.keeper, product}) ||
             scripted;
    });
    if (missing.empty()) continue;

    const std::string who = context.named(Kind::mob, shop.keeper);
    if (!context.loadable.contains({Kind::mob, shop.keeper})) {
      context.report(
          codes::unstocked, shop.location,
          fmt::format("shop {} sells nothing: no command loads its keeper, {}", shop.vnum, who));
      continue;
    }
    for (const Vnum product : missing) {
      context.report(codes::unstocked, shop.location,
                     fmt::format("shop {} lists {}, but no G command gives one to its keeper, {}",
                                 shop.vnum, context.named(Kind::object, product), who),
                     FieldHint{"product", product});
    }
  }
}

}  // namespace mudlark::tools::lint
