#include "realm/ruleset/prices.hpp"

#include <algorithm>

// Single precision, rounded after each step, decides the last coin as it does in CircleMUD.
namespace mudlark::realm {
namespace {

float markup(int charm) { return 1 + static_cast<float>(charm) / 70; }

Coins truncated(float price) { return static_cast<Coins>(std::clamp(price, 0.0F, 1e12F)); }

}  // namespace

Coins selling_price(const ShopRecord& shop, int cost, int charm) {
  return truncated(static_cast<float>(cost) * shop.selling_rate * markup(charm));
}

Coins buying_price(const ShopRecord& shop, int cost, int charm, bool in_double_precision) {
  const auto adjusted = [&](float rate, int by) {
    return in_double_precision ? static_cast<float>(rate * (1 + by / 70.0)) : rate * markup(by);
  };
  const float rate =
      std::min(adjusted(shop.buying_rate, -charm), adjusted(shop.selling_rate, charm));
  return std::min(truncated(static_cast<float>(cost) * rate), selling_price(shop, cost, charm));
}

}  // namespace mudlark::realm
