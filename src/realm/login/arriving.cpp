#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/composing.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/login/client_reports.hpp"
#include "realm/login/creation.hpp"
#include "realm/login/logins.hpp"
#include "realm/login/orphans.hpp"
#include "realm/login/playing.hpp"
#include "realm/login/rent.hpp"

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

void Logins::arrive(Session& session, const Identity& who) {
  if (const Character* body = world_.player_named(who.name)) return reconnect(session, *body, who);
  const auto known = players_.summary(who.name);
  if (!who.staff && (known ? known->level : 0) < min_level_admitted) {
    session.send_line("The staff have closed the realm for a while. Please try again later.");
    return host_.leave(session, {});
  }
  if (!known) return session.push<Creation>(*this, session, who);
  session.push<Loading>(session, host_);
  players_.fetch(who.name, session, [this, &session, who](const auto& stored) {
    session.pop();
    load(session, stored.value(), who);
  });
}

void Logins::create_character(Session& session, const Identity& who,
                              const NewCharacter& beginning) {
  const Character& player = world_.create_player();
  edit(player)->own_name = who.name;
  edit(player)->sex = beginning.sex;
  edit_player(player)->number = players_.next_player_number();
  edit_player(player)->character_class = beginning.character_class;
  edit_player(player)->born = world_.now();
  edit_player(player)->last_seen = world_.now();
  start_life(player, world_.dice);
  set_level(player, beginning.level, world_.dice);
  restore_fully(player);
  edit(player)->gold = world_.lib().settings.newcomer_gold;
  for (const Vnum vnum : world_.lib().settings.newcomer_kit) {
    if (const ObjectRecord* record = world_.lib().objects.find(vnum))
      world_.move(world_.create_object(*record), player);
  }
  take_control(session, player, who);
  appear(player, beginning.room ? *beginning.room : *world_.landmark(Landmark::newcomer));
}

void Logins::take_control(Session& session, const Character& player, const Identity& who) {
  edit(player)->link = session.id;
  edit_player(player)->last_address = session.client().address();
  edit_player(player)->idle_hours = 0;
  if (who.staff && player.level < level::implementor)
    set_level(player, level::implementor, world_.dice);
  session.client().chosen = player.player->display;
  session.lag_until(player.lagged_until);
  session.push<Playing>(interpreter_, session, player);
  report_commands(interpreter_.commands, player);
}

void Logins::reconnect(Session& session, const Character& player, const Identity& who) {
  take_control(session, player, who);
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

void Logins::load(Session& session, const StoredCharacter& stored, const Identity& who) {
  const Character& player = restore_character(world_, stored);
  const Duration away = world_.now() - std::exchange(edit_player(player)->last_seen, world_.now());
  update_position(player);
  take_control(session, player, who);
  charge_rent(world_, player, std::max(away, 0ms));
  if (away >= 1h && !player.has(AffectFlag::poison)) restore_fully(player);

  const Room* room = world_.room(std::exchange(edit_player(player)->away_from, no_vnum));
  if (!room || !world_.events.may_enter.allows({player, *room}))
    room = world_.landmark(Landmark::start);
  if (player.has(PlayerFlag::frozen)) room = world_.landmark(Landmark::frozen);
  appear(player, *room);
  catch_up(player);
}

void Logins::appear(const Character& player, const Room& room) {
  world_.move(player, room);
  restore_possessions(world_, player);
  const std::string_view news = world_.text(player.is_staff() ? "imotd" : "motd");
  player.send(Text().line().add(banner_text(news)).line());
  Act(player).only_if_seen().to_room("$n has entered the game.");
  notify_staff(world_, std::max(level::immortal, player.player->invisibility),
               player.name() + " has entered the realm");
  show_room(world_, player, LookKind::deliberate);
  world_.events.did_log_in.announce({player});
}

void Logins::catch_up(const Character& player) {
  report_orphans(world_, floors_, player);
  resume_draft(world_, player);
}

}  // namespace mudlark::realm
