#include "realm/life/departure.hpp"

#include <algorithm>

#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/letters.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

constexpr Coins rent_for_a_room = 100;

void shed_unrentable(Realm& realm, Character& player, Object& item) {
  if (item.is_corpse()) {
    player.tell("You set down {}.", item.name());
    return leave_on_floor(realm, item, *player.room);
  }
  for (Object& inner : item.contents.snapshot()) shed_unrentable(realm, player, inner);
  if (is_rentable(item)) return;
  player.tell("{} cannot go with you.", item.name());
  spill(realm, item);
}

void add_rent(const Object& item, Rent& rent) {
  if (is_rentable(item)) {
    rent.per_day += item.record->rent;
    ++rent.items;
  }
  for (const Object& inner : item.contents) add_rent(inner, rent);
}

Vnum return_room(const Realm& realm, const Character& player, Leaving how) {
  const Vnum here =
      player.player->away_from == no_vnum ? player.room->vnum() : player.player->away_from;
  if (how != Leaving::quit || realm.is_tba() || realm.houses.at(*player.room)) return here;
  // Someone who has not finished their first steps takes them up again.
  const Room* first = realm.world.landmark(Landmark::newcomer);
  const Room* start = realm.world.landmark(Landmark::start);
  if (player.room->zone == first->zone && first->zone != start->zone) return here;
  return realm.world.landmark(player.is_staff() ? Landmark::staff : Landmark::start)->vnum();
}

void remove_from_world(Realm& realm, Character& player, std::string_view next_game = {}) {
  Session* session = player.session();
  if (Character* puppet = player.player->puppet.get()) puppet->link = {};
  realm.world.destroy(player);
  if (session) realm.host.leave(*session, next_game);
}

}  // namespace

bool is_rentable(const Object& item) {
  return !item.flags.has(ItemFlag::no_rent) && !item.is(ItemType::key) && item.record->rent >= 0 &&
         !item.is_corpse();
}

Rent rent_for(const Character& player) {
  Rent rent{.per_day = rent_for_a_room};
  for (const Object* item : player.belongings()) add_rent(*item, rent);
  return rent;
}

void depart(Realm& realm, Character& player, Leaving how) {
  Scene(player).only_if_seen().to_room("$n has left the game.");
  trigger::answer_overheard(realm);  // While there is still someone for scripts to speak of.
  if (!player.id) return;
  const bool paid = realm.rules().paid_rent && !player.is_staff();
  if (paid && how == Leaving::quit && !realm.houses.at(*player.room)) {
    for (Object* item : player.belongings()) leave_on_floor(realm, *item, *player.room);
  }
  for (Object* item : player.belongings()) shed_unrentable(realm, player, *item);
  if (paid && (how == Leaving::rented || how == Leaving::idled)) {
    player.player->rent_per_day = rent_for(player).per_day * (how == Leaving::idled ? 2 : 1);
  }
  part_company(player);
  player.player->away_from = return_room(realm, player, how);
  realm.archive.save(player);

  if (player.player->draft) player.tell("What you were writing is kept until you come back.");
  player.tell("{} Everything is saved. Goodbye for now.",
              how == Leaving::idled ? "You have been idle for an hour." : "You take your leave.");
  realm.notify_staff(std::max(level::immortal, player.player->invisibility),
                     player.name() + " has left the realm");
  remove_from_world(realm, player);
}

void take_portal(Realm& realm, Character& player, std::string_view game) {
  part_company(player);
  player.player->away_from = player.room->vnum();
  realm.archive.save(player);
  Scene(player)
      .to_actor("You step through, and leave this world to look after your things.")
      .only_if_seen()
      .to_room("$n steps through, and is gone.");
  remove_from_world(realm, player, game);
}

void erase_player(Realm& realm, Character& player) {
  const std::int64_t number = player.player->number;
  Pigeonhole::mailbox(realm.hub.ledger, number).clear();
  for (auto [vnum, house] : std::map(realm.houses.all())) {
    if (house.owner == number) {
      realm.houses.erase(vnum);
    } else if (house.guests.erase(number) > 0) {
      realm.houses.save(house);
    }
  }
  part_company(player);
  realm.archive.erase(player);
  realm.notify_staff(level::immortal, player.name() + " has deleted their character");
  remove_from_world(realm, player);
}

void spirit_away(Realm& realm, Character& player) {
  Room* haven = realm.world.landmark(Landmark::idle);
  if (!haven || player.player->away_from != no_vnum) return;
  Scene(player)
      .to_actor("You drift out of the world. Type anything to come back.")
      .only_if_seen()
      .to_room("$n fades from the world.");
  player.player->away_from = player.room->vnum();
  realm.world.move(player, *haven);
}

void bring_back(Realm& realm, Character& player) {
  player.player->idle_hours = 0;
  if (player.player->away_from == no_vnum) return;
  Room* room = realm.world.room(std::exchange(player.player->away_from, no_vnum));
  realm.world.move(player, room ? *room : *realm.world.landmark(Landmark::start));
  Scene(player).only_if_seen().to_room("$n is back among the living.");
}

}  // namespace mudlark::realm
