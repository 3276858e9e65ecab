#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/composing.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/walking.hpp"
#include "realm/login/choosing.hpp"
#include "realm/login/client_reports.hpp"
#include "realm/login/creation.hpp"
#include "realm/login/logins.hpp"
#include "realm/login/missing_rules.hpp"
#include "realm/login/orphans.hpp"
#include "realm/login/playing.hpp"
#include "realm/login/rent.hpp"
#include "session/player_name.hpp"

// How players come into the world.
namespace mudlark::realm {
namespace {

/// Where a session is while its character is read from the disk. If that fails, a line leaves.
class Loading : public Mode {
 public:
  Loading(Session& session, Host& host) : session_(session), host_(host) {}

  void on_line(std::string_view) override { host_.leave(session_, {}); }
  Prompt prompt() const override {
    return {
        {style::plain, "Your character could not be loaded. Please tell the staff. Press Enter: "}};
  }

 private:
  Session& session_;
  Host& host_;
};

}  // namespace

const Character* Logins::body_of(const std::string& account) const {
  for (const PlayerSummary& own : players_.of_account(account)) {
    if (const Character* body = world_.player_named(own.name)) return body;
  }
  return nullptr;
}

void Logins::arrive(Session& session, const Identity& who) {
  if (const Character* body = body_of(who.name)) return reconnect(session, *body);
  const std::vector<PlayerSummary> own = players_.of_account(who.name);
  if (own.empty()) return play(session, who.name);
  if (own.size() == 1 || who.is_resuming) return play(session, own.front().name);
  if (std::ranges::count(own, who.character, &PlayerSummary::name) > 0)
    return play(session, who.character);
  ask_which_character(*this, session);
}

void Logins::play(Session& session, const std::string& name) {
  const auto known = players_.summary(name);
  const auto rank = static_cast<Rank>(
      std::min<int>(session.standing->authority.rank, ordinal(Rank::implementor)));
  const int level =
      known ? std::min(known->level,
                       known->rank == Rank::mortal ? world_.levels().last_mortal() : max_level)
            : 0;
  if (std::max(level, world_.levels().of(rank)) < min_level_admitted) {
    session.send_line("The staff have closed the realm for a while. Please try again later.");
    return host_.leave(session, {});
  }
  if (!known) return session.push<Creation>(*this, session, name);
  session.push<Loading>(session, host_);
  players_.fetch(name, session, [this, &session](const auto& stored) {
    session.pop();
    load(session, stored.value());
  });
}

std::optional<std::string> Logins::why_not_create(Session& session, const std::string& name) const {
  const int most = session.hub().limits.characters_per_account;
  if (const auto problem = player_name_problem(name)) return std::string(*problem);
  if (auto why = host_.why_not_name(name, session.account)) return why;
  if (players_.summary(name)) return "There is a character of that name already.";
  if (std::ssize(players_.of_account(session.account)) >= most)
    return fmt::format("An account may have at most {}.", counted(most, "character"));
  if (!session.standing->may_speak() && name != session.account)
    return "You cannot take a new name while you are muted or frozen.";
  return std::nullopt;
}

void Logins::create_character(Session& session, const NewCharacter& beginning) {
  // Someone else may have taken the name while the questions were being answered.
  if (const auto why = why_not_create(session, beginning.name)) {
    session.send_line(*why);
    return host_.leave(session, {});
  }
  const Character& player = world_.create_player();
  edit(player)->own_name = beginning.name;
  edit_player(player)->account = session.account;
  edit(player)->sex = beginning.sex;
  edit_player(player)->number = players_.next_player_number();
  edit_player(player)->character_class = beginning.character_class.id;
  if (beginning.race) edit_player(player)->race = beginning.race->id;
  edit_player(player)->born = world_.now();
  edit_player(player)->last_seen = world_.now();
  start_life(player);
  set_level(player, beginning.level);
  restore_fully(player);
  edit(player)->gold = world_.lib().settings.newcomer_gold;
  std::vector<Vnum> kit = world_.lib().settings.newcomer_kit;
  std::ranges::copy(beginning.character_class.kit, std::back_inserter(kit));
  if (const Race* race = player.race()) std::ranges::copy(race->kit, std::back_inserter(kit));
  for (const Vnum vnum : kit) {
    if (const ObjectRecord* record = world_.lib().objects.find(vnum))
      world_.move(world_.create_object(*record), player);
  }
  trail_.skip();
  take_control(session, player);
  const Landmark first = session.standing->is_frozen ? Landmark::frozen : Landmark::newcomer;
  appear(player, beginning.room ? *beginning.room : *world_.landmark(first));
}

void Logins::take_control(Session& session, const Character& player) {
  edit(player)->link = session.id;
  edit_player(player)->last_address = session.client().address();
  edit_player(player)->idle_hours = 0;
  edit_player(player)->standing = session.standing;
  crown_owner(player);
  session.client().chosen = player.player->display;
  session.lag_until(player.lagged_until);
  session.push<Playing>(interpreter_, session, player);
  report_commands(interpreter_.commands, player);
}

/// An owner has one character of the top level, as in CircleMUD. Their others may be mortals.
void Logins::crown_owner(const Character& player) {
  if (player.standing().role != StaffRole::owner || player.rank() == Rank::implementor) return;
  if (std::ranges::count(players_.of_account(player.player->account), Rank::implementor,
                         &PlayerSummary::rank) == 0)
    set_level(player, world_.levels().top());
}

void Logins::follow_standing(const Standing& before, const Standing& now) {
  const Character* player = body_of(now.account);
  if (!player) return;
  if (now.role != before.role) {
    crown_owner(*player);
    report_commands(interpreter_.commands, *player);
  }
  const Room* cell = world_.landmark(Landmark::frozen);
  const Room& start = *world_.landmark(Landmark::start);
  if (before.is_frozen && !now.is_frozen && player->room == cell && cell != &start)
    transport(world_, *player, start, "$n is let out.", "$n arrives, dripping.");
}

const Room& Logins::entrance_for(const Character& player) const {
  const Room* cell = world_.landmark(Landmark::frozen);
  if (player.standing().is_frozen) return *cell;
  for (const Vnum vnum : {player.player->load_room, player.player->away_from}) {
    const Room* room = world_.room(vnum);
    // Someone who was thawed while away must not wake in a room with no exits.
    if (room && (room != cell || player.is_staff()) &&
        world_.events.may_enter.allows({player, *room}))
      return *room;
  }
  return *world_.landmark(Landmark::start);
}

void Logins::reconnect(Session& session, const Character& player) {
  take_control(session, player);
  return_from_void(world_, player);
  Act(player)
      .to_actor("You pick up where you left off.")
      .only_if_seen()
      .cue("has reconnected.")
      .to_room("$n stirs, and is with us again.");
  if (player.position == Position::sleeping) {
    player.tell("You are asleep. Type 'wake'.");
  } else {
    show_room(world_, player, LookKind::deliberate);
  }
  catch_up(player);
}

void Logins::load(Session& session, const StoredCharacter& stored) {
  trail_.record();
  const Character& player = restore_character(world_, stored);
  const Duration away = world_.now() - std::exchange(edit_player(player)->last_seen, world_.now());
  update_position(player);
  trail_.skip();
  take_control(session, player);
  charge_rent(world_, player, std::max(away, 0ms));
  trail_.record("rent");
  if (player.is_staff() && player.has(PlayerFlag::starts_invisible))
    edit_player(player)->invisibility = player.level;
  if (away >= 1h && !player.has(AffectFlag::poison)) restore_fully(player);

  const Room& room = entrance_for(player);
  edit_player(player)->away_from = no_vnum;
  appear(player, room);
  catch_up(player);
}

void Logins::appear(const Character& player, const Room& room) {
  world_.move(player, room);
  restore_possessions(world_, player);
  trail_.skip();
  const std::string_view news = world_.text(player.is_staff() ? "imotd" : "motd");
  player.send(Text().line().add(banner_text(news)).line());
  Act(player).only_if_seen().to_room("$n has entered the game.");
  notify_staff(world_, std::max(world_.levels().of(Rank::immortal), player.player->invisibility),
               player.name() + " has entered the realm");
  show_room(world_, player, LookKind::deliberate);
  world_.events.did_log_in.announce({player});
}

void Logins::catch_up(const Character& player) {
  report_orphans(world_, floors_, player);
  report_missing_rules(player);
  resume_draft(world_, player);
  if (player.id) world_.events.did_catch_up.announce({player});
}

}  // namespace mudlark::realm
