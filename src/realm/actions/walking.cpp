#include "realm/actions/walking.hpp"

#include <algorithm>
#include <array>

#include "realm/actions/act.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/offers.hpp"
#include "realm/actions/respawn.hpp"
#include "realm/actions/still.hpp"

namespace mudlark::realm {
namespace {

int step_cost(const Character& walker, const Room& to) {
  const auto& sectors = walker.ruleset().sectors;
  if (walker.is_mob() || walker.is_staff()) return 0;
  if (walker.riding()) return 1;
  return (sectors[walker.room->record->sector].moves + sectors[to.record->sector].moves) / 2;
}

/// What can be worn does nothing until it is.
bool is_in_use(const Object& item) {
  return item.slot ||
         item.record->wear.without({WearFlag::take, WearFlag::hold, WearFlag::wield}).empty();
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
std::string_view natural_obstacle(const World& world, const Character& walker, const Room& to) {
  const auto crosses = [&](Sector sector) {
    return walker.room->terrain() == sector || to.terrain() == sector;
  };
  const Character* riding = walker.riding();
  if (crosses(Sector::deep_water) && !can_cross_water(riding ? *riding : walker)) {
    return riding ? "Your mount will not go into deep water."
                  : "The water is too deep without a boat.";
  }
  if (!world.play().air_and_depths_bar_the_way) return {};
  if (crosses(Sector::air) && !has_gift(walker, AffectFlag::flying))
    return "You would have to fly.";
  if (crosses(Sector::underwater) && walker.player &&
      !has_gift(walker, AffectFlag::water_breathing)) {
    return "You would have to breathe water.";
  }
  return {};
}

/// Why the step cannot be taken; empty if it can.
std::string obstacle(World& world, const Character& walker, const Exit* exit) {
  const bool is_shut = exit && exit->closed && !passes_doors(walker);
  if (!exit || !exit->to || (exit->hidden && is_shut)) return "You cannot go that way.";
  if (is_shut) return fmt::format("The {} is closed.", exit->door_name());
  if (const Character* master = walker.master(); master && master->room == walker.room) {
    return "You cannot bear to leave your master.";
  }
  if (walker.rider() && !walker.opponent) return "You go where your rider goes.";
  const Character* riding = walker.riding();
  if (riding && riding->position != Position::standing)
    return "Your mount is in no state to go on.";
  const Room& to = *exit->to;
  if (to.zone != walker.room->zone && !is_open_to(*to.zone, walker)) {
    return walker.is_staff() ? "That zone is closed to staff."
                             : "That way is not open to travellers yet.";
  }
  if (const std::string_view why = natural_obstacle(world, walker, to); !why.empty())
    return std::string(why);
  if (walker.moves < step_cost(walker, to) && step_cost(walker, to) > 0)
    return "You are too tired to take another step.";
  if (!world.events.may_enter.allows({walker, to}))
    return "That is somebody's home, and you are not invited.";
  if (to.has(RoomFlag::god_room) && walker.rank() < world.play().enters_god_rooms) {
    return "That place is not for the likes of you.";
  }
  if (to.has(RoomFlag::tunnel) && to.people.count([](const Character& other) {
        return !other.is_mob();
      }) >= world.rules().tunnel_size) {
    return "It is too cramped for another person in there.";
  }
  return {};
}

std::string coming_from(const Ruleset& rules, Direction direction) {
  const Direction from = rules.directions[direction].opposite;
  if (from == Direction::up || from == Direction::down) return direction_phrase(rules, from);
  return fmt::format("the {}{}", is_own_term(from) ? "way " : "", rules.name_of(from));
}

/// Listeners have their say first, since some of them make the way passable.
bool may_set_out(World& world, const Character& walker, Direction direction) {
  if (walker.room->beyond(direction) &&
      !world.events.will_leave.allows({walker, direction}, StillThere(walker)))
    return false;
  const Exit* exit = walker.room->exit(direction);
  if (const std::string refusal = obstacle(world, walker, exit); !refusal.empty()) {
    Offers offers = exit && exit->to ? offers_for(walker, *exit) : Offers();
    offers.empty() ? walker.tell("{}", refusal)
                   : walker.send(Text().add_link(style::plain, refusal, std::move(offers)).line());
    return false;
  }
  return world.events.will_pass.allows({walker, direction}, StillThere(walker));
}

void move_with_mount(World& world, const Character& walker, const Character* riding,
                     const Room& to) {
  world.move(walker, to);
  if (!riding || !riding->id) return;
  world.move(*riding, to);
  edit(walker)->mount = riding->id;
}

void warn_of_zone(const Character& walker, const Room& from) {
  const Zone* zone = walker.room->zone;
  if (zone != from.zone && walker.level < zone->record->min_level) {
    walker.tell(style::notice, "This country is meant for those of level {} and up.",
                zone->record->min_level);
  }
}

void lead_followers(World& world, const Character& leader, const Room& from, Direction direction) {
  for (const Character& follower : leader.followers.reversed()) {
    if (follower.room != &from || follower.position != Position::standing || leader.room == &from)
      continue;
    Act(follower).at(leader).to_actor("You follow $N.");
    walk(world, follower, direction);
  }
}

}  // namespace

bool is_open_to(const Zone& zone, const Character& visitor) {
  if (!visitor.is_staff())
    return !zone.has(ZoneFlag::closed) || visitor.command_rank() != Rank::mortal;
  return !zone.has(ZoneFlag::no_immortals) || visitor.rank() >= Rank::greater_god;
}

bool passes_doors(const Character& someone) {
  return someone.is_staff() && someone.prefers(Preference::no_hassle) &&
         someone.world->play().nohassle_passes_doors;
}

bool walk(World& world, const Character& walker, Direction direction) {
  if (!may_set_out(world, walker, direction)) return false;
  const Room& from = *walker.room;
  const Room& to = *from.exit(direction)->to;
  const bool noticed = !walker.has(AffectFlag::sneak);
  edit(walker)->moves -= step_cost(walker, to);
  const Character* riding = walker.riding();
  Act act(walker);
  act.only_if_seen();
  if (riding) act.at(*riding);
  if (noticed)
    act.saying(world.ruleset().name_of(direction))
        .to_room(riding ? "$n rides $T on $N." : "$n leaves $T.");
  move_with_mount(world, walker, riding, to);
  const StillAlive is_alive(walker);
  const bool admitted =
      world.events.will_arrive.allows({walker, world.ruleset().directions[direction].opposite});
  if (!is_alive()) return false;
  // A script may have sent them on, and then the rest happens where they are now.
  const Room& here = *walker.room;
  if (!admitted && &here == &to) {
    move_with_mount(world, walker, riding, from);
    return false;
  }
  if (noticed)
    act.saying(coming_from(world.ruleset(), direction))
        .cue("has arrived.")
        .to_room(riding ? "$n rides in from $T on $N." : "$n arrives from $T.");
  show_room(world, walker, LookKind::in_passing);
  if (&here == &to && to.has(RoomFlag::death) && !walker.is_staff()) {
    die_in_death_room(world, walker);
    if (riding && riding->id) die_in_death_room(world, *riding);
    return true;
  }
  warn_of_zone(walker, from);
  if (!world.events.will_stay.allows({walker, world.ruleset().directions[direction].opposite}) &&
      walker.room == &here) {
    move_with_mount(world, walker, riding, from);
    show_room(world, walker, LookKind::in_passing);
    return false;
  }
  lead_followers(world, walker, from, direction);
  return true;
}

void transport(World& world, const Character& traveller, const Room& to, std::string_view leaving,
               std::string_view arriving, std::string_view cue) {
  Act(traveller).only_if_seen().cue("disappears").to_room(leaving);
  world.move(traveller, to);
  if (traveller.player && traveller.player->away_from != no_vnum)
    edit_player(traveller)->away_from = no_vnum;
  Act(traveller).only_if_seen().cue(cue).to_room(arriving);
  show_room(world, traveller, LookKind::in_passing);
}

}  // namespace mudlark::realm
