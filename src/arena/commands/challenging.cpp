#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "arena/actions/bouts.hpp"
#include "arena/actions/challenges.hpp"
#include "arena/commands/call.hpp"
#include "arena/rules/odds.hpp"
#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "session/table.hpp"

// Challenges to other players' gladiators, whether those players are here or not.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr int stand_in_bouts_a_day = 3;
constexpr std::size_t max_rivals = 10;

bool has_stand_in(const Character& one, const Character& challenger) {
  return one.is_gladiator() && !one.visitor && !one.bout && !one.account.empty() &&
         one.account != challenger.account;
}

Coins on_offer(const Character& absent) { return std::min(absent.wager, absent.purse); }

int stand_in_bouts_today(const World& world, const Character& absent) {
  return absent.stood_in_on == world.today() ? absent.stand_in_bouts : 0;
}

bool is_standing_in(const World& world, const Character& absent) {
  return std::ranges::any_of(world.bouts(), [&](const Bout* bout) {
    return std::ranges::any_of(bout->entrants, [&](const Entrant& one) {
      return one.stand_in && one.stand_in->gladiator == absent.number;
    });
  });
}

void challenge_stand_in(Call& call, const Character& absent, std::string_view typed_wager) {
  World& world = call.world;
  const Coins wager = typed_wager.empty() ? 0 : parse_long(typed_wager).value_or(-1);
  if (wager < 0 || wager > on_offer(absent))
    return call.reply("{0} has put up {1}. Type 'challenge {0}', with no more than that after it.",
                      absent.name, counted(on_offer(absent), "coin"));
  if (wager > call.self().purse)
    return call.reply("You have only {}.", counted(call.self().purse, "coin"));
  if (is_standing_in(world, absent))
    return call.reply("{}'s stand-in is in the pit already.", absent.name);
  const int bouts_today = stand_in_bouts_today(world, absent);
  if (bouts_today >= stand_in_bouts_a_day)
    return call.reply("{}'s stand-in has done enough for one day.", absent.name);
  if (!call.check_fit_to_fight()) return;

  call.go_to(Place::pits);
  call.reply("{} is away, so the house finds someone of the same size to wear the kit.",
             absent.name);
  edit(absent)->stood_in_on = world.today();
  edit(absent)->stand_in_bouts = bouts_today + 1;
  const Bout& bout = open_bout(world, Bout::Format::duel);
  add_entrant(bout, call.self(), 0);
  edit(bout)->entrants.push_back(
      {.stand_in = StandIn{absent.fighter_on_instinct(), absent.number, wager},
       .name = absent.name,
       .account = absent.account,
       .gender = absent.gender,
       .side = 1});
  if (wager > 0) {
    world.bets.stake(bout, &call.self(), 0, wager);
    world.bets.stake(bout, &absent, 1, wager);
  }
  close_entries(world, bout);
}

void challenge(Call& call) {
  const Character& self = call.self();
  if (std::string_view rest = call.rest; !call.world.is_classic()) {
    const Character* named = call.world.characters.find(take_word(rest));
    if (named && has_stand_in(*named, self)) return challenge_stand_in(call, *named, trim(rest));
  }
  const Character* other = call.other();
  if (!other) return;
  if (!ready.has(other->visitor->role(call.world.is_classic())))
    return call.reply("{} is not a gladiator who is free to fight.", other->name);
  if (!call.world.is_classic() && parse_long(call.rest))
    return call.reply(
        "{} is here, so there is no wager: the winner takes a fifth of the loser's coins.",
        other->name);
  if (self.challenged == other->id)
    return call.reply("You have challenged {} already.", other->name);

  if (!call.check_fit_to_fight()) return;
  // Being challenged ends one's own challenge.
  const auto withdraw_from = [](const Character* target) {
    const Character* by = target ? clear_challenge_to(*target) : nullptr;
    if (!by) return;
    tell(*by, fmt::format("Your challenge to {} no longer stands.", target->name));
    tell(*target, fmt::format("{}'s challenge to you no longer stands.", by->name));
  };
  for (const Character* target : {self.challenged.get(), other->challenged.get(), other, &self})
    withdraw_from(target);
  edit(self)->challenged = other->id;
  edit(*other)->challenger = self.id;
  call.reply("You challenge {} to a fight.", other->name);
  tell(*other, fmt::format("{} challenges you to a fight! Type 'accept' if you dare.", self.name),
       style::notice);
}

