#include <algorithm>

#include "arena/commands/call.hpp"

// Making a gladiator, and making one better: the yard, the armoury and the surgery.
namespace mudlark::arena {
namespace {

using namespace states;

constexpr std::array<Coins, 5> price_of_points{200, 400, 700, 1100, 1600};
constexpr std::array<Coins, Kit::finest_temper> price_of_temper{250, 700, 1500};

int points_left(const Person& person) { return points_in_a_build - person.build.points(); }

std::optional<Coins> price_of_a_point(const Person& person) {
  const auto bought = static_cast<std::size_t>(-points_left(person));
  if (bought >= price_of_points.size()) return std::nullopt;
  return price_of_points.at(bought) * (person.sponsor != 0 ? 3 : 4) / 4;
}

void finish_training(Call& call) {
  call.arena.rolls.save(call.self());
  if (call.arena.is_classic())
    return call.reply("That was your last point. Type 'leave' to go and be a gladiator.");
  call.reply("The trainer sighs, and hands you a stick. You are a gladiator. Read the 'card'.");
}

void train(Call& call) {
  Person& self = call.self();
  call.go_to(Place::yard);
  if (!self.is_citizen()) {
    const auto price = price_of_a_point(self);
    if (!price) return call.reply("The trainer has nothing left to teach you.");
    return call.reply("One more point of 'str', 'dex', 'sta', 'siz' or 'wit' would cost {}.",
                      counted(*price, "coin"));
  }
  const bool classic = call.arena.is_classic();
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
  self.build = *build;
  finish_training(call);
}

void improve(Call& call) {
  Person& self = call.self();
  const bool was_citizen = self.is_citizen();
  int& stat = self.build.stats.at(position_of(call.verb, stat_names).value());
  call.go_to(Place::yard);
  if (!was_citizen && (call.arena.is_classic() || !price_of_a_point(self)))
    return call.reply("You have no points left to spend.");
  if (stat >= highest_stat)
    return call.reply("It is at {} already, and can go no higher.", highest_stat);
  if (!was_citizen && !call.charge(*price_of_a_point(self))) return;
  ++stat;
  call.arena.rolls.save(self);
  call.reply(
      "Your {} is now {}.{}", call.verb, stat,
      self.is_citizen() ? fmt::format(" {} left.", counted(points_left(self), "point")) : "");
  if (was_citizen && !self.is_citizen()) finish_training(call);
}

void leave(Call& call) { call.go_to(Place::stands); }

void list(Call& call) {
  call.go_to(Place::armoury);
  constexpr std::array<std::string_view, 4> uses{"weapon", "two hands", "off hand", "armour"};
  Table table{{{"Item"}, {"Use"}, {"Price", true}, {"Wt", true}, {"Effect"}}};
  for (const Gear& gear : stock) {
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
  }
  Text text = lay_out(table);
  if (const Person* self = call.visitor.person.get(); self && self->is_gladiator())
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
  Person* wearer = &call.self();
  if (call.self().is_noble) {
    wearer = iequals(call.word(), "for") ? call.arena.rolls.find(call.rest) : nullptr;
    if (!wearer || wearer->sponsor != call.self().number)
      return call.reply("Type 'buy {} for NAME', naming someone that you sponsor.", gear->name);
    if (wearer->bout) return call.reply("{} is busy in the pit.", wearer->name);
  }
  const Kit& old = wearer->kit;
  if (gear == old.weapon || gear == old.off_hand || gear == old.armour)
    return call.reply("One is enough.");
  if (gear->use == Gear::Use::off_hand && old.weapon->use == Gear::Use::both_hands)
    return call.reply("The {} takes both hands.", old.weapon->name);

  const Kit kit = old.with(*gear);
  const Coins price =
      gear->price - (old.total(&Gear::price) + gear->price - kit.total(&Gear::price)) / 2;
  if (!call.charge(price)) return;
  wearer->kit = kit;
  call.arena.rolls.save(*wearer);
  call.reply("The {} costs you {}. \"{}\"", gear->name, counted(price, "coin"), gear->remark);
  if (wearer != &call.self())
    tell(*wearer, fmt::format("A parcel comes from {}: your new {}.", call.self().name, gear->name),
         style::good);
  if (const int burden = encumbrance(wearer->build, kit); burden > 0)
    call.reply("That kit is too heavy by {}, which will tell in a fight.", burden);
}

void temper(Call& call) {
  call.go_to(Place::armoury);
  Kit& kit = call.self().kit;
  if (kit.temper == Kit::finest_temper) return call.reply("The smith can do no more for it.");
  if (!call.charge(price_of_temper.at(static_cast<std::size_t>(kit.temper)))) return;
  ++kit.temper;
  call.arena.rolls.save(call.self());
  call.reply("After much hammering your kit has temper {} of {}: 2 more damage, and 1 more soak.",
             kit.temper, Kit::finest_temper);
}

void heal(Call& call) {
  call.go_to(Place::surgery);
  Person& self = call.self();
  const int wounds = self.wounds_at(call.arena.now());
  if (wounds == 0) return call.reply("The doctor can find nothing wrong, and seems put out.");
  const Coins fee = (wounds + 11) / 12;
  if (!call.charge(fee)) return;
  self.wounds = 0;
  call.arena.rolls.save(self);
  call.reply("For {} the doctor sews you up, in a colour that nearly matches.",
             counted(fee, "coin"));
}

// clang-format off
constexpr auto training_table = std::to_array<Verb>({
  {"train", {citizen}, {citizen, training, gladiator, challenger}, train, "",
   "Goes to the training yard, to spend points. See 'help stats'."},
  {"str dex sta siz wit", {training}, {citizen, training, gladiator, challenger}, improve, "",
   "Raises that statistic by one, up to 9. See 'help stats'."},
  {"leave", {training}, at_large, leave, "", "Goes back to the stands."},
  {"list", never, at_large, list, "", "Lists the armoury's stock. Soak comes off each blow, unless it is pierced."},
  {"buy", never, solvent, buy, "ITEM [for NAME]", "Buys kit, and puts it on. Nobles buy for those they sponsor."},
  {"temper", never, ready, temper, "", "Improves whatever kit you have, now or later: for 250, then 700, then 1,500 coins."},
  {"heal", never, ready, heal, "", "Has the doctor close your wounds, for a coin in twelve."},
});
// clang-format on

}  // namespace

std::span<const Verb> training_verbs() { return training_table; }

}  // namespace mudlark::arena
