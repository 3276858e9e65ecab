#include "asylum/asylum.hpp"

#include <algorithm>

#include "asylum/calendar.hpp"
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
  log_unread(context.io, scheme_file(context.game),
             current_scheme(records, context.game, context.content, context.io.today()).unread);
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

std::optional<std::string> alias_problem(const DoorContext& context, const std::string& alias) {
  const std::string plain = lunatix::uncoloured(alias);
  if (alias.size() > lunatix::alias_bytes) {
    return fmt::format("The box has room for {} letters, and that needs {}.{}",
                       lunatix::alias_bytes, alias.size(),
                       plain == alias ? "" : " Each colour takes two.");
  }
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
    Player player{.alias = screen.ask("Sign as (or Enter to leave):")};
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
    records.replace(records.case_file(*number), write_case_notes({.admitted = context.io.today()}));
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
  if (me.last_played < today) visit.notes.streak = 0;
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

/// A fight from an earlier day is that day's business, so losing it does not cost this one.
void resume_fight(Visit& visit) {
  if (!visit.notes.bout) return;
  const Bout bout = *visit.notes.bout;
  Player& me = visit.me;
  me.hit_points = std::max(bout.own_health, 1);
  visit.screen.heading("Unfinished Business");
  visit.screen.say("You were called away. `%{}`7 has kept your place.", capitalised(bout.name));
  switch (bout.kind) {
    case Bout::Kind::shadow:
      finish_shadow_fight(visit);
      break;
    case Bout::Kind::assessment:
      finish_assessment(visit);
      break;
    case Bout::Kind::director:
      finish_escape(visit);
      break;
    case Bout::Kind::raid:
      finish_raid(visit);
      break;
  }
  if (bout.begun >= visit.io.today()) return;
  me.hit_points = std::max(me.hit_points, level(me).hit_points);
  if (me.life != Life::dead) return;
  me.life = Life::alive;
  visit.is_leaving = false;
  visit.screen.tell(
      "Luckily that fight was backdated, and so it is tomorrow already. You are alive.");
}

/// The gate and the news share one screen, at the day's first call. Later calls go straight in.
/// Returns whether the player may play today.
bool greet(Visit& visit, const Arrival& arrival) {
  const bool wants_news = visit.me.last_played < visit.io.today() || visit.me.life == Life::dead;
  if (wants_news) {
    visit.screen.heading(visit.game.settings.clinic);
    visit.screen.picture(visit.content.places.at("gate").art);
  }
  if (arrival.was_away) {
    visit.report("has relapsed, and is back on the ward.");
    visit.screen.tell(
        "You were counted as cured while you were away. Your things were kept, in case.");
  }
  const bool may_play = wake(visit);
  resume_draft(visit);
  if (wants_news) show_headlines(visit);
  if (!arrival.number) show_rules(visit);
  return may_play;
}

void play_day(Visit& visit, const Arrival& arrival) {
  visit.is_leaving = !greet(visit, arrival);
  if (!visit.is_leaving) resume_fight(visit);
  if (!visit.is_leaving) collect_share(visit);
  read_new_mail(visit);
  enter_corridor(visit);
  tell_of_tomorrow(visit);
  if (visit.is_leaving) return visit.screen.pause();
  visit.screen.tell("`9{}", visit.dice.pick(visit.content.farewells));
}

void take_call(const DoorContext& context, std::optional<Visit>& visit) {
  if (context.screen.time_left() == 0ms) throw CallerGone(CallerGone::Why::out_of_time);
  const Arrival arrival = prepare_game(context);
  std::optional<int> number = arrival.number;
  const bool is_new = !number;
  if (is_new) show_place(context, "gate", context.game.settings.clinic);
  if (is_new && context.is_muted)
    return context.screen.tell(
        "The staff have muted you, so you cannot sign the register. Do come again.");
  if (is_new) {
    number = register_player(context, arrival.name);
    if (!number) return context.screen.tell("You leave. Nobody has ever thought of that.");
  } else if (!context.game.locks.claim(*number)) {
    return context.screen.tell("You are awake on another node. One of you is plenty.");
  }
  visit.emplace(context, *number, arrival.name);
  play_day(*visit, arrival);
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
      if (visit && visit->notes.bout) context.screen.tell("Your fight is kept for your next call.");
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
