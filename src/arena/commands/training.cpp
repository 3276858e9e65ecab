#include <algorithm>

#include "arena/commands/call.hpp"

// Making a gladiator, and making one better: the yard and the surgery.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr std::array<Coins, 5> stat_point_prices{200, 400, 700, 1100, 1600};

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
    {.names = "heal",
     .full = ready,
     .run = heal,
     .help = "Has the doctor close your wounds, for a coin in twelve."},
});

}  // namespace

std::span<const Command> training_commands() { return training_table; }

}  // namespace mudlark::arena
