#include <fmt/format.h>

#include "arena/commands/call.hpp"
#include "base/strings.hpp"

// A noble's dealings with other players' gladiators, and with an aunt.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr Coins allowance_coins = 100;

void sponsor(Call& call) {
  const Character* other = call.other();
  if (!other) return;
  if (!other->is_gladiator() || other->sponsor != 0)
    return call.reply("{} is not a gladiator in want of a sponsor.", other->name);
  edit(*other)->sponsor_offer = call.self().id;
  call.reply("You make {} an offer.", other->name);
  tell(*other,
       fmt::format(
           "The noble {0} offers to sponsor you. Type 'sign {0}' to agree, or see 'help nobles'.",
           call.self().name),
       style::notice);
}

void sign(Call& call) {
  const Character& self = call.self();
  const Character* noble = self.sponsor_offer.get();
  if (!noble || !(call.rest.empty() || iequals(call.rest, noble->name)))
    return call.reply("Nobody of that name has made you an offer.");
  edit(self)->sponsor = noble->number;
  edit(self)->sponsor_offer = {};
  call.world.announce(fmt::format("{} now fights in the colours of {}.", self.name, noble->name));
}

void dismiss(Call& call) {
  const Character& self = call.self();
  const Character* other = self.is_noble ? call.world.characters.find(call.rest)
                                         : call.world.characters.with_number(self.sponsor);
  const Character* gladiator = self.is_noble ? other : &self;
  if (!other || (self.is_noble && other->sponsor != self.number))
    return call.reply("There is no such arrangement to end.");
  if (gladiator->bout) return call.reply("That can wait until after the bout.");
  if (!self.is_noble && self.debt > 0) {
    if (self.debt > self.purse)
      return call.reply("You still owe {} {}, and have {}.", other->name,
                        counted(self.debt, "coin"), with_commas(self.purse));
    edit(self)->purse -= self.debt;
    edit(self)->gains -= self.debt;
    edit(*other)->purse += self.debt;
    call.reply("You pay back the {} that you owe.", counted(self.debt, "coin"));
    call.world.inform(*other,
                      fmt::format("{} pays back {}.", self.name, counted(self.debt, "coin")),
                      style::good);
  }
  end_sponsorship(*gladiator);
  call.reply("You and {} part company.", other->name);
  call.world.inform(*other, self.name + " has ended your arrangement.", style::notice);
}

void give(Call& call) {
  const auto amount = parse_long(call.word());
  std::string_view name = call.word();
  if (iequals(name, "to")) name = call.word();
  const Character* other = call.world.characters.find(name);
  if (!amount || *amount < 1 || !other || other->sponsor != call.self().number)
    return call.reply("Type 'give 50 to NAME', naming someone that you sponsor.");
  if (!call.charge_for(*other, *amount)) return;
  edit(*other)->purse += *amount;
  call.reply("You send {} {}.", other->name, counted(*amount, "coin"));
  tell(*other, fmt::format("{} sends you {}.", call.self().name, counted(*amount, "coin")),
       style::good);
}

void allowance(Call& call) {
  const Character& self = call.self();
  if (self.purse >= allowance_coins) return call.reply("Your aunt does not think you look poor.");
  if (call.world.now() < self.allowance_paid + 24h)
    return call.reply("Your aunt is not at home to you until tomorrow.");
  edit(self)->allowance_paid = call.world.now();
  edit(self)->purse += allowance_coins - self.purse;
  call.reply("Your aunt makes your purse up to {}, and several remarks.", allowance_coins);
}

constexpr auto sponsoring_table = std::to_array<Command>({
    {.names = "sponsor",
     .full = {noble},
     .run = sponsor,
     .usage = "NAME",
     .help = "Offers to be a gladiator's sponsor. See 'help nobles'."},
    {.names = "sign",
     .full = ready,
     .run = sign,
     .usage = "NOBLE",
     .help = "Agrees to be sponsored. See 'help nobles'."},
    {.names = "dismiss",
     .full = with_purse,
     .run = dismiss,
     .usage = "[NAME]",
     .help = "Ends a sponsorship. A gladiator must pay back what they owe; a noble forgives it."},
    {.names = "give",
     .full = {noble},
     .run = give,
     .usage = "COINS to NAME",
     .help = "Sends coins to a gladiator that you sponsor."},
    {.names = "allowance",
     .full = {noble},
     .run = allowance,
     .help = "Once a day, makes a noble's purse up to 100."},
});

}  // namespace

std::span<const Command> sponsoring_commands() { return sponsoring_table; }

}  // namespace mudlark::arena
