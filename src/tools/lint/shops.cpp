#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/survey.hpp"

namespace mudlark::tools::lint {
namespace {

/// Each mob, and an object that a G command gives it.
Set<std::pair<Vnum, Vnum>> gifts_of(const Survey& survey) {
  Set<std::pair<Vnum, Vnum>> gifts;
  for (const std::vector<Step>& zone : survey.steps) {
    for (const Step& step : zone) {
      if (const auto* give = step.as<reset::Give>()) gifts.emplace(step.mob, give->object);
    }
  }
  return gifts;
}

}  // namespace

void check_rates(const Survey& survey) {
  for (const ShopRecord& shop : survey.lib.shops) {
    if (shop.buying_rate <= shop.selling_rate || shop.trades.empty()) continue;
    survey.report(codes::generous_shop, shop.place,
                  fmt::format("shop {} offers {} times an item's cost and asks only {} times, so "
                              "it pays its full selling price",
                              shop.vnum, shop.buying_rate, shop.selling_rate));
  }
}

void check_stock(const Survey& survey) {
  const auto gifts = gifts_of(survey);
  for (const ShopRecord& shop : survey.lib.shops) {
    const MobRecord* keeper = survey.lib.mobs.find(shop.keeper);
    if (!keeper) continue;
    std::vector<Vnum> missing = shop.products;
    std::erase_if(missing, [&](Vnum product) {
      const bool scripted =
          !keeper->triggers.empty() && survey.conjured.contains({Kind::object, product});
      return !survey.lib.objects.find(product) || gifts.contains({shop.keeper, product}) ||
             scripted;
    });
    if (missing.empty()) continue;

    const std::string who = survey.named(Kind::mob, shop.keeper);
    if (!survey.made.contains({Kind::mob, shop.keeper})) {
      survey.report(
          codes::unstocked, shop.place,
          fmt::format("shop {} sells nothing: no command loads its keeper, {}", shop.vnum, who));
      continue;
    }
    for (const Vnum product : missing) {
      survey.report(codes::unstocked, shop.place,
                    fmt::format("shop {} lists {}, but no G command gives one to its keeper, {}",
                                shop.vnum, survey.named(Kind::object, product), who),
                    Clue{product, 0});
    }
  }
}

}  // namespace mudlark::tools::lint
