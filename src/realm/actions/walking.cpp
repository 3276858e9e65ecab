#include "realm/actions/walking.hpp"

#include <algorithm>
#include <array>

#include "realm/actions/looking.hpp"
#include "realm/combat/death.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

constexpr int max_in_a_tunnel = 2;

int step_cost(const Character& walker, const Room& to) {
  constexpr std::array<int, sector_names.size()> costs{1, 1, 2, 3, 4, 6, 4, 1, 1, 5};
  if (walker.is_mob() || walker.is_staff()) return 0;
  if (walker.steed()) return 1;
  return (costs.at(ordinal(walker.room->record->sector)) + costs.at(ordinal(to.record->sector))) /
         2;
}

/// What can be worn does nothing until it is.
bool is_in_use(const Object& item) {
  return item.slot || (item.record->wear.bits() &
                       ~Flags{WearFlag::take, WearFlag::hold, WearFlag::wield}.bits()) == 0;
}

bool can_cross_water(const Character& walker) {
  if (walker.is_staff() ||
      walker.affect_flags().has_any({AffectFlag::waterwalk, AffectFlag::flying}))
    return true;
  return std::ranges::any_of(walker.belongings(), [](const Object* item) {
    return item->is(ItemType::boat) && is_in_use(*item);
  });
}

bool has_gift(const Character& walker, AffectFlag gift) {
  return walker.is_staff() || walker.has(gift) ||
         std::ranges::any_of(walker.belongings(), [&](const Object* item) {
           return item->record->affects.has(gift) && is_in_use(*item);
         });
}

/// Why the air or the water, here or there, cannot be crossed; empty if it can.
std::string_view natural_obstacle(const Realm& realm, const Character& walker, const Room& to) {
  const auto crosses = [&](Sector sector) {
    return walker.room->record->sector == sector || to.record->sector == sector;
  };
  const Character* steed = walker.steed();
  if (crosses(Sector::deep_water) && !can_cross_water(steed ? *steed : walker)) {
    return steed ? "Your mount will not go into deep water."
                 : "The water is too deep without a boat.";
  }
  if (!realm.is_tba()) return {};
  if (crosses(Sector::air) && !has_gift(walker, AffectFlag::flying))
    return "You would have to fly.";
  if (crosses(Sector::underwater) && walker.player &&
      !has_gift(walker, AffectFlag::water_breathing)) {
    return "You would have to breathe water.";
  }
  return {};
}

/// Why the step cannot be taken; empty if it can.
std::string obstacle(Realm& realm, const Character& walker, const Exit* exit) {
  if (!exit || !exit->to || (exit->hidden && exit->closed)) return "You cannot go that way.";
  if (exit->closed) return fmt::format("The {} is closed.", exit->door_name());
  if (const Character* master = walker.master(); master && master->room == walker.room) {
    return "You cannot bear to leave your master.";
  }
  if (walker.rider() && !walker.opponent) return "You go where your rider goes.";
  const Character* steed = walker.steed();
  if (steed && steed->position != Position::standing) return "Your mount is in no state to go on.";
  const Room& to = *exit->to;
  if (to.zone != walker.room->zone && !is_open_to(*to.zone, walker)) {
    return walker.is_staff() ? "That zone is closed to staff."
                             : "That way is not open to travellers yet.";
  }
  if (const std::string_view why = natural_obstacle(realm, walker, to); !why.empty())
    return std::string(why);
  if (walker.moves < step_cost(walker, to) && step_cost(walker, to) > 0)
    return "You are too tired to take another step.";
  if (!realm.houses.admits(to, walker)) return "That is somebody's home, and you are not invited.";
  if (to.has(RoomFlag::god_room) && walker.rank() < level::greater_god) {
    return "That place is not for the likes of you.";
  }
  if (to.has(RoomFlag::tunnel) &&
      to.people.count([](const Character& other) { return !other.is_mob(); }) >= max_in_a_tunnel) {
    return "It is too cramped for another person in there.";
  }
  return {};
}

bool is_barred(Realm& realm, const Character& walker, Direction direction) {
  for (const Character& guard : walker.room->people) {
    for (const auto& behaviour : realm.setting->behaviours.of(guard)) {
      if (&guard == &walker || !behaviour->bars(realm, guard, walker, direction)) continue;
      Scene(guard)
          .at(walker)
          .to_target("$n steps into your path.")
          .to_room("$n steps into $N's path.");
      return true;
    }
  }
  return false;
}

