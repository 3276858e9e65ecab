#include "realm/features/closed_zones.hpp"

#include <memory>

#include "base/strings.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"

namespace mudlark::realm {
namespace {

bool is_closed_room(const Room* room) { return room && room->zone->has(ZoneFlag::closed); }

void list_with_contents(const Object& item, std::vector<const Object*>& all) {
  for (const Object& inner : item.contents) list_with_contents(inner, all);
  all.push_back(&item);
}

/// Their pets' too. Each container comes after what is in it.
std::vector<const Object*> goods_of(const Character& player) {
  std::vector<const Character*> party = pets_of(player);
  party.insert(party.begin(), &player);
  std::vector<const Object*> all;
  for (const Character* one : party) {
    for (const Object* item : one->belongings()) list_with_contents(*item, all);
  }
  return all;
}

ClosedZoneVisit begin_visit(const Character& player) {
  ClosedZoneVisit visit{.room = player.room->vnum(), .wealth = player.gold + player.player->bank};
  for (const Object* item : goods_of(player)) visit.brought.push_back(item->vnum());
  return visit;
}

void end_visit(World& world, const Character& player) {
  const ClosedZoneVisit visit =
      *std::exchange(edit_player(player)->closed_zone_visit, std::nullopt);
  const Room* last = world.room(visit.room);
  if (last && !is_closed_room(last)) return;  // It has been opened.
  std::multiset<Vnum> brought(visit.brought.begin(), visit.brought.end());
  // Of two that are alike, the older is theirs.
  std::vector<const Object*> goods = goods_of(player);
  std::ranges::sort(goods, {}, &Object::birth_order);
  std::erase_if(goods, [&](const Object* item) { return !brought.extract(item->vnum()).empty(); });
  for (const Object* item : goods) {
    for (const Object& inner : item->contents.snapshot()) world.move_beside(inner, *item);
    last ? leave_on_floor(world, *item, *last) : world.destroy(*item);
  }
  const Coins gained = std::max<Coins>(player.gold + player.player->bank - visit.wealth, 0);
  if (gained > 0) {
    const Coins from_purse = std::min(gained, player.gold);
    edit(player)->gold -= from_purse;
    edit_player(player)->bank -= gained - from_purse;
  }
  if (!goods.empty() || gained > 0)
    player.tell(style::notice,
                "That zone is not open yet, so what you gained there stays behind: {} and {}.",
                counted(std::ssize(goods), "thing"), counted(gained, "coin"));
}

class ClosedZones {
 public:
  explicit ClosedZones(World& world) : world_(world) {}

  void note_move(const Character& mover) {
    if (!mover.player || mover.command_rank() >= opens_zones) return;
    const bool is_inside = is_closed_room(mover.room);
    if (!is_inside && !mover.player->closed_zone_visit) return;
    world_.undo.truncate_on_undo(moves_);
    moves_.push_back({mover.id, is_inside ? std::optional(begin_visit(mover)) : std::nullopt});
  }

  void settle() {
    if (moves_.empty()) return;
    world_.undo.remember(moves_);
    for (const auto& [id, arrival] : std::exchange(moves_, {})) {
      const Character* player = id.get();
      if (!player) continue;
      const bool is_visiting = player->player->closed_zone_visit.has_value();
      if (!arrival) {
        if (is_visiting) end_visit(world_, *player);
      } else if (is_visiting) {
        edit_player(*player)->closed_zone_visit->room = arrival->room;
      } else {
        edit_player(*player)->closed_zone_visit = arrival;
      }
    }
  }

 private:
  struct Move {
    Id<const Character> player;
    std::optional<ClosedZoneVisit> arrival;  ///< Nothing, if they have left.
  };

  World& world_;
  std::vector<Move> moves_;
};

}  // namespace

void add_closed_zones(World& world) {
  const auto zones = std::make_shared<ClosedZones>(world);
  Events& events = world.events;
  events.did_move.listen([zones](const event::Someone& moved) { zones->note_move(moved.actor); });
  events.turn_ending.listen([zones](const event::Nothing&) { zones->settle(); });
  // `at` goes somewhere, gives a command and comes back, all in one turn.
  events.command_starting.listen([zones](const event::Command&) { zones->settle(); });
  events.may_enter.listen([](const event::Visit& visit) {
    return veto_if(is_closed_room(visit.actor.room) && !is_closed_room(&visit.room) &&
                   visit.actor.is_mob() && !visit.actor.owner());
  });
  events.will_junk.listen([](const event::Handling& junked) {
    const bool is_kept = junked.actor.player && junked.actor.player->closed_zone_visit;
    if (is_kept)
      junked.actor.tell("Nothing leaves a zone that is not open yet. Drop it here instead.");
    return veto_if(is_kept);
  });
}

}  // namespace mudlark::realm
