#include "realm/town/shops.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/mobs/services.hpp"
#include "realm/rules/prices.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/scene.hpp"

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

const ShopRecord* shop_kept_by(const Realm& realm, const Character& mob) {
  return mob.record ? realm.setting->behaviours.shop_of(mob.record->vnum) : nullptr;
}

Character* keeper_in(const Realm& realm, const Room& room) {
  return room.people.find([&](const Character& mob) {
    const ShopRecord* shop = shop_kept_by(realm, mob);
    return shop != nullptr && mob.is_awake() && std::ranges::count(shop->rooms, room.vnum()) > 0;
  });
}

Counter::Counter(Realm& realm, Character& customer, Character& keeper)
    : realm_(realm), customer_(customer), keeper_(keeper), shop_(*shop_kept_by(realm, keeper)) {}

std::optional<Counter> Counter::approach(Realm& realm, Character& customer) {
  Character* keeper = keeper_in(realm, *customer.room);
  if (!keeper || keeper == &customer) {
    customer.tell("Nobody is keeping shop here.");
    return std::nullopt;
  }
  const Counter counter(realm, customer, *keeper);
  if (!is_open_at(counter.shop_, realm.date().hour)) {
    int hour = realm.date().hour;
    for (int ahead = 0; ahead < hours_per_day && !is_open_at(counter.shop_, hour); ++ahead)
      hour = (hour + 1) % hours_per_day;
    counter.say(is_open_at(counter.shop_, hour)
                    ? fmt::format("We are shut. Come back at {}:00.", hour)
                    : "We are shut.");
    return std::nullopt;
  }
  if (const std::string_view refusal = counter.refusal(); !refusal.empty()) {
    counter.say(refusal);
    return std::nullopt;
  }
  return counter;
}

std::string_view Counter::refusal() const {
  if (customer_.rank() >= level::god) return {};
  if (!can_see(keeper_, customer_)) return "I do no business with a voice. Show yourself.";
  ShopRefusal alignment = ShopRefusal::neutral;
  if (customer_.is_good()) alignment = ShopRefusal::good;
  if (customer_.is_evil()) alignment = ShopRefusal::evil;
  if (shop_.refusals.has(alignment)) return "I know your sort, and I do not serve it.";
  const auto character_class =
      static_cast<ShopRefusal>(ordinal(ShopRefusal::mage) + ordinal(customer_.character_class()));
  return customer_.player && shop_.refusals.has(character_class)
             ? "I do not serve anyone of your trade."
             : "";
}

void Counter::say(std::string_view words) const { confide(keeper_, customer_, words); }

void Counter::say(ShopMessage which, Coins price) const {
  std::string words = shop_.messages.at(ordinal(which));
  if (words.empty()) words = plain_messages.at(ordinal(which));
  if (const auto at = words.find("%d"); at != std::string::npos)
    words.replace(at, 2, std::to_string(price));
  say(words);
}

bool Counter::is_product(const Object& item) const {
  return std::ranges::count(shop_.products, item.vnum()) > 0 && item.enchantments.empty() &&
         !item.altered;
}

int Counter::charm() const { return keeper_.stat(Stat::charisma) - customer_.stat(Stat::charisma); }

Coins Counter::selling_price(const Object& item) const {
  if (is_bought_with_points(item)) return item.record->cost;
  return realm::selling_price(shop_, item.record->cost, charm());
}

std::vector<Counter::Line> Counter::stock() const {
  std::vector<Line> lines;
  for (Object& item : keeper_.inventory.reversed()) {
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
  return lines;
}

void Counter::show_temper() const {
  if (shop_.temper == 0)
    Scene(keeper_)
        .at(customer_)
        .to_target("$n looks at you with open disgust.")
        .to_room("$n looks at $N with open disgust.");
  if (shop_.temper == 1) Scene(keeper_).to_room("$n blows a slow ring of smoke.");
}

bool Counter::can_pay_for(const Object& item) const {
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

void Counter::take_payment_for(const Object& item) {
  const Coins price = selling_price(item);
  if (is_bought_with_points(item)) {
    customer_.player->quest_points -= static_cast<int>(price);
    return customer_.changed();
  }
  customer_.add_gold(-price);
  keeper_.add_gold(price);
}

void Counter::sell_to_customer(const Line& line, int count) {
  World& world = realm_.world;
  const Object& sample = *line.item;
  const Coins price = selling_price(sample);
  std::vector<Subject> made;
  int sold = 0;
  for (; sold < std::min(count, line.count.value_or(count)); ++sold) {
    if (!can_pay_for(sample)) break;
    if (burden_of(customer_, sample) != Burden::bearable) {
      customer_.tell("You could not carry {}.", sold == 0 ? sample.name() : "any more");
      break;
    }
    Object* item = line.count ? keeper_.inventory.find([&](const Object& other) {
      return &other == &sample || are_alike(other, sample);
    })
                              : &world.create_object(*sample.record);
    world.move(*item, customer_);
    take_payment_for(sample);
    if (!line.count) made.emplace_back(item);
  }
  if (sold == 0) return;
  if (is_bought_with_points(sample)) {
    say(fmt::format("That is {}, and well earned.", counted(price * sold, "quest point")));
  } else {
    say(ShopMessage::bought, price * sold);
  }
  Scene(customer_).saying(with_count(sample, sold)).to_actor("You buy $T.").to_room("$n buys $T.");
  balance_till();
  for (const Subject item : made) trigger::load(realm_, item);
}

std::optional<Coins> Counter::appraise(const Object& item) const {
  if (!deals_in(shop_, item)) {
    say(ShopMessage::not_wanted);
  } else if (item.record->cost < 1) {
    say("That is worth nothing to me.");
  } else if (item.has_charges() && item.charges() <= 0) {
    say("That is spent, and only good for firewood.");
  } else {
    return buying_price(shop_, item.record->cost, charm());
  }
  return std::nullopt;
}

void Counter::buy_from_customer(const std::vector<Object*>& items) {
  Coins& bank = realm_.shop_banks[shop_.keeper];
  Coins paid = 0;
  bool any = false;
  bool has_refused = false;
  for (Object* item : items) {
    if (!deals_in(shop_, *item) && std::exchange(has_refused, true)) continue;
    const auto price = can_part_with(customer_, *item) ? appraise(*item) : std::nullopt;
    if (!price) continue;
    if (!item->contents.empty()) {
      say(fmt::format("Empty {} first.", item->name()));
      continue;
    }
    if (!shop_.flags.has(ShopFlag::unlimited_cash)) {
      if (*price > keeper_.gold + bank) {
        say(ShopMessage::keeper_cannot_pay);
        break;
      }
      const Coins from_till = std::min(*price, keeper_.gold);
      keeper_.gold -= from_till;
      bank -= *price - from_till;
    }
    Scene(customer_).with(*item).to_actor("You sell $p.").to_room("$n sells $p.");
    if (is_product(*item)) {
      realm_.world.destroy(*item);
    } else {
      realm_.world.move(*item, keeper_);
    }
    customer_.add_gold(*price);
    paid += *price;
    any = true;
  }
  if (any) say(ShopMessage::sold, paid);
  balance_till();
}

void Counter::balance_till() {
  Coins& bank = realm_.shop_banks[shop_.keeper];
  Coins to_bank = 0;
  if (keeper_.gold > fullest_till && shop_.flags.has(ShopFlag::banks))
    to_bank = keeper_.gold - fullest_till;
  if (keeper_.gold < emptiest_till) to_bank = -std::min(bank, fullest_till - keeper_.gold);
  keeper_.gold -= to_bank;
  bank += to_bank;
}

}  // namespace mudlark::realm