std::string coming_from(Direction direction) {
  const Direction from = opposite(direction);
  if (from == Direction::up || from == Direction::down) return whereabouts(from);
  return fmt::format("the {}", name_of(from));
}

void greet(Realm& realm, Character& arrival) {
  if (!arrival.player) return;
  for (const Character& host : arrival.room->people) {
    for (const auto& behaviour : realm.setting->behaviours.of(host))
      behaviour->greet(host, arrival);
  }
}

/// Scripts have their say first, since some of them make the way passable.
bool may_set_out(Realm& realm, Character& walker, Direction direction) {
  if (walker.room->beyond(direction) && !trigger::allows_leaving(realm, walker, direction))
    return false;
  const Exit* exit = walker.room->exit(direction);
  if (const std::string refusal = obstacle(realm, walker, exit); !refusal.empty()) {
    walker.tell("{}", refusal);
    return false;
  }
  return !is_barred(realm, walker, direction);
}

void carry(Realm& realm, Character& walker, Character* steed, Room& to) {
  realm.world.move(walker, to);
  if (!steed || !steed->id) return;
  realm.world.move(*steed, to);
  walker.mount = steed->id;
}

void warn_of_zone(const Character& walker, const Room& from) {
  const Zone* zone = walker.room->zone;
  if (zone != from.zone && walker.level < zone->record->min_level) {
    walker.tell(style::notice, "This country is meant for those of level {} and up.",
                zone->record->min_level);
  }
}

void lead_followers(Realm& realm, Character& leader, const Room& from, Direction direction) {
  for (Character& follower : leader.followers.reversed()) {
    if (follower.room != &from || follower.position != Position::standing || leader.room == &from)
      continue;
    Scene(follower).at(leader).to_actor("You follow $N.");
    walk(realm, follower, direction);
  }
}

}  // namespace

bool is_open_to(const Zone& zone, const Character& visitor) {
  if (!visitor.is_staff()) return !zone.has(ZoneFlag::closed);
  return !zone.has(ZoneFlag::no_immortals) || visitor.level >= level::greater_god;
}

bool walk(Realm& realm, Character& walker, Direction direction) {
  if (!may_set_out(realm, walker, direction)) return false;
  Room& from = *walker.room;
  Room& to = *from.beyond(direction);
  const bool noticed = !walker.has(AffectFlag::sneak);
  walker.moves -= step_cost(walker, to);
  Character* steed = walker.steed();
  Scene scene(walker);
  scene.only_if_seen();
  if (steed) scene.at(*steed);
  if (noticed)
    scene.saying(name_of(direction)).to_room(steed ? "$n rides $T on $N." : "$n leaves $T.");
  carry(realm, walker, steed, to);
  const bool admitted = trigger::allows_entry(realm, walker) &&
                        trigger::room_admits(realm, walker, opposite(direction));
  if (!walker.id) return false;
  if (walker.room != &to) {  // A script has sent them on.
    show_room(realm, walker, Glance::in_passing);
    return false;
  }
  if (!admitted) {
    carry(realm, walker, steed, from);
    return false;
  }
  if (noticed)
    scene.saying(coming_from(direction))
        .to_room(steed ? "$n rides in from $T on $N." : "$n arrives from $T.");
  show_room(realm, walker, Glance::in_passing);
  if (to.has(RoomFlag::death) && !walker.is_staff()) {
    perish(realm, walker);
    if (steed && steed->id) perish(realm, *steed);
    return true;
  }
  warn_of_zone(walker, from);
  greet(realm, walker);
  if (!trigger::welcomes(realm, walker, opposite(direction)) && walker.room == &to) {
    carry(realm, walker, steed, from);
    show_room(realm, walker, Glance::in_passing);
    return false;
  }
  lead_followers(realm, walker, from, direction);
  return true;
}

void transport(Realm& realm, Character& traveller, Room& to, std::string_view leaving,
               std::string_view arriving) {
  Scene(traveller).only_if_seen().to_room(leaving);
  realm.world.move(traveller, to);
  if (traveller.player) traveller.player->away_from = no_vnum;
  Scene(traveller).only_if_seen().to_room(arriving);
  show_room(realm, traveller, Glance::in_passing);
}

}  // namespace mudlark::realm
