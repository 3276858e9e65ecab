#include "realm/actions/idling.hpp"

#include "realm/actions/act.hpp"

namespace mudlark::realm {

void move_to_void(World& world, const Character& player) {
  const Room* haven = world.landmark(Landmark::idle);
  if (!haven || player.player->away_from != no_vnum) return;
  Act(player)
      .to_actor("You drift out of the world. Type anything to come back.")
      .only_if_seen()
      .cue("disappears")
      .to_room("$n fades from the world.");
  edit_player(player)->away_from = player.room->vnum();
  world.move(player, *haven);
}

void return_from_void(World& world, const Character& player) {
  if (player.player->idle_hours > 0) edit_player(player)->idle_hours = 0;
  if (player.player->away_from == no_vnum) return;
  const Room* room = world.room(std::exchange(edit_player(player)->away_from, no_vnum));
  world.move(player, room ? *room : *world.landmark(Landmark::start));
  Act(player).only_if_seen().cue("has returned.").to_room("$n is back among the living.");
}

bool move_by_script(const Character& traveller, const Room& to) {
  const bool is_in_void = traveller.player && traveller.player->away_from != no_vnum;
  if (is_in_void) {
    edit_player(traveller)->away_from = to.vnum();
  } else {
    traveller.world->move(traveller, to);
  }
  return !is_in_void;
}

}  // namespace mudlark::realm
