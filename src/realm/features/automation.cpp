#include "realm/features/automation.hpp"

#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/combat/fight.hpp"
#include "realm/interpreter/command.hpp"

namespace mudlark::realm {
namespace {

bool is_ready_to_assist(const Character& member) {
  // Where mobs can join groups, they always help.
  const bool is_willing = member.player ? member.prefers(Preference::auto_assist)
                                        : member.world->play().groups_are_joined;
  return is_willing && !member.opponent && member.position == Position::standing;
}

void assist_group(const event::Someone& round, World& world) {
  const Character& fighter = round.actor;
  if (!fighter.group) return;
  for (const Character* member : group_here(fighter)) {
    const Character* enemy = fighter.opponent.get();
    if (!enemy || !member->id || member->room != enemy->room || !is_ready_to_assist(*member))
      continue;
    // Nobody is made a killer, or set on their own side, by a switch.
    if (enemy->group == fighter.group ||
        (enemy->player && world.rules().player_killing != circle::Permission::free))
      continue;
    if (!can_see(*member, fighter) || !can_see(*member, *enemy) ||
        !may_attack(world, *member, *enemy))
      continue;
    Act(*member).at(fighter).show(
        {"You wade in beside $N.", "$n wades in beside you.", "$n wades in beside $N."});
    strike(world, *member, *enemy);
  }
}

void sacrifice_corpse(const event::Kill& kill, World& world) {
  if (!kill.actor.prefers(Preference::auto_sacrifice) || kill.actor.room != &kill.room) return;
  const Object* newest = nullptr;
  for (const Object& item : kill.room.objects) {
    if (item.is_corpse() && (!newest || item.birth_order > newest->birth_order)) newest = &item;
  }
  if (newest && !newest->kept_until && can_see(kill.actor, *newest))
    sacrifice(world, kill.actor, *newest);
}

}  // namespace

void add_automation(World& world) {
  world.events.did_fight_round.listen(with(assist_group, world));
  world.events.did_kill.listen(with(sacrifice_corpse, world));
}

}  // namespace mudlark::realm
