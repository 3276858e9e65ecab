#pragma once

#include <vector>

#include "realm/features/shops/transaction.hpp"

// A shop's weapons and armour, beside what the customer is using. Enchantments stay secret.
namespace mudlark::realm {

/// A table of the weapons and armour that `word` names, or of all. Empty if there are none.
Text compare_stock(const Character& customer, const std::vector<ShopTransaction::Line>& stock,
                   std::string_view word);
/// A sentence about one thing. Empty unless it is a weapon or armour.
Text compare_with_own(const Character& customer, const Object& item);

}  // namespace mudlark::realm
