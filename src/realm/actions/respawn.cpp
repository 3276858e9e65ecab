#include "realm/actions/respawn.hpp"

#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/naming.hpp"
#include "session/session.hpp"

namespace mudlark::realm {

namespace {

void let_fall(World& world, const Character& carrier, bool is_kept) {
  std::vector<const Object*> items = list_of(carrier.inventory);
  items.insert(items.end(), carrier.equipment.begin(), carrier.equipment.end());
  for (const Object* item : items)
    is_kept ? leave_on_floor(world, *item, *carrier.room) : world.move(*item, *carrier.room);
}

}  // namespace

void cry_out(const Character& victim) {
  for (const Exit& exit : victim.room->exits) {
    if (exit.is_open() && exit.to != victim.room)
      send_to_room(*exit.to, "Somewhere close by, a cry is cut short.");
  }
}

void respawn_or_destroy(World& world, const Character& victim) {
  disband(victim);
  if (victim.is_mob()) return world.destroy(victim);

  ++edit(victim)->deaths;
  edit(victim)->is_dying = false;
  edit(victim)->affects.clear();
  edit(victim)->innate = {};
  edit(victim)->health = 1;
  edit(victim)->position = Position::standing;
  edit_player(victim)->away_from = no_vnum;
  if (Session* session = victim.session()) session->forget_inserted();
  world.move(victim, *world.landmark(Landmark::start));
  victim.tell(style::notice, "\nAfter a time that has no length, you draw breath again.\n\n");
  Act(victim).cue("has entered the game.").to_room("$n appears, pale and gasping.");
  show_room(world, victim, LookKind::in_passing);
}

void purge(World& world, const Character& mob) {
  let_fall(world, mob, mob.owner() != nullptr);
  respawn_or_destroy(world, mob);
}

void purge_by_script(World& world, const Character& victim) {
  if (victim.is_mob() && !victim.is_dying) purge(world, victim);
}

void purge_by_script(World& world, const Object& item) {
  if (!item.is_player_corpse()) world.destroy(item);
}

void die_in_death_room(World& world, const Character& victim) {
  if (victim.player) {
    notify_staff(world, Rank::immortal,
                 fmt::format("{} walked into death room {}", victim.name(), victim.room->vnum()));
  }
  victim.tell(style::harm, "This place is the death of you, and all that you carried is lost.");
  cry_out(victim);
  let_fall(world, victim, true);
  respawn_or_destroy(world, victim);
}

}  // namespace mudlark::realm
