#include "realm/features/shops/pet_shops.hpp"

#include <algorithm>
#include <climits>

#include "formats/settings/toml_table.hpp"
#include "realm/actions/following.hpp"
#include "realm/features/shops/transaction.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

constexpr Coins pet_price_per_level = 300;
constexpr std::size_t longest_pet_name = 20;

struct PetShop : Behaviour {
  explicit PetShop(settings::TomlTable& parameters)
      : stock_room(parameters.number("stock_room", 0, INT_MAX).value_or(no_vnum)) {
    parameters.require("stock_room");
  }

  Vnum stock_room;
};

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
  if (name.size() > longest_pet_name || !std::ranges::all_of(name, is_letter))
    return call.reply("A pet's name is up to {} letters.", longest_pet_name);
  if (!name.empty() && call.actor.standing().is_muted)
    return call.reply("You cannot name a pet while you are muted.");
  if (pets_of(call.actor).size() >= max_pets)
    return call.reply("You have {} creatures at heel, and nobody will sell you another.", max_pets);
  const Coins price = pet_price_per_level * sample->level;
  if (call.actor.gold < price)
    return call.reply("That pet costs {}, and you have {}.", counted(price, "coin"),
                      with_commas(call.actor.gold));

  edit(call.actor)->gold -= price;
  const Character& pet = call.world.create_mob(*sample->record, call.room());
  // The record's name stays in, so that no pet can pass for a player.
  if (!name.empty())
    edit(pet)->own_name = fmt::format("{} called {}", pet.name(), proper_name(name));
  edit(pet)->experience = edit(pet)->gold = 0;
  edit(pet)->is_pet = true;
  attach_follower(pet, call.actor);
  edit(pet)->innate.set(AffectFlag::charm);
  Act(call.actor).at(pet).to_actor("You buy $N, who comes to heel.").to_room("$n buys $N.");
}

template <auto Action>
bool in_pet_shop(Call& call, const Behaviours& behaviours) {
  const Room* stock =
      call.world.room(pet_stock_room(behaviours, call.room().vnum()).value_or(no_vnum));
  if (stock) Action(call, *stock);
  return stock != nullptr;
}

}  // namespace

BehaviourKind pet_shop_kind() {
  return {.name = "pet-shop", .owners = {BehaviourOwner::room}, .make = make_behaviour<PetShop>};
}

std::optional<Vnum> pet_stock_room(const Behaviours& behaviours, Vnum shop) {
  const auto* found = Behaviours::among<PetShop>(behaviours.of(BehaviourOwner::room, shop));
  return found ? std::optional(found->stock_room) : std::nullopt;
}

void add_pet_shops(Interpreter& interpreter, const Behaviours& behaviours) {
  interpreter.intercept("list", with(in_pet_shop<list_pets>, behaviours));
  interpreter.intercept("buy", with(in_pet_shop<buy_pet>, behaviours));
}

}  // namespace mudlark::realm
