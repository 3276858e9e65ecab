#pragma once

#include <optional>
#include <vector>

#include "realm/features/shops/shops.hpp"

// Buying and selling.
namespace mudlark::realm {

/// The place in a list that `#2`, or `2`, asks for.
std::optional<int> number_listed(std::string_view word);

/// Whether its price is in quest points, and not in coins.
inline bool is_bought_with_points(const Object& item) { return item.flags.has(ItemFlag::quest); }

/// A customer's dealings with a keeper who has agreed to trade.
class ShopTransaction {
 public:
  /// Alike things that the keeper has for sale.
  struct Line {
    const Object* item;
    std::optional<int> count;  ///< None, for a product that never runs out.
  };

  /// Tells the customer why not, if there is no keeper here who will trade with them now.
  static std::optional<ShopTransaction> approach(Shops& shops, const Character& customer);

  std::vector<Line> stock() const;
  Coins selling_price(const Object& item) const;
  /// What the keeper would pay. Says why not, if it will not buy the item.
  std::optional<Coins> appraise(const Object& item) const;

  void sell_to_customer(const Line& line, int count);
  void buy_from_customer(const std::vector<const Object*>& items);
  void say(ShopMessage which, Coins price = 0) const;
  void say(std::string_view words) const;

 private:
  ShopTransaction(Shops& shops, const Character& customer, const Character& keeper);

  std::string_view refusal() const;
  bool is_product(const Object& item) const;
  int charm() const;
  /// Tells the customer if they cannot.
  bool can_pay_for(const Object& item) const;
  void take_payment_for(const Object& item);
  void show_temper() const;
  void balance_till();

  Shops& shops_;
  World& world_;
  const Character& customer_;
  const Character& keeper_;
  const ShopRecord& shop_;
};

}  // namespace mudlark::realm
