#include <algorithm>

#include "asylum/fight.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

// Raids on other players. Nothing is locked while the raider thinks, so each step that changes the
// victim first makes sure that they are still there to be raided.
namespace mudlark::asylum {
namespace {

std::optional<Player> still_asleep(PlayerRecords& records, const NumberedPlayer& victim) {
  std::optional<Player> now = records.player(victim.number);
  const bool there = now && now->alias == victim.player.alias && now->life != Life::dead;
  return there && !records.is_awake(victim.number) ? now : std::nullopt;
}

std::vector<NumberedPlayer> raidable_players(Visit& visit) {
  PlayerRecords records(visit.game);
  std::vector<NumberedPlayer> all = records.residents();
  std::erase_if(all, [&](const NumberedPlayer& one) {
    return !still_asleep(records, one) || level_of(one.player) < level_of(visit.me) - raid_reach ||
           read_case_notes(records.read(records.case_file(one.number)))
               .is_newcomer(visit.io.today());
  });
  return all;
}

void leave_note(Visit& visit, PlayerRecords& records, const NumberedPlayer& to, std::string text) {
  visit.notify(records, to.player.alias, text);
  records.post(to.number, {{std::move(text)}, visit.number, visit.me.alias});
}

bool bribe_guard(Visit& visit, const NumberedPlayer& victim) {
  const std::string guard = fmt::format("`%{}`7", victim.player.guard);
  visit.screen.tell("{} bars the door, with one hand held out behind. You get no change.", guard);
  const int offer = visit.screen.ask_amount("Offer how much?", std::max(visit.me.money, 0));
  if (offer == 0) return false;

  bool let_in = false;
  visit.save_with([&](PlayerRecords& records) {
    std::optional<Player> sleeper = still_asleep(records, victim);
    if (!sleeper) return visit.screen.tell("A light comes on inside. You put your money away.");
    if (!visit.spend(offer)) return;
    let_in = offer > sleeper->guard_pay;
    if (!let_in) {
      --visit.me.player_fights;
      leave_note(visit, records, victim,
                 fmt::format("{} turned {} away from your door, and kept the {}.", guard,
                             named(visit.me), bucks(offer)));
      return visit.screen.tell("{} is deeply insulted, and keeps it as evidence.", guard);
    }
    sleeper->guard.clear();
    sleeper->guard_pay = 0;
    records.put(victim.number, *sleeper);
    leave_note(
        visit, records, victim,
        fmt::format("{} has left your service, after a chat with {}.", guard, named(visit.me)));
    visit.screen.tell("{} remembers an urgent appointment, and holds the door for you.", guard);
  });
  return let_in;
}

void take_spoils(Visit& visit, PlayerRecords& records, const NumberedPlayer& victim) {
  std::optional<Player> loser = still_asleep(records, victim);
  if (!loser) {
    ++visit.me.player_fights;
    return visit.screen.tell(
        "They slipped out while you fought, and you have beaten a bolster. It does not count as a "
        "visit.");
  }
  const Losses losses = kill(*loser);
  const int from_mattress = std::max(loser->stash / 10, 0);
  const int spoils = losses.money + from_mattress;
  const int learnt = std::min(losses.experience, level(visit.me).fight_exp * 5);
  loser->stash -= from_mattress;
  records.put(victim.number, *loser);
  add(visit.me.money, spoils);
  add(visit.me.experience, learnt);
  add(visit.me.kills, 1);
  leave_note(visit, records, victim,
             fmt::format("{} raided your room and had you listed as dead. It cost you {}.",
                         named(visit.me), bucks(spoils)));
  visit.report(
      fmt::format("raided {}, who is now dead for administrative purposes.", named(*loser)));
  visit.screen.say("You leave with {} and `!{} experience`7.", bucks(spoils), with_commas(learnt));
}

void pay_forfeit(Visit& visit, PlayerRecords& records, const NumberedPlayer& victim) {
  const Losses losses = visit.die(
      fmt::format("raided {}, and lost to somebody who was asleep.", named(victim.player)));
  std::optional<Player> winner = still_asleep(records, victim);
  if (!winner) return;
  add(winner->money, losses.money);
  add(winner->kills, 1);
  records.put(victim.number, *winner);
  leave_note(visit, records, victim,
             fmt::format("{} raided your room. You won without waking, and found {} on the floor.",
                         named(visit.me), bucks(losses.money)));
}

void raid(Visit& visit, const NumberedPlayer& victim) {
  const Player& sleeper = victim.player;
  if (!sleeper.guard.empty() && !bribe_guard(visit, victim)) return;
  --visit.me.player_fights;
  visit.notes.admitted.reset();
  const std::string& weapon = visit.item(GearKind::weapon, sleeper.weapon.grade).name;
  const Content::Foe foe{
      named(sleeper), fmt::format("{} is fast asleep, and all the more dangerous.", named(sleeper)),
      fmt::format("rolls over and applies the {}", weapon),
      "You fill in the certificate yourself, and leave it on the pillow."};
  Fighter body = fighter_of(sleeper);
  body.hit_points = std::max(body.hit_points, level(sleeper).hit_points);

  begin_fight(visit, Bout::Kind::raid, foe, body).victim = sleeper.alias;
  finish_raid(visit);
}

}  // namespace

void finish_raid(Visit& visit) {
  const std::string alias = visit.notes.bout.value().victim;
  const FightResult result = fight(visit);
  visit.save_with([&](PlayerRecords& records) {
    // Since the raid began, the victim may have gone away, or come back to another record.
    const NumberedPlayer victim{records.find_alias(alias).value_or(0), {.alias = alias}};
    if (result == FightResult::won) take_spoils(visit, records, victim);
    if (result == FightResult::lost) pay_forfeit(visit, records, victim);
  });
}

void enter_ward(Visit& visit) {
  if (visit.me.player_fights <= 0) return visit.screen.tell("Visiting hours are over for today.");
  const std::vector<NumberedPlayer> sleepers = raidable_players(visit);
  if (sleepers.empty())
    return visit.screen.tell(
        "Everyone is awake, dead, far beneath you or too new to be on the system.");
  show_place(visit, "ward", "The Ward");
  visit.screen.tell("You may pay {} today.", counted(visit.me.player_fights, "more visit"));
  if (visit.is_newcomer())
    visit.screen.say(
        "`@A raid puts you on the system: `7from then on you can be raided, and can die.");
  if (const auto victim = pick_resident(visit, sleepers, "Raid whom?")) raid(visit, *victim);
}

}  // namespace mudlark::asylum
