#pragma once

#include "formats/circle/shop.hpp"
#include "realm/ruleset/terms.hpp"

// What a shop asks, and what it pays.
namespace mudlark::realm {

/// `charm` is the keeper's charisma less the customer's.
Coins selling_price(const ShopRecord& shop, int cost, int charm);
/// Never more than the selling price.
Coins buying_price(const ShopRecord& shop, int cost, int charm, bool in_double_precision = false);

}  // namespace mudlark::realm
