#include "arena/actions/bouts.hpp"

#include <algorithm>

#include "arena/actions/challenges.hpp"
#include "arena/actions/commentary.hpp"
#include "arena/actions/outcomes.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

constexpr Duration betting_time = 15s;
constexpr Duration mustering_time = 3min;
/// With nobody there to bet, the wait would only be dull.
constexpr Duration walking_out_time = 3s;
/// Someone who has typed nothing for this long is not waited for.
constexpr Duration attention_span = 2min;

std::string_view why_refunded(bool is_unopposed) {
  return is_unopposed ? ", since nobody bet against you" : ", since nobody backed the winner";
}

void close_bout(World& world, const Bout& bout, std::optional<int> winner) {
  const Coins on_winner = world.bets.staked(bout, winner);
  const bool is_unopposed = on_winner == world.bets.staked(bout);
  const bool refunded = !winner || on_winner == 0 || is_unopposed;

  for (const Bet& paid : world.bets.settle(bout, winner)) {
    const Character* bettor = world.characters.with_number(paid.bettor);
    if (!bettor) continue;
    if (refunded) {
      world.inform(*bettor,
                   fmt::format("Your stake of {} is handed back{}.", counted(paid.amount, "coin"),
                               winner ? why_refunded(is_unopposed) : ""));
    } else if (paid.side == winner) {
      world.inform(*bettor,
                   fmt::format("Your bet on {} pays {}.{}", bout.side_name(paid.side),
                               counted(paid.amount, "coin"),
                               bettor->room_for_gains() == 0
                                   ? " Your renown allows no more: see 'help money'."
                                   : ""),
                   style::good);
    } else {
      world.inform(
          *bettor,
          fmt::format("Your bet on {} is lost{}.", bout.side_name(paid.side),
                      paid.amount > 0 ? fmt::format(", but for {} that the winners may not take",
                                                    counted(paid.amount, "coin"))
                                      : ""));
    }
  }
  for (const Entrant& entrant : bout.entrants) {
    if (const Character* character = entrant.character.get();
        character && character->bout == bout.id)
      edit(*character)->bout = {};
  }
  world.destroy(bout);
}

void call_off(World& world, const Bout& bout) {
  world.announce(fmt::format("Bout {} is called off.", bout.number), &bout);
  close_bout(world, bout, std::nullopt);
}

/// A bout whose next step keeps failing is called off, so that it holds nobody and no stakes.
void schedule(World& world, const Bout& bout, Duration delay, void (*step)(World&, const Bout&)) {
  bout.alarm.set(
      delay, [&world, &bout, step] { step(world, bout); },
      [&world, &bout] { call_off(world, bout); });
}

void finish_if_won(World& world, const Bout& bout) {
  const auto winner = bout.melee->winner();
  if (!winner) return;
  declare_winner(world, bout, *winner);
  close_bout(world, bout, winner);
}

void resolve_blow(World& world, const Bout& bout, const Blow& blow) {
  describe_blow(world, bout, blow);
  const Fighter& victim = bout.melee->fighters[blow.victim];
  if (victim.out) {
    eliminate(world, bout, blow.victim, blow.attacker, Defeat::felled);
  } else if (!world.is_classic() && blow.damage > 0 &&
             victim.percent_left() < bout.entrants[blow.victim].nerve()) {
    eliminate(world, bout, blow.victim, blow.attacker, Defeat::yielded);
  }
  if (victim.out) {
    edit(bout)->melee->fighters[blow.mover()].signal.reset();
  } else if (bout.melee->fighters[blow.mover()].signal) {
    describe_signal(world, bout, blow.mover());
  }
}

void yield(World& world, const Bout& bout, std::size_t who) {
  const std::vector<Fighter>& fighters = bout.melee->fighters;
  const auto is_enemy = [&](const Fighter& other) {
    return !other.out && other.side != fighters[who].side;
  };
  const auto first_enemy =
      static_cast<std::size_t>(std::ranges::find_if(fighters, is_enemy) - fighters.begin());
  eliminate(world, bout, who,
            is_enemy(fighters[fighters[who].target]) ? fighters[who].target : first_enemy,
            Defeat::yielded);
}

/// Returns whether the fight is held up for someone.
bool wait_for_disconnected(World& world, const Bout& bout) {
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    const Entrant& entrant = bout.entrants[who];
    if (!entrant.character || entrant.character.get()->visitor || bout.melee->fighters[who].out)
      continue;
    if (entrant.grace_seconds_left == grace_seconds)
      world.show(bout,
                 fmt::format("The referee holds up a hand. {} seems to be miles away, and has a "
                             "minute to come back.",
                             entrant.name),
                 style::notice);
    if (edit(bout)->entrants[who].grace_seconds_left-- == 0) {
      world.notify_absent(*entrant.character.get(),
                          fmt::format("You were away too long, and forfeited {}.", bout.matchup()));
      yield(world, bout, who);
    }
    return true;
  }
  return false;
}