void accept(Call& call) {
  if (call.self().challenger && !call.check_fit_to_fight()) return;
  const Character* challenger = clear_challenge_to(call.self());
  if (!challenger) return call.reply("Nobody has challenged you.");
  const Bout& bout = open_bout(call.world, Bout::Format::duel);
  add_entrant(bout, *challenger, 0);
  add_entrant(bout, call.self(), 1);
  close_entries(call.world, bout);
}

void decline(Call& call) {
  const Character* challenger = clear_challenge_to(call.self());
  if (!challenger) return call.reply("Nobody has challenged you.");
  call.reply("You send {} your regrets.", challenger->name);
  tell(*challenger, call.self().name + " declines your challenge.");
}

void set_wager(Call& call) {
  const Character& self = call.self();
  if (!call.rest.empty()) {
    const auto coins = parse_long(call.rest);
    if (!coins || *coins < 0 || *coins > self.purse)
      return call.reply("Give a number from 0 to {}, which is what you have.", self.purse);
    edit(self)->wager = *coins;
  }
  self.wager == 0
      ? call.reply("While you are away, your stand-in fights for nothing.")
      : call.reply(
            "While you are away, challengers can win {} from you in all, and must stake as much.",
            counted(self.wager, "coin"));
}

void list_rivals(Call& call) {
  const Character& self = call.self();
  std::vector<const Character*> rivals = call.world.characters.all();
  std::erase_if(rivals, [&](const Character* one) { return !has_stand_in(*one, self); });
  if (rivals.empty()) return call.reply("No other player's gladiator is away. See 'who' is here.");
  rank_by(
      rivals, [&](const Character* one) { return -std::abs(one->renown - self.renown); },
      max_rivals);
  Table table{{{"Name"},
               {.heading = "Renown", .right_aligned = true},
               {.heading = "Wager", .right_aligned = true},
               {"Prospects"}}};
  for (const Character* rival : rivals) {
    table.rows.push_back({rival->name, std::to_string(rival->renown),
                          std::to_string(on_offer(*rival)),
                          std::string(prospects(chance_of_winning(self.fighter_on_instinct(),
                                                                  rival->fighter_on_instinct())))});
    Offers& offers =
        table.offers.emplace_back(Offers{"score " + rival->name, "challenge " + rival->name});
    if (on_offer(*rival) > 0)
      offers.push_back(fmt::format("challenge {} {}", rival->name, on_offer(*rival)));
  }
  call.visitor.session.page(
      lay_out(table).line("Type 'challenge NAME', or 'challenge NAME COINS' to take up a wager."));
}

constexpr auto challenging_table = std::to_array<Command>({
    {.names = "challenge",
     .classic = ready,
     .full = ready,
     .run = challenge,
     .usage = "NAME [COINS]",
     .help =
         "Asks another player's gladiator for a fight. See 'help absent' for those who are away."},
    {.names = "accept",
     .classic = {gladiator},
     .full = {gladiator},
     .run = accept,
     .help = "Takes up the last challenge made to you."},
    {.names = "decline",
     .full = {gladiator},
     .run = decline,
     .help = "Turns down the last challenge made to you. It costs nothing."},
    {.names = "rivals",
     .full = ready,
     .run = list_rivals,
     .help = "Lists the absent gladiators who are nearest to you in renown."},
    {.names = "wager",
     .full = ready,
     .run = set_wager,
     .usage = "[COINS]",
     .help = "Offers coins to whoever beats your stand-in. See 'help absent'."},
});

}  // namespace

std::span<const Command> challenging_commands() { return challenging_table; }

}  // namespace mudlark::arena
