#include <algorithm>

#include "arena/commands/call.hpp"
#include "session/menu.hpp"

// Making a gladiator, and making one better: the yard, the armoury and the surgery.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr std::array<Coins, 5> stat_point_prices{200, 400, 700, 1100, 1600};
constexpr std::array<Coins, Equipment::max_temper> temper_prices{250, 700, 1500};
constexpr int sponsored_price_percent = 75;
constexpr int wounds_healed_per_coin = 12;

int points_left(const Character& character) { return points_in_a_build - character.build.points(); }

std::optional<Coins> next_point_price(const Character& character) {
  const auto bought = static_cast<std::size_t>(-points_left(character));
  if (bought >= stat_point_prices.size()) return std::nullopt;
  return stat_point_prices.at(bought) * (character.sponsor != 0 ? sponsored_price_percent : 100) /
         100;
}

void finish_training(Call& call) {
  if (call.world.is_classic())
    return call.reply("That was your last point. Type 'leave' to go and be a gladiator.");
  call.reply("The trainer sighs, and hands you a stick. You are a gladiator. Read the 'card'.");
}

void train(Call& call) {
  const Character& self = call.self();
  call.go_to(Place::yard);
  if (!self.is_citizen()) {
    const auto price = next_point_price(self);
    if (!price) return call.reply("The trainer has nothing left to teach you.");
    return call.reply("One more point of 'str', 'dex', 'sta', 'siz' or 'wit' would cost {}.",
                      counted(*price, "coin"));
  }
  const bool classic = call.world.is_classic();
  if (classic || call.rest.empty()) {
    return call.reply(
        "You have {} to spend on 'str', 'dex', 'sta', 'siz' and 'wit': see 'help stats'.{}",
        counted(points_left(self), "point"),
        classic
            ? ""
            : "\nOr spend them all at once, with 'train even' or the likes of 'train 7-6-5-6-6'.");
  }
  const auto build = Build::parse(iequals(call.rest, "even") ? "6-6-6-6-6" : call.rest);
  if (!build)
    return call.reply(
        "A build is STR-DEX-STA-SIZ-WIT: five numbers from 1 to 9 that add up to 30.");
  edit(self)->build = *build;
  finish_training(call);
}

void improve(Call& call) {
  const Character& self = call.self();
  const bool was_citizen = self.is_citizen();
  const std::size_t which = position_of(call.name, stat_names).value();
  call.go_to(Place::yard);
  if (!was_citizen && (call.world.is_classic() || !next_point_price(self)))
    return call.reply("You have no points left to spend.");
  if (self.build.stats.at(which) >= highest_stat)
    return call.reply("It is at {} already, and can go no higher.", highest_stat);
  if (!was_citizen && !call.charge(*next_point_price(self))) return;
  const int stat = ++edit(self)->build.stats.at(which);
  call.reply(
      "Your {} is now {}.{}", call.name, stat,
      self.is_citizen() ? fmt::format(" {} left.", counted(points_left(self), "point")) : "");
  if (was_citizen && !self.is_citizen()) finish_training(call);
}

void leave(Call& call) { call.go_to(Place::stands); }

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
    table.offers.push_back({fmt::format("buy {}", gear.name)});
  }
  constexpr int widest_stock = 72;
  const bool fits = text_width(call.visitor.session.client()) >= widest_stock;
  Text text = fits ? lay_out(table) : stock_in_short_lines(table);

  if (const Character* self = call.visitor.character.get(); self && self->is_gladiator())
    text.line(fmt::format(
        "You can carry a weight of {} with ease. What you replace is bought back at half price.",
        easy_load(self->build)));
  call.visitor.session.page(text);
}