/// The house's cleverer fighters answer the stance of whoever they face.
void choose_npc_stances(World& world, const Bout& bout) {
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    const Npc* npc = bout.entrants[who].npc;
    const Fighter& fighter = bout.melee->fighters[who];
    if (!npc || fighter.out) continue;
    const Stance faced = bout.melee->fighters[fighter.target].stance;
    if (const auto stance = npc->new_stance(fighter.stance, faced, world.dice()))
      change_stance(world, bout, who, *stance);
  }
}

void tick(World& world, const Bout& bout) {
  schedule(world, bout, 1s, tick);
  if (!wait_for_disconnected(world, bout)) {
    edit(bout)->melee->pass_second();
    choose_npc_stances(world, bout);
    while (const auto blow = edit(bout)->melee->strike(world.dice()))
      resolve_blow(world, bout, *blow);
    if (!world.is_classic() && !bout.melee->winner()) describe_crowd(world, bout);
  }
  finish_if_won(world, bout);
}

Fighter fighter_for(const World& world, const Entrant& entrant) {
  if (entrant.stand_in) return entrant.stand_in->fighter;
  if (entrant.npc) return entrant.npc->fighter();
  const Character& character = *entrant.character.get();
  Fighter fighter = character.fighter_on_instinct();
  if (!character.uses_instinct) fighter.reflexes = 0;
  if (!world.is_classic()) fighter.wounds = character.wounds_at(world.now());
  return fighter;
}

void start_fighting(World& world, const Bout& bout) {
  std::vector<Fighter> fighters;
  for (const Entrant& entrant : bout.entrants)
    fighters.emplace_back(fighter_for(world, entrant)).side = entrant.side;
  edit(bout)->melee.emplace(std::move(fighters), world.kick_margin, world.dice());
  edit(bout)->phase = Bout::Phase::fighting;
  describe_start(world, bout);
  schedule(world, bout, 1s, tick);
}

}  // namespace

void add_entrant(const Bout& bout, const Character& character, int side) {
  drop_challenges(character);
  edit(character)->bout = bout.id;
  edit(bout)->entrants.push_back({.character = character.id,
                                  .name = character.name,
                                  .account = character.account,
                                  .gender = character.gender,
                                  .side = side});
}

void add_entrant(const Bout& bout, const Npc& npc, int side) {
  edit(bout)->entrants.push_back(
      {.npc = &npc, .name = std::string(npc.name), .gender = npc.gender, .side = side});
}

const Bout& open_bout(World& world, Bout::Format format) {
  const Bout& bout = world.create_bout(format);
  schedule(world, bout, mustering_time, call_off);
  return bout;
}

void close_entries(World& world, const Bout& bout) {
  if (world.is_classic()) return start_fighting(world, bout);
  const bool has_bettors = std::ranges::any_of(world.visitors, [&](const auto& entry) {
    const Character* character = entry.second->character.get();
    return character && !character->bout && character->purse > 0 &&
           world.now() < entry.second->last_typed + attention_span;
  });
  edit(bout)->phase = Bout::Phase::betting;
  world.announce(fmt::format("Bout {}: {}!{}", bout.number, bout.matchup(),
                             has_bettors ? " Bets close in 15 seconds." : ""),
                 &bout);
  for (const Entrant& entrant : bout.entrants) {
    if (entrant.npc) world.show(bout, entrant.npc->entrance);
  }
  schedule(world, bout, has_bettors ? betting_time : walking_out_time, start_fighting);
}

void change_stance(World& world, const Bout& bout, std::size_t who, Stance stance) {
  edit(bout)->melee->change_stance(who, stance);
  describe_stance(world, bout, who);
}

void withdraw(World& world, const Character& character) {
  const Bout& bout = *character.bout.get();
  const std::size_t who = bout.position_of(character);
  if (bout.phase == Bout::Phase::fighting) {
    yield(world, bout, who);
    finish_if_won(world, bout);
  } else if (bout.phase == Bout::Phase::mustering && who > 0) {
    world.show(bout, character.name + " has second thoughts, and leaves the muster.");
    edit(bout)->entrants.erase(bout.entrants.begin() + static_cast<std::ptrdiff_t>(who));
    edit(character)->bout = {};
  } else {
    call_off(world, bout);
  }
}

}  // namespace mudlark::arena
