#include "realm/life/arrival.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/composing.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/naming.hpp"
#include "realm/life/creation.hpp"
#include "realm/life/departure.hpp"
#include "realm/life/orphans.hpp"
#include "realm/life/playing.hpp"
#include "realm/life/reports.hpp"
#include "realm/rules/growth.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/letters.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

void take_control(Realm& realm, Session& session, Character& player, const Identity& who) {
  player.link = session.id;
  player.player->last_address = session.client().address();
  player.player->idle_hours = 0;
  player.changed();
  if (who.staff && player.level < level::implementor)
    set_level(player, level::implementor, realm.dice);
  session.client().chosen = player.player->display;
  session.lag_until(player.lagged_until);
  session.push<Playing>(realm, session, player);
  report_commands(realm, player);
}

void appear(Realm& realm, Character& player, Room& room) {
  realm.world.move(player, room);
  const std::string_view news = realm.setting->text(player.is_staff() ? "imotd" : "motd");
  player.send(Text().line().add(banner_text(news)).line());
  Scene(player).only_if_seen().to_room("$n has entered the game.");
  realm.notify_staff(std::max(level::immortal, player.player->invisibility),
                     player.name() + " has entered the realm");
  show_room(realm, player, Glance::deliberate);
  if (!Pigeonhole::mailbox(realm.hub.ledger, player.player->number).letters().empty()) {
    player.tell(style::notice, "There is mail for you at the post office. Type 'receive' there.");
  }
  for (const Character& host : room.people) {
    for (const auto& behaviour : realm.setting->behaviours.of(host)) behaviour->greet(host, player);
  }
  trigger::login(realm, player);
}

void charge_rent(Realm& realm, Character& player, Duration away) {
  const Coins bill = std::exchange(player.player->rent_per_day, 0) * (away / 1min) / (24h / 1min);
  if (bill == 0) return;
  if (bill > player.gold + player.player->bank) {
    for (Object* item : player.belongings()) realm.world.destroy(*item);
    return player.tell(style::harm,
                       "Your rent came to {}. You could not pay, so your things were sold.",
                       counted(bill, "coin"));
  }
  const Coins from_purse = std::min(bill, player.gold);
  player.gold -= from_purse;
  player.player->bank -= bill - from_purse;
  player.tell("You pay {} in rent.", counted(bill, "coin"));
}

void return_to_world(Realm& realm, Session& session, Character& player, const Identity& who) {
  const Duration away = realm.now() - std::exchange(player.player->last_seen, realm.now());
  take_control(realm, session, player, who);
  charge_rent(realm, player, std::max(away, 0ms));
  if (away >= 1h && !player.has(AffectFlag::poison)) restore_fully(player);

  Room* room = realm.world.room(std::exchange(player.player->away_from, no_vnum));
  if (!room || !realm.houses.admits(*room, player)) room = realm.world.landmark(Landmark::start);
  if (player.is_marked(Mark::frozen)) room = realm.world.landmark(Landmark::frozen);
  appear(realm, player, *room);
}

void reconnect(Realm& realm, Session& session, Character& player, const Identity& who) {
  take_control(realm, session, player, who);
  bring_back(realm, player);
  Scene(player)
      .to_actor("You pick up where you left off.")
      .only_if_seen()
      .to_room("$n stirs, and is with us again.");
  if (player.position == Position::sleeping) return player.tell("You are asleep. Type 'wake'.");
  show_room(realm, player, Glance::deliberate);
}

void catch_up_on_return(Realm& realm, Character& player) {
  report_orphans(realm, player);
  resume_draft(realm, player);
}

}  // namespace

void arrive(Realm& realm, Session& session, const Identity& who) {
  if (Character* body = player_named(realm, who.name)) {
    reconnect(realm, session, *body, who);
    return catch_up_on_return(realm, *body);
  }
  if (realm.min_level_admitted > 0 && !who.staff) {
    const auto stored = realm.archive.summary(who.name);
    if ((stored ? stored->level : 0) < realm.min_level_admitted) {
      session.send_line("The staff have closed the realm for a while. Please try again later.");
      return realm.host.leave(session, {});
    }
  }
  if (Character* stored = realm.archive.load(who.name)) {
    return_to_world(realm, session, *stored, who);
    return catch_up_on_return(realm, *stored);
  }
  session.push<Creation>(realm, session, who);
}

void create_character(Realm& realm, Session& session, const Identity& who,
                      const Beginning& beginning) {
  World& world = realm.world;
  Character& player = world.create_player({.number = realm.archive.next_player_number(),
                                           .character_class = beginning.character_class,
                                           .born = realm.now(),
                                           .last_seen = realm.now()});
  player.own_name = who.name;
  player.sex = beginning.sex;
  start_life(player, realm.dice);
  set_level(player, beginning.level, realm.dice);
  restore_fully(player);
  player.gold = realm.lib().settings.newcomer_gold;
  for (const Vnum vnum : realm.lib().settings.newcomer_kit) {
    if (const ObjectRecord* record = realm.lib().objects.find(vnum))
      world.move(world.create_object(*record), player);
  }
  take_control(realm, session, player, who);
  appear(realm, player, beginning.room ? *beginning.room : *world.landmark(Landmark::newcomer));
}

}  // namespace mudlark::realm
