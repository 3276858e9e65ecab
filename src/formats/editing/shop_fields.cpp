#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/field_kit.hpp"

namespace mudlark::editing::kit {
namespace {

/// The file starts each with a place for the customer's name.
Codec shop_message_codec() {
  return {[](std::string_view raw) {
            return std::string(trim(raw.substr(raw.starts_with("%s") ? 2 : 0)));
          },
          [](std::string_view, std::string_view value) {
            return value.starts_with("%s") ? std::string(value) : fmt::format("%s {}", value);
          }};
}

Described shop_message(Title title, std::string_view usual) {
  return line(title).in("", shop_message_codec()).usually(usual);
}

}  // namespace

std::vector<Field> shop_fields(const RecordText& shop, PartId part) {
  if (part.list == "products") return {vnum({"product", "1", "Product"}, RecordType::object)};
  if (part.list == "rooms") return {vnum({"room", "1", "Room"}, RecordType::room).claimed()};
  if (part.list == "buys") {
    return {choice({"type", "1", "Type"}, terms(shop.rules().item_types)),
            line({"expression", "2", "Keywords"}).explained("such as: sword | axe")};
  }
  constexpr int all_day = 28;
  constexpr std::string_view price = "%d stands for the price";
  return {
      vnum({"keeper", "0", "Keeper"}, RecordType::mob).claimed(),
      number({"opens", "1", "Opens"}, 0, all_day),
      number({"closes", "2", "Closes"}, 0, all_day).usually("28"),
      number({"opens_again", "3", "Opens again"}, 0, all_day),
      number({"closes_again", "4", "Closes again"}, 0, all_day),
      of_type(FieldType::fraction, {"selling_rate", "5", "Rate that customers pay"}).usually("1.0"),
      of_type(FieldType::fraction, {"buying_rate", "6", "Rate that customers get"}).usually("1.0"),
      shop_message({"not_stocked", "7", "Not in stock"}, "I have none of those."),
      shop_message({"not_carried", "8", "Not carried"}, "Show me one first."),
      shop_message({"keeper_cannot_pay", "9", "Keeper cannot pay"},
                   "My till will not stretch to that."),
      shop_message({"customer_cannot_pay", "A", "Customer cannot pay"},
                   "Your purse will not stretch to that."),
      shop_message({"not_wanted", "B", "Not wanted"}, "That is not my line of trade."),
      shop_message({"bought", "C", "Customer bought"}, "It is yours for %d coins.")
          .explained(price),
      shop_message({"sold", "D", "Customer sold"}, "Here are %d coins for it.").explained(price),
      flags({"refusals", "E", "Will not serve"}),
      flags({"flags", "F", "Flags"},
            numbered(std::span(shop_flag_names)
                         .first(shop.form().world->dialect == Dialect::tba ? 3 : 2))),
      number({"temper", "G", "Temper"}, -1, 2)
          .explained("what the keeper does when a customer cannot pay")};
}

}  // namespace mudlark::editing::kit
