#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/commands/call.hpp"
#include "realm/mobs/services.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/shops.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr Coins pet_price_per_level = 300;
constexpr int max_bought_at_once = 100;

Room* pet_stock(Call& call) {
  const auto shop = find_service<PetShop>(call.realm, call.actor);
  return shop ? call.world.room(shop.service->stock_room) : nullptr;
}

/// The place in a list that `#2`, or `2`, asks for.
std::optional<int> number_listed(std::string_view word) {
  return parse_int(word.substr(word.starts_with('#') ? 1 : 0));
}

void list_pets(Call& call, const Room& stock) {
  Table table{{{"No.", true}, {"Pet"}, {"Price", true}}};
  for (const Character& pet : stock.people.reversed()) {
    if (!pet.is_mob()) continue;
    table.rows.push_back({std::to_string(table.rows.size() + 1), capitalised(pet.name()),
                          with_commas(pet_price_per_level * pet.level)});
  }
  call.actor.page(lay_out(table));
}

const Character* pet_wanted(Call& call, const Room& stock) {
  const std::string_view kind = call.word();
  const auto listed = number_listed(kind);
  if (!listed)
    return stock.people.find(
        [&](const Character& pet) { return pet.is_mob() && call.names(kind, pet); });
  int number = 0;
  for (const Character& pet : stock.people.reversed()) {
    if (pet.is_mob() && ++number == *listed) return &pet;
  }
  return nullptr;
}

void buy_pet(Call& call, const Room& stock) {
  const Character* sample = pet_wanted(call, stock);
  const std::string_view name = call.raw_word();
  if (!sample) return call.reply("There is no such pet for sale. Type 'list'.");
  if (name.size() > 20 || !std::ranges::all_of(name, is_letter))
    return call.reply("A pet's name is up to 20 letters.");
  const Coins price = pet_price_per_level * sample->level;
  if (call.actor.gold < price)
    return call.reply("That pet costs {}, and you have {}.", counted(price, "coin"),
                      with_commas(call.actor.gold));

  call.actor.add_gold(-price);
  Character& pet = call.world.create_mob(*sample->record, call.room());
  // The record's name stays in, so that no pet can pass for a player.
  if (!name.empty()) pet.own_name = fmt::format("{} called {}", pet.name(), proper_name(name));
  pet.experience = pet.gold = 0;
  pet.is_pet = true;
  attach_follower(pet, call.actor);
  pet.innate.set(AffectFlag::charm);
  pet.recalculate();
  Scene(call.actor).at(pet).to_actor("You buy $N, who comes to heel.").to_room("$n buys $N.");
  trigger::load(call.realm, &pet);
}

void list(Call& call) {
  if (const Room* stock = pet_stock(call)) return list_pets(call, *stock);
  const auto counter = Counter::approach(call.realm, call.actor);
  if (!counter) return;
  Table table{{{"No.", true}, {"Item"}, {"Price", true}, {"In stock", true}}};
  int number = 0;
  for (const Counter::Line& line : counter->stock()) {
    ++number;
    const Object& item = *line.item;
    if (!call.rest().empty() && !call.names(call.rest(), item)) continue;
    std::string name = capitalised(item.name());
    if (item.is_vessel() && item.units() > 0) {
      const std::string_view liquid = liquid_names.at(static_cast<std::size_t>(item.liquid()));
      if (!name.ends_with(liquid)) name += fmt::format(" ({})", liquid);
    }
    if (item.has_charges() && item.charges() < item.values[1]) name += " (part used)";
    table.rows.push_back({std::to_string(number), name,
                          fmt::format("{}{}", counter->selling_price(item),
                                      is_bought_with_points(item) ? " qp" : ""),
                          line.count ? std::to_string(*line.count) : "plenty"});
  }
  if (table.rows.empty()) return counter->say("I have nothing like that just now.");
  call.actor.page(lay_out(table));
}

void buy(Call& call) {
  if (const Room* stock = pet_stock(call)) return buy_pet(call, *stock);
  auto counter = Counter::approach(call.realm, call.actor);
  if (!counter) return;
  Wanted wanted = call.wanted();
  if (wanted.name.empty() || wanted.count < 1) return call.usage();
  const auto listed = number_listed(wanted.name);
  int number = 0;
  for (const Counter::Line& line : counter->stock()) {
    if (listed ? ++number == *listed : call.names(wanted.name, *line.item) && wanted.skip-- == 0) {
      return counter->sell_to_customer(line, std::min(wanted.count, max_bought_at_once));
    }
  }
  counter->say(ShopMessage::not_stocked);
}

void sell_or_value(Call& call) {
  auto counter = Counter::approach(call.realm, call.actor);
  if (!counter) return;
  Wanted wanted = call.wanted();
  if (wanted.empty()) return call.usage();
  const std::vector<Object*> items = call.select(wanted, call.within({Reach::carried}));
  if (items.empty()) return counter->say(ShopMessage::not_carried);
  if (call.verb() == "sell") return counter->buy_from_customer(items);
  for (const Object* item : items) {
    if (const auto price = counter->appraise(*item))
      counter->say(fmt::format("I would give {} for {}.", counted(*price, "coin"), item->name()));
  }
}

bool is_at_bank(Call& call) {
  if (find_service<Bank>(call.realm, call.actor)) return true;
  call.reply("There is no bank here.");
  return false;
}

void balance(Call& call) {
  if (is_at_bank(call)) call.reply("You have {} in the bank.", counted(call.player().bank, "coin"));
}

void transfer(Call& call, Coins& from, Coins& to, std::string_view where) {
  if (!is_at_bank(call)) return;
  const auto amount = iequals(call.rest(), "all") ? from : call.amount();
  if (!amount) return;
  if (from == 0) return call.reply("You have no coins {}.", where);
  if (*amount > from) return call.reply("You have only {} {}.", counted(from, "coin"), where);
  from -= *amount;
  to += *amount;
  call.actor.changed();
  call.reply("You {} {}, and have {} in the bank.", call.verb(), counted(*amount, "coin"),
             with_commas(call.player().bank));
}

void deposit(Call& call) { transfer(call, call.actor.gold, call.player().bank, "with you"); }

void withdraw(Call& call) { transfer(call, call.player().bank, call.actor.gold, "in the bank"); }

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"list", Who::anyone, standing, list, " | WORD", "Shows what a shop has for sale."},
  {"buy", Who::anyone, standing, buy, "THING | 3 THING | #2 | PET NAME",
   "Buys from a shop, by name or by number in the list. Charisma lowers prices."},
  {"sell", Who::anyone, standing, sell_or_value, "THING | all.THING",
   "Sells to a shop, if it deals in such things."},
  {"value", Who::anyone, standing, sell_or_value, "THING", "Asks what a shop would pay."},
  {"balance", Who::players, standing, balance, "", "At a bank, says how much you have there."},
  {"deposit", Who::players, standing, deposit, "COINS | all",
   "Puts coins in the bank, where neither thieves nor death can reach them."},
  {"withdraw", Who::players, standing, withdraw, "COINS | all", "Takes coins out of the bank."},
});
// clang-format on

}  // namespace

std::span<const Verb> trade_verbs() { return verbs; }

}  // namespace mudlark::realm
