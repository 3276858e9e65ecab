#include <optional>

#include <fmt/format.h>

#include "arena/commands/call.hpp"
#include "base/strings.hpp"
#include "session/menu.hpp"
#include "session/table.hpp"

// Buying kit and tempering it, for oneself or for those whom a noble looks after.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr std::array<Coins, Equipment::max_temper> temper_prices{250, 700, 1500};

Offers offers_for(const Character* buyer, const Gear& gear) {
  Offers offers;
  if (buyer && buyer->is_noble) {
    for (const StableFighter& fighter : buyer->stable.fighters)
      offers.push_back(fmt::format("buy {} for {}", gear.name, fighter.name));
  } else {
    offers.push_back(fmt::format("buy {}", gear.name));
  }
  offers.push_back(fmt::format("moves {}", gear.name));
  return offers;
}

Text stock_in_short_lines(const Table& stock) {
  Text text;
  for (std::size_t i = 0; i < stock.rows.size(); ++i) {
    const std::vector<std::string>& row = stock.rows[i];
    text.add_link(style::heading, row.at(0), stock.offers.at(i))
        .line(fmt::format(" ({}): {} coins, weight {}", row.at(1), row.at(2), row.at(3)))
        .line("  " + row.at(4));
  }
  return text;
}

void list(Call& call) {
  call.go_to(Place::armoury);
  constexpr std::array<std::string_view, 4> uses{"weapon", "two hands", "off hand", "armour"};
  Table table{{{"Item"},
               {"Use"},
               {.heading = "Price", .right_aligned = true},
               {.heading = "Wt", .right_aligned = true},
               {"Effect"}}};
  for (const Gear& gear : armoury_stock) {
    if (gear.price == 0) continue;
    const bool is_weapon = gear.use <= Gear::Use::both_hands;
    std::vector<std::string> effects;
    for (const auto& [name, amount] : {std::pair{"damage", gear.damage},
                                       {"attack", gear.attack},
                                       {"defence", gear.defence},
                                       {is_weapon ? "pierce" : "soak", gear.soak},
                                       {"pace", -gear.delay}}) {
      if (amount != 0) effects.push_back(fmt::format("{} {:+}", name, amount));
    }
    table.rows.push_back({std::string(gear.name), std::string(uses.at(ordinal(gear.use))),
                          std::to_string(gear.price), std::to_string(gear.weight),
                          join(effects, " ")});
    table.offers.push_back(offers_for(call.visitor.character.get(), gear));
  }
  constexpr int widest_stock = 72;
  const bool fits = text_width(call.visitor.session.client()) >= widest_stock;
  Text text = fits ? lay_out(table) : stock_in_short_lines(table);

  if (const Character* self = call.visitor.character.get(); self && self->is_gladiator())
    text.line(fmt::format(
        "You can carry a weight of {} with ease. What you replace is bought back at half price.",
        easy_load(self->build)));
  call.visitor.session.page(text.line("Each weapon has its own counter: see 'moves sword'."));
}

/// The price of what `gear` would replace. Tells the visitor if it cannot be bought.
std::optional<Coins> price_replaced(const Call& call, const Equipment& old, const Gear& gear) {
  if (&gear == old.weapon || &gear == old.off_hand || &gear == old.armour) {
    call.reply("One is enough.");
  } else if (gear.use == Gear::Use::off_hand && old.weapon->use == Gear::Use::both_hands) {
    call.reply("The {} takes both hands.", old.weapon->name);
  } else {
    return old.total(&Gear::price) + gear.price - old.with(gear).total(&Gear::price);
  }
  return std::nullopt;
}

void hand_over(const Call& call, const Gear& gear, Coins price, const Build& build,
               Equipment& kit) {
  kit = kit.with(gear);
  call.reply("The {} costs you {}. \"{}\"", gear.name, counted(price, "coin"), gear.remark);
  if (const int burden = encumbrance(build, kit); burden > 0)
    call.reply("That kit is too heavy by {}, which will tell in a fight.", burden);
}

void buy_for_sponsored(Call& call, const Gear& gear, const Character& wearer) {
  if (wearer.bout) return call.reply("{} is busy in the pit.", wearer.name);
  const auto replaced = price_replaced(call, wearer.equipment, gear);
  if (!replaced) return;
  if (*replaced > 0)
    return call.reply("That would sell kit that is {0}'s own. 'give' {0} the coins instead.",
                      wearer.name);
  if (!call.charge_for(wearer, gear.price)) return;
  hand_over(call, gear, gear.price, wearer.build, edit(wearer)->equipment);
  tell(wearer, fmt::format("A parcel comes from {}: your new {}.", call.self().name, gear.name),
       style::good);
}

void buy(Call& call) {
  call.go_to(Place::armoury);
  const Gear* gear = gear_named(lowered(call.word()));
  if (!gear || gear->price == 0)
    return call.reply("The smith has none. Type 'list' to see what he has.");
  const Character& self = call.self();
  const std::string_view name = self.is_noble && iequals(call.word(), "for") ? call.rest : "";
  const StableFighter* fighter = self.stable.find(name);
  if (self.is_noble && !fighter) {
    const Character* wearer = call.world.characters.find(name);
    if (wearer && wearer->sponsor == self.number) return buy_for_sponsored(call, *gear, *wearer);
    return call.reply(
        "Type 'buy {} for NAME', naming one of your stable or someone that you sponsor.",
        gear->name);
  }
  const auto replaced = price_replaced(call, fighter ? fighter->equipment : self.equipment, *gear);
  if (!replaced) return;
  const Coins price = gear->price - *replaced / 2;
  if (!call.charge(price)) return;
  fighter ? hand_over(call, *gear, price, fighter->build, edit(self)->stable.find(name)->equipment)
          : hand_over(call, *gear, price, self.build, edit(self)->equipment);
}

void temper(Call& call) {
  call.go_to(Place::armoury);
  const Character& self = call.self();
  const StableFighter* fighter = self.is_noble ? call.own_fighter() : nullptr;
  if (self.is_noble && !fighter) return;
  const int had = (fighter ? fighter->equipment : self.equipment).temper;
  if (had == Equipment::max_temper) return call.reply("The smith can do no more for it.");
  if (!call.charge(temper_prices.at(static_cast<std::size_t>(had)))) return;
  ++(fighter ? edit(self)->stable.find(fighter->name)->equipment : edit(self)->equipment).temper;
  call.reply("After much hammering {} kit has temper {} of {}: 2 more damage, and 1 more soak.",
             fighter ? fighter->name + "'s" : "your", had + 1, Equipment::max_temper);
}

constexpr auto armoury_table = std::to_array<Command>({
    {.names = "list",
     .full = not_fighting,
     .run = list,
     .help = "Lists the armoury's stock. Soak comes off each blow, unless it is pierced."},
    {.names = "buy",
     .full = with_purse,
     .run = buy,
     .usage = "ITEM [for NAME]",
     .help = "Buys kit, and puts it on. Nobles buy for their stable, and for those they sponsor."},
    {.names = "temper",
     .full = with_purse,
     .run = temper,
     .usage = "[NAME]",
     .help = "Improves whatever kit you have, now or later, or that of one of your stable: for "
             "250, then 700, then 1,500 coins."},
});

}  // namespace

std::span<const Command> armoury_commands() { return armoury_table; }

}  // namespace mudlark::arena
