#include "realm/features/shops/transaction.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/ruleset/prices.hpp"

namespace mudlark::realm {
namespace {

constexpr Coins fullest_till = 15'000;
constexpr Coins emptiest_till = 5'000;

/// For a shop whose own message could not be used.
constexpr Names<7> plain_messages{
    "I have nothing of the kind.",    "You have nothing of the kind.",    "I have no use for that.",
    "I have not the money for that.", "You have not the money for that.", "That comes to %d coins.",
    "Here are %d coins for it."};

bool are_alike(const Object& a, const Object& b) {
  return a.record == b.record && a.flags == b.flags && a.values == b.values &&
         a.enchantments == b.enchantments && a.contents.empty() && b.contents.empty();
}

bool is_on_the_house(const Character& customer) { return customer.rank() >= Rank::god; }

bool is_open_at(const ShopRecord& shop, int hour) {
  const auto& [opens, closes, reopens, recloses] = shop.hours;
  return (opens <= hour && hour <= closes) ||
         (hour > closes && reopens <= hour && hour <= recloses);
}

std::string with_count(const Object& item, int count) {
  return count == 1 ? item.name() : fmt::format("{} (x{})", item.name(), count);
}

bool deals_in(const ShopRecord& shop, const Object& item) {
  return !item.flags.has(ItemFlag::no_sell) &&
         std::ranges::any_of(shop.buy_types, [&](const BuyType& trade) {
           return item.is(trade.type) &&
                  trade.expression.matches(item.record->keywords, item.flags);
         });
}

}  // namespace

std::optional<int> number_listed(std::string_view word) {
  return parse_int(word.substr(word.starts_with('#') ? 1 : 0));
}

ShopTransaction::ShopTransaction(Shops& shops, const Character& customer, const Character& keeper)
    : shops_(shops),
      world_(*customer.world),
      customer_(customer),
      keeper_(keeper),
      shop_(*shops.kept_by(keeper)) {}

std::optional<ShopTransaction> ShopTransaction::approach(Shops& shops, const Character& customer) {
  const World& world = *customer.world;
  const Character* keeper = shops.keeper_in(*customer.room);
  if (!keeper || keeper == &customer) {
    customer.tell("Nobody is keeping shop here.");
    return std::nullopt;
  }
  const ShopTransaction transaction(shops, customer, *keeper);
  if (!is_open_at(transaction.shop_, world.date().hour)) {
    int hour = world.date().hour;
    for (int ahead = 0; ahead < hours_per_day && !is_open_at(transaction.shop_, hour); ++ahead)
      hour = (hour + 1) % hours_per_day;
    transaction.say(is_open_at(transaction.shop_, hour)
                        ? fmt::format("We are shut. Come back at {}:00.", hour)
                        : "We are shut.");
    return std::nullopt;
  }
  if (const std::string_view refusal = transaction.refusal(); !refusal.empty()) {
    transaction.say(refusal);
    return std::nullopt;
  }
  return transaction;
}

std::string_view ShopTransaction::refusal() const {
  if (is_on_the_house(customer_)) return {};
  if (!can_see(keeper_, customer_)) return "I do no business with a voice. Show yourself.";
  ShopRefusal alignment = ShopRefusal::neutral;
  if (customer_.is_good()) alignment = ShopRefusal::good;
  if (customer_.is_evil()) alignment = ShopRefusal::evil;
  if (shop_.refusals.has(alignment)) return "I know your sort, and I do not serve it.";
  const auto refuses = [&](const ClassOrRace* own) {
    return own && own->refused_by && shop_.refusals.has(*own->refused_by);
  };
  if (refuses(customer_.race())) return "I know your sort, and I do not serve it.";
  return customer_.player && refuses(&customer_.character_class())
             ? "I do not serve anyone of your trade."
             : "";
}

void ShopTransaction::say(std::string_view words) const {
  tell_privately(keeper_, customer_, words);
}

void ShopTransaction::say(ShopMessage which, Coins price) const {
  std::string words = shop_.messages.at(ordinal(which));
  if (words.empty()) words = plain_messages.at(ordinal(which));
  if (const auto at = words.find("%d"); at != std::string::npos)
    words.replace(at, 2, std::to_string(price));
  say(words);
}

bool ShopTransaction::is_product(const Object& item) const {
  return std::ranges::count(shop_.products, item.vnum()) > 0 && item.enchantments.empty() &&
         !item.altered;
}

int ShopTransaction::charm() const {
  return keeper_.stat(Stat::charisma) - customer_.stat(Stat::charisma);
}

Coins ShopTransaction::selling_price(const Object& item) const {
  if (is_bought_with_points(item)) return item.record->cost;
  return realm::selling_price(shop_, item.record->cost, charm());
}

std::vector<ShopTransaction::Line> ShopTransaction::stock() const {
  std::vector<Line> lines;
  for (const Object& item : keeper_.inventory.reversed()) {
    if (item.record->cost <= 0 || !can_see(customer_, item)) continue;
    const auto line = std::ranges::find_if(lines, [&](const Line& other) {
      return other.count ? are_alike(*other.item, item)
                         : other.item->record == item.record && is_product(item);
    });
    if (line == lines.end()) {
      lines.push_back({&item, is_product(item) ? std::nullopt : std::optional(1)});
    } else if (line->count) {
      ++*line->count;
    }
  }
  std::ranges::reverse(lines);  // The kind that came in last is listed first.
  return lines;
}

void ShopTransaction::show_temper() const {
  if (shop_.temper == 0)
    Act(keeper_)
        .at(customer_)
        .to_target("$n looks at you with open disgust.")
        .to_room("$n looks at $N with open disgust.");
  if (shop_.temper == 1) Act(keeper_).to_room("$n blows a slow ring of smoke.");
}

bool ShopTransaction::can_pay_for(const Object& item) const {
  if (is_on_the_house(customer_)) return true;
  const Coins price = selling_price(item);
  if (is_bought_with_points(item)) {
    if (customer_.player && customer_.player->quest_points >= price) return true;
    say(fmt::format("That is not for coins. It takes {}.", counted(price, "quest point")));
    return false;
  }
  if (customer_.gold >= price) return true;
  say(ShopMessage::customer_cannot_pay);
  show_temper();
  return false;
}

void ShopTransaction::take_payment_for(const Object& item) {
  if (is_on_the_house(customer_)) return;
  const Coins price = selling_price(item);
  if (is_bought_with_points(item)) {
    edit_player(customer_)->quest_points -= static_cast<int>(price);
    return;
  }
  edit(customer_)->gold -= price;
  edit(keeper_)->gold += price;
}

void ShopTransaction::sell_to_customer(const Line& line, int count) {
  World& world = world_;
  const Object& sample = *line.item;
  const Coins price = selling_price(sample);

  int sold = 0;
  for (; sold < std::min(count, line.count.value_or(count)); ++sold) {
    if (!can_pay_for(sample)) break;
    if (carry_limit_for(customer_, sample) != CarryLimit::none) {
      customer_.tell("You could not carry {}.", sold == 0 ? sample.name() : "any more");
      break;
    }
    const Object* item = line.count ? keeper_.inventory.find([&](const Object& other) {
      return &other == &sample || are_alike(other, sample);
    })
                                    : &world.create_object(*sample.record);
    world.move(*item, customer_);
    take_payment_for(sample);
  }
  if (sold == 0) return;
  if (is_bought_with_points(sample)) {
    say(fmt::format("That is {}, and well earned.", counted(price * sold, "quest point")));
  } else {
    say(ShopMessage::bought, price * sold);
  }
  Act(customer_).saying(with_count(sample, sold)).to_actor("You buy $T.").to_room("$n buys $T.");
  balance_till();
}

std::optional<Coins> ShopTransaction::appraise(const Object& item) const {
  if (!deals_in(shop_, item)) {
    say(ShopMessage::not_wanted);
  } else if (item.record->cost < 1) {
    say("That is worth nothing to me.");
  } else if (item.has_charges() && item.charges() <= 0) {
    say("That is spent, and only good for firewood.");
  } else {
    return buying_price(shop_, item.record->cost, charm(),
                        world_.play().offers_in_double_precision);
  }
  return std::nullopt;
}

void ShopTransaction::buy_from_customer(const std::vector<const Object*>& items) {
  Coins paid = 0;
  bool any = false;
  bool has_refused = false;
  for (const Object* item : items) {
    if (!deals_in(shop_, *item) && std::exchange(has_refused, true)) continue;
    const auto price = can_part_with(customer_, *item) ? appraise(*item) : std::nullopt;
    if (!price) continue;
    if (!item->contents.empty()) {
      say(fmt::format("Empty {} first.", item->name()));
      continue;
    }
    if (!shop_.flags.has(ShopFlag::unlimited_cash)) {
      if (*price > keeper_.gold + shops_.bank_of(shop_)) {
        say(ShopMessage::keeper_cannot_pay);
        break;
      }
      const Coins from_till = std::min(*price, keeper_.gold);
      edit(keeper_)->gold -= from_till;
      shops_.add_to_bank(shop_, from_till - *price);
    }
    Act(customer_).with(*item).to_actor("You sell $p.").to_room("$n sells $p.");
    if (is_product(*item)) {
      world_.destroy(*item);
    } else {
      world_.move(*item, keeper_);
    }
    edit(customer_)->gold += *price;
    paid += *price;
    any = true;
  }
  if (any) say(ShopMessage::sold, paid);
  balance_till();
}

void ShopTransaction::balance_till() {
  const Coins bank = shops_.bank_of(shop_);
  Coins to_bank = 0;
  if (keeper_.gold > fullest_till && shop_.flags.has(ShopFlag::banks))
    to_bank = keeper_.gold - fullest_till;
  if (keeper_.gold < emptiest_till) to_bank = -std::min(bank, fullest_till - keeper_.gold);
  edit(keeper_)->gold -= to_bank;
  shops_.add_to_bank(shop_, to_bank);
}

}  // namespace mudlark::realm