void buy(Call& call) {
  call.go_to(Place::armoury);
  const Gear* gear = gear_named(lowered(call.word()));
  if (!gear || gear->price == 0)
    return call.reply("The smith has none. Type 'list' to see what he has.");
  const Character* wearer = &call.self();
  if (call.self().is_noble) {
    wearer = iequals(call.word(), "for") ? call.world.characters.find(call.rest) : nullptr;
    if (!wearer || wearer->sponsor != call.self().number)
      return call.reply("Type 'buy {} for NAME', naming someone that you sponsor.", gear->name);
    if (wearer->bout) return call.reply("{} is busy in the pit.", wearer->name);
  }
  const Equipment& old = wearer->equipment;
  if (gear == old.weapon || gear == old.off_hand || gear == old.armour)
    return call.reply("One is enough.");
  if (gear->use == Gear::Use::off_hand && old.weapon->use == Gear::Use::both_hands)
    return call.reply("The {} takes both hands.", old.weapon->name);

  const Equipment equipment = old.with(*gear);
  const Coins replaced = old.total(&Gear::price) + gear->price - equipment.total(&Gear::price);
  if (replaced > 0 && wearer != &call.self())
    return call.reply("That would sell kit that is {0}'s own. 'give' {0} the coins instead.",
                      wearer->name);
  const Coins price = gear->price - replaced / 2;

  if (!call.charge(price)) return;
  edit(*wearer)->equipment = equipment;
  call.reply("The {} costs you {}. \"{}\"", gear->name, counted(price, "coin"), gear->remark);
  if (wearer != &call.self())
    tell(*wearer, fmt::format("A parcel comes from {}: your new {}.", call.self().name, gear->name),
         style::good);
  if (const int burden = encumbrance(wearer->build, equipment); burden > 0)
    call.reply("That kit is too heavy by {}, which will tell in a fight.", burden);
}

void temper(Call& call) {
  call.go_to(Place::armoury);
  const Equipment& equipment = call.self().equipment;
  if (equipment.temper == Equipment::max_temper)
    return call.reply("The smith can do no more for it.");
  if (!call.charge(temper_prices.at(static_cast<std::size_t>(equipment.temper)))) return;
  ++edit(call.self())->equipment.temper;
  call.reply("After much hammering your kit has temper {} of {}: 2 more damage, and 1 more soak.",
             equipment.temper, Equipment::max_temper);
}

void heal(Call& call) {
  call.go_to(Place::surgery);
  const Character& self = call.self();
  const int wounds = self.wounds_at(call.world.now());
  if (wounds == 0) return call.reply("The doctor can find nothing wrong, and seems put out.");
  const Coins fee = (wounds + wounds_healed_per_coin - 1) / wounds_healed_per_coin;
  if (!call.charge(fee)) return;
  edit(self)->wounds = 0;
  call.reply("For {} the doctor sews you up, in a colour that nearly matches.",
             counted(fee, "coin"));
}

constexpr auto training_table = std::to_array<Command>({
    {.names = "train",
     .classic = {citizen},
     .full = {citizen, training, gladiator, challenger},
     .run = train,
     .help = "Goes to the training yard, to spend points. See 'help stats'."},
    {.names = "str dex sta siz wit",
     .classic = {training},
     .full = {citizen, training, gladiator, challenger},
     .run = improve,
     .help = "Raises that statistic by one, up to 9. See 'help stats'."},
    {.names = "leave",
     .classic = {training},
     .full = not_fighting,
     .run = leave,
     .help = "Goes back to the stands."},
    {.names = "list",
     .full = not_fighting,
     .run = list,
     .help = "Lists the armoury's stock. Soak comes off each blow, unless it is pierced."},
    {.names = "buy",
     .full = with_purse,
     .run = buy,
     .usage = "ITEM [for NAME]",
     .help = "Buys kit, and puts it on. Nobles buy for those they sponsor."},
    {.names = "temper",
     .full = ready,
     .run = temper,
     .help = "Improves whatever kit you have, now or later: for 250, then 700, then 1,500 coins."},
    {.names = "heal",
     .full = ready,
     .run = heal,
     .help = "Has the doctor close your wounds, for a coin in twelve."},
});

}  // namespace

std::span<const Command> training_commands() { return training_table; }

}  // namespace mudlark::arena
