#include "asylum/asylum.hpp"

#include <algorithm>

#include "asylum/files/callers.hpp"
#include "asylum/maintenance.hpp"
#include "asylum/places/place.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

struct Arrival {
  std::string name;           ///< In NAMELIST.DAT.
  std::optional<int> number;  ///< Of the caller's record, if they have one.
  bool was_away = false;
};

/// Brings the game up to date, and finds the caller's player.
Arrival prepare_game(const DoorContext& context) {
  PlayerRecords records(context.game);
  CallerRegistry callers(records, context.game);
  const std::vector<std::string> faults = records.faults();
  for (const std::string& fault : faults) context.io.log(fault);
  for (const std::string& fault : callers.faults()) context.io.log(fault);
  const std::string name = callers.identify(context.caller);
  if (const auto own = records.number_of(name); own ? !records.player(*own) : !faults.empty())
    throw Failure(faults.at(0) + "; nothing has been changed");

  clear_stale_awake_flags(records);
  run_daily_maintenance(records, context.game, context.io.today(), context.content, context.dice);
  const bool was_away = records.bring_back(name);
  records.commit();
  return {name, records.number_of(name), was_away};
}

/// The caller may be the true owner of a player that another was first to claim.
void mention_namesake(const DoorContext& context, const std::string& listed) {
  if (iequals(listed, context.caller.name)) return;
  context.io.log(cp437::to_utf8(fmt::format(
      "a newcomer called {} is listed as {}; `mudlark door callers` shows whose each player is",
      context.caller.name, listed)));
  context.screen.tell(
      "`8(If you have played here before, sign nothing: the sysop can give your player back.)");
}

std::optional<std::string_view> alias_problem(const DoorContext& context,
                                              const std::string& alias) {
  const std::string plain = lunatix::uncoloured(alias);
  if (plain.find_first_of("`~|") != std::string::npos)
    return "The typewriter has no tilde, no bar, and no backtick except before a colour.";
  if (std::ranges::none_of(plain, [](char c) { return is_letter(c) || !is_ascii(c); }))
    return "It needs a letter in it. You will be given a number soon enough.";
  if (PlayerRecords(context.game).is_taken(alias)) return "We have one of those already.";
  return std::nullopt;
}

/// Returns the new record, claimed; or nothing, if the caller thinks better of it.
std::optional<int> register_player(const DoorContext& context, const std::string& name) {
  DoorScreen& screen = context.screen;
  for (const std::string& paragraph : context.content.admission) screen.tell("{}", paragraph);
  mention_namesake(context, name);
  while (true) {
    screen.gap();
    Player player{.alias = screen.ask("Sign as (or Enter to leave):", lunatix::alias_bytes)};
    if (player.alias.empty()) return std::nullopt;
    if (const auto problem = alias_problem(context, player.alias)) {
      screen.say("{}", *problem);
      continue;
    }
    player.sex = screen.choose("The form is from 1995 and has two boxes. `8[`$M`8/`$F`8]", "MF");
    start_over(player, context.dice);
    player.closet_fights = context.game.settings.closet_fights;
    player.player_fights = context.game.settings.player_fights;
    player.last_played = context.io.today();

    // Another node may have been quicker, with this alias or for this very caller.
    PlayerRecords records(context.game);
    if (records.number_of(name) || records.is_taken(player.alias)) {
      screen.tell("Somebody has just signed that. Please call again.");
      return std::nullopt;
    }
    const std::optional<int> number = records.vacancy();
    if (!number || !context.game.locks.claim(*number))
      throw Failure("PLAYERS.DAT has no room for another player");
    records.add_player(*number, name, player);
    records.report(named(player) + " came to deliver a parcel, and is settling in.");
    records.commit();
    screen.tell(
        "\"Welcome, {}`7. Somebody will be with you shortly.\" She and a porter laugh "
        "for some time.",
        formally(player));
    return number;
  }
}

/// Returns whether the player may play today.
bool wake(Visit& visit) {
  Player& me = visit.me;
  const Date today = visit.io.today();
  // Someone who was awake when the day turned has had no night.
  if (me.idle_days == 0 && me.last_played < today) run_player_maintenance(me, visit.game.settings);
  if (me.life == Life::dead && me.last_played >= today) {
    visit.screen.tell(
        "`@Our records show that you are dead, `7and they are corrected overnight. "
        "Please do not make a scene.");
    return false;
  }
  if (me.life != Life::alive || me.hit_points <= 0) {
    me.hit_points = level(me).hit_points;
    visit.screen.tell("Following a review, you are alive. No liability is admitted.");
  }
  me.life = Life::alive;
  me.last_played = std::max(me.last_played, std::optional(today));
  me.idle_days = 0;
  me.awake = true;
  return true;
}

/// It comes before any other question, since the caller may still be typing the rest.
void resume_draft(Visit& visit) {
  if (visit.draft.is_blank() || visit.is_muted) return;
  visit.screen.tell("`$You were interrupted. `7What you had written is here, slightly chewed.");
  visit.draft.reader.empty() ? finish_suggestion(visit) : finish_letter(visit);
}

void play_day(Visit& visit, bool is_new) {
  const bool may_play = wake(visit);
  resume_draft(visit);
  if (may_play) is_new ? show_rules(visit) : show_news(visit);
  if (exists(PlayerRecords(visit.game).mailbox(visit.number))) read_mail(visit);
  if (!may_play) return visit.screen.pause();
  enter_corridor(visit);
  if (visit.is_leaving) return visit.screen.pause();
  visit.screen.tell("`9{}", visit.dice.pick(visit.content.farewells));
}

void take_call(const DoorContext& context, std::optional<Visit>& visit) {
  if (context.screen.time_left() == 0ms) throw CallerGone(CallerGone::Why::out_of_time);
  auto [name, number, was_away] = prepare_game(context);
  const bool is_new = !number;
  show_place(context, "gate", context.game.settings.clinic);
  if (is_new && context.is_muted)
    return context.screen.tell(
        "The staff have muted you, so you cannot sign the register. Do come again.");
  if (is_new) {
    number = register_player(context, name);
    if (!number) return context.screen.tell("You leave. Nobody has ever thought of that.");
  } else if (!context.game.locks.claim(*number)) {
    return context.screen.tell("You are awake on another node. One of you is plenty.");
  }
  visit.emplace(context, *number, name);
  if (was_away) {
    visit->report("has relapsed, and is back on the ward.");
    context.screen.tell(
        "You were counted as cured while you were away. Your things were kept, in case.");
  }
  play_day(*visit, is_new);
}

}  // namespace

void play(const DoorContext& context) {
  std::optional<Visit> visit;
  try {
    try {
      take_call(context, visit);
    } catch (const CallerGone& ended) {
      context.screen.say("");
      if (ended.why == CallerGone::Why::out_of_time)
        context.screen.tell(
            "`@Your time is up. `7It is the only thing here that runs to schedule.");
      if (ended.why == CallerGone::Why::idle)
        context.screen.tell("`@You have kept still for too long, `7and been wheeled off to bed.");
      if (visit && !visit->draft.is_blank())
        context.screen.tell("What you were writing is kept for your next call.");
    }
    if (visit) {
      visit->me.awake = false;
      visit->save();
    }
  } catch (const std::runtime_error&) {
    // What is waiting to be shown has not been saved, and so must not be.
    context.io.write("\r\nThere is something wrong with the paperwork. Please tell the sysop.\r\n");
    throw;
  }
  context.screen.flush();
}

}  // namespace mudlark::asylum
