#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

constexpr int old_list_length = 5;

/// With a name, it is a field that can be edited.
int read_number(Scanner& in, std::string_view what, std::string_view name = {}) {
  const Fields fields = in.fields(what);
  in.note(fields, name);
  return fields.number(0);
}

bool ends_list(std::string_view line) { return line.empty() || line.starts_with('-'); }

std::vector<Vnum> read_list(Scanner& in, std::string_view list, std::string_view what) {
  std::vector<Vnum> vnums;
  in.note_list(list);
  while (!ends_list(in.peek()))
    in.part(list, [&] { vnums.push_back(read_number(in, what, what)); });
  read_number(in, what);
  return vnums;
}

std::vector<Vnum> read_old_products(Scanner& in) {
  std::vector<Vnum> list;
  // One shop of the stock 2.20 world has only four, and then its first rate.
  for (int i = 0; i < old_list_length && in.peek().find('.') == std::string_view::npos; ++i) {
    if (const int vnum = read_number(in, "product"); vnum >= 0) list.push_back(vnum);
  }
  return list;
}

float read_rate(Scanner& in, std::string_view name) {
  const Fields fields = in.fields("profit rate");
  in.note(fields, name);
  const std::string_view word = fields.word(0);
  float rate = 0;
  const auto [stop, error] = std::from_chars(word.begin(), word.end(), rate);
  if (error != std::errc() || !std::isfinite(rate) || word.find(',') != std::string_view::npos) {
    fields.reject(0);
  }
  return std::max(rate, 0.0F);
}

/// Takes a number or a type's name from the start of `line`.
std::optional<int> take_type(std::string_view& line) {
  constexpr std::array<std::pair<std::string_view, int>, 3> tba_names{
      {{"furniture", 6}, {"free2", 14}, {"free", 7}}};
  const auto take = [&](std::string_view name) {
    const bool found = abbreviates(name, line);
    if (found) line.remove_prefix(name.size());
    return found;
  };
  for (std::size_t type = 0; type < item_type_names.size(); ++type) {
    if (take(item_type_names.at(type))) return static_cast<int>(type);
  }
  for (const auto& [name, type] : tba_names) {
    if (take(name)) return type;
  }
  const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789", 1));
  line.remove_prefix(digits.size());
  return parse_int(digits);
}

/// The longest name that fits.
std::optional<ItemType> take_own_type(std::string_view& line, const Ruleset& rules) {
  std::optional<ItemType> found;
  std::size_t length = 0;
  for (const auto& type : rules.item_types.all()) {
    for (const std::string_view name : {type.id.c_str(), type.name.c_str()}) {
      if (type.numbers.empty() || name.size() <= length ||
          !same_id(name, line.substr(0, name.size())))
        continue;
      found = type.value;
      length = name.size();
    }
  }
  line.remove_prefix(length);
  return found;
}

std::optional<ItemType> known_type(Scanner& in, int number, const Ruleset& rules) {
  return known_term(in, number, in.location(), rules.item_types, item_type_names.size(),
                    "object type");
}

void read_buy_type(Scanner& in, ShopRecord& shop, const Ruleset& rules) {
  const std::string_view whole = in.line("type expression");
  std::string_view line = whole.substr(0, whole.find(';'));
  if (line.empty()) return;
  if (line.ends_with('~')) Fields(whole, in.location(), "type expression").reject(0);
  std::optional<ItemType> type = take_own_type(line, rules);
  if (!type) {
    const auto number = take_type(line);

    if (number) {
      type = known_type(in, *number, rules);
    } else {
      in.diagnostics().tally(
          codes::fork_extension, in.location(),
          fmt::format("unknown object type `{}` is ignored", whole.substr(0, 40)));
    }
  }
  if (!type) return;
  in.note("type", {whole.begin(), line.begin()});
  in.note("expression", line.substr(0, trim_end(line).size()), Place::Shape::rest);

  shop.buy_types.push_back({*type, ShopExpression(line)});
  if (!shop.buy_types.back().expression.well_formed()) {
    in.diagnostics().report(codes::bad_expression, in.location(),
                            fmt::format("shop {} buys nothing by `{}`, which is not an expression",
                                        shop.vnum, trim(line)));
  }
}

