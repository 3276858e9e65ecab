#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/idling.hpp"
#include "realm/login/logins.hpp"
#include "realm/login/rent.hpp"

// How players leave the world. Their pets and mounts go with them.
namespace mudlark::realm {
namespace {

std::string idle_notice(const Character& player) {
  const Duration idle = player.player->idle_hours * game_hour;
  std::string length = idle < 1h ? counted(idle / 1min, "minute") : counted(idle / 1h, "hour");
  if (idle / 1h == 1) length = "an hour";
  return fmt::format("You have been idle for {}.", length);
}

Vnum return_room(const World& world, const Character& player, Leaving how) {
  const Vnum here =
      player.player->away_from == no_vnum ? player.room->vnum() : player.player->away_from;
  const bool is_at_home = !world.events.may_sweep.allows({*player.room});
  if (how != Leaving::quit || world.play().returns_where_quit || is_at_home) return here;
  // Someone who has not finished their first steps takes them up again.
  const Room* first = world.landmark(Landmark::newcomer);
  const Room* start = world.landmark(Landmark::start);
  if (player.room->zone == first->zone && first->zone != start->zone) return here;
  return world.landmark(player.is_staff() ? Landmark::staff : Landmark::start)->vnum();
}

}  // namespace

void Logins::depart(const Character& player, Leaving how, const std::string& next_character) {
  Act(player).only_if_seen().to_room("$n has left the game.");
  world_.events.is_logging_out.announce({player});
  if (!player.id) return;
  const bool drops_all = how == Leaving::quit && would_drop_on_quitting(world_, player);
  std::vector<const Character*> carriers = pets_of(player);
  carriers.push_back(&player);
  for (const Character* carrier : carriers) {
    if (drops_all) {
      for (const Object* item : carrier->belongings())
        leave_on_floor(world_, *item, *carrier->room);
    }
    shed_unrentable(world_, *carrier);
  }
  if (world_.rules().paid_rent && !player.is_staff() &&
      (how == Leaving::rented || how == Leaving::idled))
    edit_player(player)->rent_per_day = rent_for(player).per_day * (how == Leaving::idled ? 2 : 1);

  if (player.player->draft) player.tell("What you were writing is kept until you come back.");
  notify_staff(world_, std::max(world_.levels().of(Rank::immortal), player.player->invisibility),
               player.name() + " has left the realm");
  player.tell("{} Everything is saved. Goodbye for now.",
              how == Leaving::idled ? idle_notice(player) : "You take your leave.");
  players_.put(pack(player, return_room(world_, player, how)));
  Session* session = remove(player);
  if (!session) return;
  if (next_character.empty()) return host_.leave(*session, {});
  session->unwind();
  play(*session, next_character);
}

void Logins::evict(const Character& player) {
  Act(player).only_if_seen().to_room("$n has left the game.");
  players_.put(pack(player, return_room(world_, player, Leaving::stored)));
  remove(player);
}

void Logins::take_portal(const Character& player, std::string_view game) {
  Act(player)
      .to_actor("You step through, and leave this world to look after your things.")
      .only_if_seen()
      .to_room("$n steps through, and is gone.");
  players_.put(pack(player, player.room->vnum()));
  if (Session* session = remove(player)) host_.leave(*session, game);
}

void Logins::erase_player(const Character& player) {
  deleted_.add(pack(player, return_room(world_, player, Leaving::stored)));
  players_.erase(player.name());
  notify_staff(world_, Rank::immortal, player.name() + " has deleted their character");
  if (Session* session = remove(player)) host_.leave(*session, {});
}

StoredCharacter Logins::pack(const Character& player, Vnum room) {
  trail_.record("leaving");
  edit_player(player)->away_from = room;
  return to_stored(player);
}

Session* Logins::remove(const Character& player) {
  Session* session = player.session();
  for (const Character* pet : pets_of(player)) {  // They are in the record now.
    Act(*pet).only_if_seen().to_room("$n goes off to wait for $s owner.");
    world_.destroy(*pet);
  }
  if (const Character* mob = player.player->switched_into.get()) edit(*mob)->link = {};
  disband(player);
  world_.destroy(player);
  return session;
}

void Logins::watch_for_idlers() {
  world_.events.did_live_hour.listen([this](const event::Someone& hour) {
    const Character& player = hour.actor;
    const Rules& rules = world_.rules();
    if (player.level >= rules.idle_exempt_level && player.link) return;
    const int idle = ++edit_player(player)->idle_hours;
    if (idle > rules.idle_logout_hours) {
      depart(player, Leaving::idled);
    } else if (idle > rules.idle_void_hours) {
      move_to_void(world_, player);
    }
  });
}

}  // namespace mudlark::realm
