#include <algorithm>

#include "arena/actions/bouts.hpp"
#include "arena/commands/call.hpp"

// Watching and betting.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr Coins max_stake = 1'000'000;
constexpr Coins crowd_stake = 240;

void list_bouts(Call& call) {
  constexpr std::array<std::string_view, 3> phases{"mustering", "taking bets", "fighting"};
  Text text;
  for (const Bout* bout : call.world.bouts()) {
    text.line(style::heading,
              fmt::format("Bout {}, {}", bout->number, phases.at(ordinal(bout->phase))));
    for (const int side : bout->sides())
      text.line(fmt::format("  {}: {} staked", capitalised(bout->side_name(side)),
                            counted(call.world.bets.staked(*bout, side), "coin")));
  }
  text.empty() ? call.reply("The sand is being raked. You could 'call' for a bout.")
               : call.visitor.session.page(text);
}

void watch(Call& call) {
  if (iequals(call.rest, "off")) {
    edit(call.visitor)->watching = {};
    return call.reply("You look away.");
  }
  for (const Bout* bout : call.world.bouts()) {
    const auto is_named = [&](const Entrant& one) { return one.is_called(call.rest); };
    if (!call.rest.empty() && parse_int(call.rest) != bout->number &&
        std::ranges::none_of(bout->entrants, is_named))
      continue;
    call.go_to(Place::stands);
    edit(call.visitor)->watching = bout->id;
    return call.reply("You find a seat for {}.", bout->matchup());
  }
  call.reply("There is no such bout. Type 'bouts' for a list.");
}

void call_for_bout(Call& call) {
  World& world = call.world;
  for (const Bout* bout : world.bouts()) {
    if (std::ranges::all_of(bout->entrants, &Entrant::npc))
      return call.reply("The house has bout {} on already.", bout->number);
  }
  // Neighbours in price make the closest fights.
  const std::vector<const Npc*> roster = all_npcs();
  const std::size_t first = world.dice().index(roster.size() - 1);

  const Bout& bout = open_bout(world, Bout::Format::duel);
  add_entrant(bout, *roster[first], 0);
  add_entrant(bout, *roster[first + 1], 1);
  // The crowd bets only here, where no player can throw the fight. It knows the form, roughly.
  constexpr int trials = 10;
  constexpr Coins each_stake = crowd_stake / (trials + 2);
  for (const int side : {0, 1}) world.bets.stake(bout, nullptr, side, each_stake);
  for (int trial = 0; trial < trials; ++trial) {
    const bool first_wins =
        wins_trial(roster[first]->fighter(), roster[first + 1]->fighter(), world.dice());
    world.bets.stake(bout, nullptr, first_wins ? 0 : 1, each_stake);
  }
  edit(call.visitor)->watching = bout.id;
  close_entries(world, bout);
  list_bouts(call);
}

/// Why someone may not back that side, if they may not.
std::string_view bet_refusal(const Bout& bout, const Character& bettor, int side) {
  if (bout.phase != Bout::Phase::betting)
    return bout.melee ? "Bets on that are closed." : "Bets on that are not open yet.";
  for (const Entrant& entrant : bout.entrants) {
    if (entrant.account == bettor.account) return "Nobody may bet on a bout that they are in.";
    if (entrant.character && entrant.character.get()->sponsor == bettor.number &&
        entrant.side != side)
      return "You may not bet against your own gladiator.";
  }
  return {};
}

/// The bouts that someone is in, of the number that ends the line if one does. If any of them is
/// taking bets, the others are left out.
std::vector<const Bout*> bouts_with(const Call& call, std::string_view name) {
  const std::vector<std::string_view> words = split_words(call.rest);
  const std::optional<int> number = words.empty() ? std::nullopt : parse_int(words.back());
  std::vector<const Bout*> found = call.world.bouts();
  std::erase_if(found, [&](const Bout* bout) {
    return number.value_or(bout->number) != bout->number ||
           std::ranges::none_of(bout->entrants,
                                [&](const Entrant& one) { return one.is_called(name); });
  });
  const auto is_shut = [](const Bout* bout) { return bout->phase != Bout::Phase::betting; };
  if (!std::ranges::all_of(found, is_shut)) std::erase_if(found, is_shut);
  return found;
}

void bet(Call& call) {
  const auto amount = parse_long(call.word());
  std::string_view name = call.word();
  while (iequals(name, "on") || iequals(name, "the")) name = call.word();
  if (!amount || *amount < 1 || *amount > max_stake)
    return call.reply("Type the likes of 'bet 20 on goose'. The most is {}.",
                      with_commas(max_stake));
  const std::vector<const Bout*> meant = bouts_with(call, name);
  if (meant.empty())
    return call.reply("Nobody of that name is in a bout. Type 'bouts' for a list.");
  if (meant.size() > 1 && meant[0]->phase == Bout::Phase::betting)
    return call.reply("There is one in bout {} and one in bout {}. Type 'bet {} on {} in {}'.",
                      meant[1]->number, meant[0]->number, *amount, name, meant[0]->number);
  const Bout& bout = *meant[0];
  const int side = std::ranges::find_if(bout.entrants, [&](const Entrant& one) {
                     return one.is_called(name);
                   })->side;
  if (const auto reason = bet_refusal(bout, call.self(), side); !reason.empty())
    return call.reply("{}", reason);
  if (*amount > call.self().purse)
    return call.reply("You have only {}.", counted(call.self().purse, "coin"));
  call.go_to(Place::stall);
  call.world.bets.stake(bout, &call.self(), side, *amount);
  edit(call.visitor)->watching = bout.id;
  call.reply("The widow chalks up {} on {}. That is bout {}.", counted(*amount, "coin"),
             bout.side_name(side), bout.number);
}

constexpr auto spectating_table = std::to_array<Command>({
    {.names = "bouts",
     .full = anyone,
     .run = list_bouts,
     .help = "Lists the bouts, and what is staked on each side."},
    {.names = "watch",
     .full = not_fighting,
     .run = watch,
     .usage = "[NUMBER | NAME | off]",
     .help = "Follows a bout, blow by blow."},
    {.names = "call",
     .full = not_fighting,
     .run = call_for_bout,
     .help = "Has two of the house's own fight, with the crowd's money in the pool."},
    {.names = "bet",
     .full = with_purse,
     .run = bet,
     .usage = "COINS on NAME [in BOUT]",
     .help =
         "Backs a side before a bout starts. Those who backed the winner share all the stakes."},
});

}  // namespace

std::span<const Command> spectating_commands() { return spectating_table; }

}  // namespace mudlark::arena