void read_buy_types(Scanner& in, ShopRecord& shop, const Ruleset& rules) {
  in.note_list("buys");
  while (!ends_list(in.peek())) in.part("buys", [&] { read_buy_type(in, shop, rules); });
  read_number(in, "type expression");
}

void read_old_buy_types(Scanner& in, ShopRecord& shop, const Ruleset& rules) {
  for (int i = 0; i < old_list_length; ++i) {
    const int number = read_number(in, "type");
    if (const auto type = number > 0 ? known_type(in, number, rules) : std::nullopt)
      shop.buy_types.push_back({*type, {}});
  }
}

std::string read_message(Scanner& in, Vnum shop, ShopMessage which) {
  std::string message = in.name("message").str();
  if (message.starts_with("%s")) {
    message.erase(0, message.find_first_not_of(" ,:", 2));
  }
  std::string rest = message;
  if (const auto price = rest.find("%d");
      price != std::string::npos && which >= ShopMessage::bought) {
    rest.erase(price, 2);
  }
  if (rest.find('%') == std::string::npos) return message;
  in.diagnostics().report(
      codes::bad_shop_message, in.location(),
      fmt::format("shop {} has a message with a stray %, so a plain one is used", shop));
  return {};
}

ShopRecord read_shop(Scanner& in, Vnum vnum, bool old_format, const Ruleset& rules) {
  ShopRecord shop{.vnum = vnum, .location = in.location()};
  shop.products = old_format ? read_old_products(in) : read_list(in, "products", "product");
  shop.selling_rate = read_rate(in, "selling_rate");
  shop.buying_rate = read_rate(in, "buying_rate");
  old_format ? read_old_buy_types(in, shop, rules) : read_buy_types(in, shop, rules);

  for (const auto which : enumerators<ShopMessage, 7>()) {
    shop.messages.at(ordinal(which)) = read_message(in, vnum, which);
    in.note(shop_message_names.at(ordinal(which)));
  }
  shop.temper = read_number(in, "temper", "temper");
  const Fields flags = in.fields("flags");
  in.note(flags, "flags");
  shop.flags = Flags<ShopFlag>::from_bits(
      read_bits(in, {flags, 0}, bits_up_to(ShopFlag::unlimited_cash).known, "shop"));
  shop.keeper = std::max(read_number(in, "keeper", "keeper"), no_vnum);
  const Fields refusals = in.fields("trade with");
  in.note(refusals, "refusals");
  shop.refusals = read_flags(in, {refusals, 0}, rules.shop_refusals,
                             {(1U << shop_refusal_names.size()) - 1}, "trade");
  shop.rooms = old_format ? std::vector{read_number(in, "room")} : read_list(in, "rooms", "room");
  std::erase_if(shop.rooms, [](Vnum room) { return room < 0; });
  constexpr Names<4> hours{"opens", "closes", "opens_again", "closes_again"};
  for (std::size_t i = 0; i < hours.size(); ++i)
    shop.hours.at(i) = read_number(in, "hour", hours.at(i));
  return shop;
}

}  // namespace

bool read_shops(Scanner& in, const ParseContext& context, std::vector<ShopRecord>& shops,
                bool old_format) {
  const auto read_labels = [&] {
    while (!in.at_boundary()) {
      // A fork that adds to the format may give it another number.
      const std::string label = lowered(in.line("a label"));
      if (label.find("v3.0") == std::string::npos &&
          !(label.starts_with("circlemud v") && label > "circlemud v3"))
        continue;
      old_format = false;
      context.evidence.note_after_220(in.location());
    }
  };
  read_labels();
  in.each_record({"shop"}, [&](Vnum vnum, SourceLocation) {
    ShopRecord& shop = shops.emplace_back(read_shop(in, vnum, old_format, context.ruleset));
    if (context.is_220()) {
      // There the first only chooses what a keeper says to an attacker, and the second is unused.
      shop.flags = {};
      shop.refusals = {};
    }
    if (in.outliner) in.outliner->end_record(in.end_of_taken());
    read_labels();
  });
  return old_format;
}

}  // namespace mudlark::circle
