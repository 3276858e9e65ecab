#include "realm/actions/walking.hpp"

#include <algorithm>
#include <array>

#include "realm/actions/looking.hpp"
#include "realm/combat/death.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

constexpr int most_in_a_tunnel = 2;

int step_cost(const Character& walker, const Room& to) {
  constexpr std::array<int, sector_names.size()> costs{1, 1, 2, 3, 4, 6, 4, 1, 1, 5};
  if (walker.is_mob() || walker.is_staff()) return 0;
  if (walker.steed()) return 1;
  return (costs.at(ordinal(walker.room->record->sector)) + costs.at(ordinal(to.record->sector))) /
         2;
}

bool can_cross_water(const Character& walker) {
  if (walker.is_staff() || walker.has(AffectFlag::waterwalk)) return true;
  return std::ranges::any_of(walker.belongings(), [](const Object* item) {
    const bool wearable = (item->record->wear.bits() &
                           ~Flags{WearFlag::take, WearFlag::hold, WearFlag::wield}.bits()) != 0;
    return item->is(ItemType::boat) && (item->slot || !wearable);
  });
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
  if (to.zone != walker.room->zone && to.zone->record->flags.has(ZoneFlag::closed) &&
      !walker.is_staff())
    return "That way is not open to travellers yet.";
  const bool afloat =
      walker.room->record->sector == Sector::deep_water || to.record->sector == Sector::deep_water;
  if (afloat && steed && !can_cross_water(*steed)) return "Your mount will not go into deep water.";
  if (afloat && !steed && !can_cross_water(walker)) return "The water is too deep without a boat.";
  if (walker.moves < step_cost(walker, to) && step_cost(walker, to) > 0)
    return "You are too tired to take another step.";
  if (!realm.houses.admits(to, walker)) return "That is somebody's home, and you are not invited.";
  if (to.has(RoomFlag::god_room) && walker.rank() < level::greater_god) {
    return "That place is not for the likes of you.";
  }
  if (to.has(RoomFlag::tunnel) &&
      to.people.count([](const Character& other) { return !other.is_mob(); }) >= most_in_a_tunnel) {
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

}  // namespace

bool walk(Realm& realm, Character& walker, Direction direction) {
  Room& from = *walker.room;
  const Exit* exit = from.exit(direction);
  if (const std::string refusal = obstacle(realm, walker, exit); !refusal.empty()) {
    walker.tell("{}", refusal);
    return false;
  }
  if (is_barred(realm, walker, direction)) return false;

  Room& to = *exit->to;
  const bool noticed = !walker.has(AffectFlag::sneak);
  walker.moves -= step_cost(walker, to);
  Character* steed = walker.steed();
  Scene scene(walker);
  scene.only_if_seen();
  if (steed) scene.at(*steed);
  if (noticed)
    scene.saying(name_of(direction)).to_room(steed ? "$n rides $T on $N." : "$n leaves $T.");
  realm.world.move(walker, to);
  if (steed) {
    realm.world.move(*steed, to);
    walker.mount = steed->id;
  }
  if (noticed)
    scene.saying(coming_from(direction))
        .to_room(steed ? "$n rides in from $T on $N." : "$n arrives from $T.");
  show_room(realm, walker, Glance::in_passing);
  if (to.has(RoomFlag::death) && !walker.is_staff()) {
    perish(realm, walker);
    if (steed) perish(realm, *steed);
    return true;
  }
  greet(realm, walker);

  for (Character& follower : walker.followers.reversed()) {
    if (follower.room != &from || follower.position != Position::standing || &from == &to) continue;
    Scene(follower).at(walker).to_actor("You follow $N.");
    walk(realm, follower, direction);
  }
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
