#include <algorithm>

#include "arena/commands/call.hpp"

// Watching, betting and sponsoring.
namespace mudlark::arena {
namespace {

using namespace states;

constexpr Coins most_stake = 1'000'000;
constexpr Coins crowds_money = 240;
constexpr Coins allowance_tops_up_to = 100;

/// The newest first.
std::vector<Bout*> bouts_of(Arena& arena) {
  std::vector<Bout*> all;
  arena.bouts.each([&](Bout& bout) { all.push_back(&bout); });
  std::ranges::sort(all, std::greater(), &Bout::number);
  return all;
}

void list_bouts(Call& call) {
  constexpr std::array<std::string_view, 3> phases{"mustering", "taking bets", "fighting"};
  Text text;
  for (const Bout* bout : bouts_of(call.arena)) {
    text.line(style::heading,
              fmt::format("Bout {}, {}", bout->number, phases.at(ordinal(bout->phase))));
    for (const int side : bout->sides())
      text.line(fmt::format("  {}: {} staked", capitalised(bout->side_name(side)),
                            counted(bout->pool.staked(side), "coin")));
  }
  text.empty() ? call.reply("The sand is being raked. You could 'call' for a bout.")
               : call.visitor.session.page(text);
}

void watch(Call& call) {
  if (iequals(call.rest, "off")) {
    call.visitor.watching = {};
    return call.reply("You look away.");
  }
  for (const Bout* bout : bouts_of(call.arena)) {
    const auto is_named = [&](const Entrant& one) { return one.answers_to(call.rest); };
    if (!call.rest.empty() && parse_int(call.rest) != bout->number &&
        std::ranges::none_of(bout->entrants, is_named))
      continue;
    call.go_to(Place::stands);
    call.visitor.watching = bout->id;
    return call.reply("You find a seat for {}.", bout->billing());
  }
  call.reply("There is no such bout. Type 'bouts' for a list.");
}

void call_for_bout(Call& call) {
  Arena& arena = call.arena;
  for (const Bout* bout : bouts_of(arena)) {
    if (std::ranges::all_of(bout->entrants, &Entrant::foe))
      return call.reply("The house has bout {} on already.", bout->number);
  }
  std::vector<const Foe*> roster;
  for (const auto foes : {beasts(), convicts(), champions()})
    std::ranges::transform(foes, std::back_inserter(roster), [](const Foe& foe) { return &foe; });
  // Neighbours in price make the closest fights.
  std::ranges::stable_sort(roster, {}, &Foe::prize);
  const std::size_t first = arena.dice.index(roster.size() - 1);

  Bout& bout = open_bout(arena, Bout::Format::duel);
  bout.add(*roster[first], 0);
  bout.add(*roster[first + 1], 1);
  // The crowd bets only here, where no player can throw the fight. It knows the form, roughly.
  Fighter second = roster[first + 1]->fighter();
  second.side = 1;
  constexpr int hunches = 10;
  for (const int side : {0, 1}) bout.pool.stake(nullptr, side, crowds_money / (hunches + 2));
  for (int hunch = 0; hunch < hunches; ++hunch)
    bout.pool.stake(nullptr,
                    Melee({roster[first]->fighter(), second}, std::nullopt, arena.dice).fight_out(),
                    crowds_money / (hunches + 2));
  call.visitor.watching = bout.id;
  begin(arena, bout);
  list_bouts(call);
}

/// Why someone may not back that side, if they may not.
std::string_view objection(const Bout& bout, const Person& bettor, int side) {
  if (bout.phase != Bout::Phase::betting)
    return bout.melee ? "Bets on that are closed." : "Bets on that are not open yet.";
  for (const Entrant& entrant : bout.entrants) {
    if (entrant.account == bettor.account) return "Nobody may bet on a bout that they are in.";
    if (entrant.person && entrant.person.get()->sponsor == bettor.number && entrant.side != side)
      return "You may not bet against your own gladiator.";
  }
  return {};
}

void bet(Call& call) {
  const auto amount = parse_long(call.word());
  std::string_view name = call.word();
  while (iequals(name, "on") || iequals(name, "the")) name = call.word();
  if (!amount || *amount < 1 || *amount > most_stake)
    return call.reply("Type the likes of 'bet 20 on goose'. The most is {}.",
                      with_commas(most_stake));
  for (Bout* bout : bouts_of(call.arena)) {
    const auto backed = std::ranges::find_if(
        bout->entrants, [&](const Entrant& one) { return one.answers_to(name); });
    if (backed == bout->entrants.end()) continue;
    if (const auto reason = objection(*bout, call.self(), backed->side); !reason.empty())
      return call.reply("{}", reason);
    if (*amount > call.self().purse)
      return call.reply("You have only {}.", counted(call.self().purse, "coin"));
    call.go_to(Place::stall);
    bout->pool.stake(&call.self(), backed->side, *amount);
    call.visitor.watching = bout->id;
    return call.reply("The widow chalks up {} on {}. That is bout {}.", counted(*amount, "coin"),
                      bout->side_name(backed->side), bout->number);
  }
  call.reply("Nobody of that name is in a bout. Type 'bouts' for a list.");
}

void sponsor(Call& call) {
  Person* other = call.other();
  if (!other) return;
  if (!other->is_gladiator() || other->sponsor != 0)
    return call.reply("{} is not a gladiator in want of a sponsor.", other->name);
  other->suitor = call.self().id;
  call.reply("You make {} an offer.", other->name);
  tell(*other,
       fmt::format(
           "The noble {0} offers to sponsor you. Type 'sign {0}' to agree, or see 'help nobles'.",
           call.self().name),
       style::notice);
}

void sign(Call& call) {
  Person& self = call.self();
  const Person* noble = self.suitor.get();
  if (!noble || !(call.rest.empty() || iequals(call.rest, noble->name)))
    return call.reply("Nobody of that name has made you an offer.");
  self.sponsor = noble->number;
  self.suitor = {};
  call.arena.rolls.save(self);
  call.arena.announce(fmt::format("{} now fights in the colours of {}.", self.name, noble->name));
}

void dismiss(Call& call) {
  Person& self = call.self();
  Person* other =
      self.is_noble ? call.arena.rolls.find(call.rest) : call.arena.rolls.numbered(self.sponsor);
  Person* gladiator = self.is_noble ? other : &self;
  if (!other || (self.is_noble && other->sponsor != self.number))
    return call.reply("There is no such arrangement to end.");
  if (gladiator->bout) return call.reply("That can wait until after the bout.");
  gladiator->sponsor = 0;
  call.arena.rolls.save(*gladiator);
  call.reply("You and {} part company.", other->name);
  tell(*other, self.name + " has ended your arrangement.", style::notice);
}

void give(Call& call) {
  const auto amount = parse_long(call.word());
  std::string_view name = call.word();
  if (iequals(name, "to")) name = call.word();
  Person* other = call.arena.rolls.find(name);
  if (!amount || *amount < 1 || !other || other->sponsor != call.self().number)
    return call.reply("Type 'give 50 to NAME', naming someone that you sponsor.");
  if (!call.charge(*amount)) return;
  call.arena.rolls.pay(*other, *amount);
  call.reply("You send {} {}.", other->name, counted(*amount, "coin"));
  tell(*other, fmt::format("{} sends you {}.", call.self().name, counted(*amount, "coin")),
       style::good);
}

void allowance(Call& call) {
  Person& self = call.self();
  if (self.purse >= allowance_tops_up_to)
    return call.reply("Your aunt does not think you look poor.");
  if (call.arena.now() < self.allowance_paid + 24h)
    return call.reply("Your aunt is not at home to you until tomorrow.");
  self.allowance_paid = call.arena.now();
  call.arena.rolls.pay(self, allowance_tops_up_to - self.purse);
  call.reply("Your aunt makes your purse up to {}, and several remarks.", allowance_tops_up_to);
}

// clang-format off
constexpr auto patronage_table = std::to_array<Verb>({
  {"bouts", never, always, list_bouts, "", "Lists the bouts, and what is staked on each side."},
  {"watch", never, at_large, watch, "[NUMBER | NAME | off]", "Follows a bout, blow by blow."},
  {"call", never, at_large, call_for_bout, "", "Has two of the house's own fight, with the crowd's money in the pool."},
  {"bet", never, solvent, bet, "COINS on NAME",
   "Backs a side before a bout starts. Those who backed the winner share all the stakes."},
  {"sponsor", never, {noble}, sponsor, "NAME", "Offers to be a gladiator's sponsor. See 'help nobles'."},
  {"sign", never, ready, sign, "NOBLE", "Agrees to be sponsored. See 'help nobles'."},
  {"dismiss", never, solvent, dismiss, "[NAME]", "Ends a sponsorship, from either side."},
  {"give", never, {noble}, give, "COINS to NAME", "Sends coins to a gladiator that you sponsor."},
  {"allowance", never, {noble}, allowance, "", "Once a day, makes a noble's purse up to 100."},
});
// clang-format on

}  // namespace

std::span<const Verb> patronage_verbs() { return patronage_table; }

}  // namespace mudlark::arena
