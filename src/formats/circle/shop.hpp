#pragma once

#include <array>
#include <string>
#include <vector>

#include "formats/circle/records.hpp"
#include "formats/circle/shop_expression.hpp"

// A shop, as a .shp file gives it.
namespace mudlark::circle {

enum class ShopMessage : std::uint8_t {
  not_stocked,
  not_carried,
  not_wanted,
  keeper_cannot_pay,
  customer_cannot_pay,
  bought,
  sold,
};

inline constexpr Names<7> shop_message_names{
    "not_stocked",         "not_carried", "not_wanted", "keeper_cannot_pay",
    "customer_cannot_pay", "bought",      "sold"};

/// Things that a shop will buy.
struct BuyType {
  ItemType type = ItemType::undefined;
  ShopExpression expression;
};

struct ShopRecord {
  Vnum vnum = no_vnum;  ///< Only a label: it may repeat.
  SourceLocation location;
  std::vector<Vnum> products;
  float selling_rate = 1;  ///< What the customer pays, as a multiple of an item's cost.
  float buying_rate = 1;
  std::vector<BuyType> buy_types;
  /// Without the leading addressee. "%d" stands for the price, and nothing else is special.
  /// Empty if the file's could not be used.
  std::array<std::string, 7> messages;
  int temper = -1;
  Flags<ShopFlag> flags;
  Vnum keeper = no_vnum;
  Flags<ShopRefusal> refusals;
  std::vector<Vnum> rooms;
  std::array<int, 4> hours{};  ///< Opens, closes, opens again, closes again; all inclusive.
};

}  // namespace mudlark::circle
