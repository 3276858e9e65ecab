#include <algorithm>

#include "base/strings.hpp"
#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

void write_list(Writer& out, std::vector<std::string> entries) {
  constexpr std::size_t max = 100;
  if (entries.size() > max) {
    out.report(codes::left_out, fmt::format("a list keeps only its first {} entries", max));
    entries.resize(max);
  }
  entries.emplace_back("-1");
  out.line("{}", join(entries, "\n"));
}

void write_vnums(Writer& out, const std::vector<Vnum>& vnums) {
  std::vector<std::string> entries;
  for (const Vnum vnum : vnums) {
    if (out.can_name(vnum)) entries.push_back(std::to_string(vnum));
  }
  write_list(out, std::move(entries));
}

void write_buy_types(Writer& out, const std::vector<BuyType>& buy_types) {
  std::vector<std::string> entries;
  for (const BuyType& buy_type : buy_types) {
    entries.push_back(std::to_string(ordinal(buy_type.type)));
    const std::string& test = buy_type.expression.source();
    if (!test.empty()) entries.back() += ' ' + out.clipped(test);
  }
  write_list(out, std::move(entries));
}

}  // namespace

void write_shop(Writer& out, const ShopRecord& shop) {
  out.line("#{}~", shop.vnum);
  write_vnums(out, shop.products);
  out.line("{}\n{}", shop.selling_rate, shop.buying_rate);
  write_buy_types(out, shop.buy_types);
  for (const std::string& message : shop.messages) out.string("%s " + message);
  out.line("{}", shop.temper);
  out.line("{}",
           out.supported_flags(shop.flags, {ShopFlag::unlimited_cash}, shop_flag_names).bits());
  out.line("{}\n{}", out.reference(shop.keeper), shop.refusals.bits());
  write_vnums(out, shop.rooms);
  for (const int hour : shop.hours) out.line("{}", hour);
}

}  // namespace mudlark::circle
