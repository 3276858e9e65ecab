#include "realm/ticks/mob_activity.hpp"

#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/combat/fight.hpp"

namespace mudlark::realm {
namespace {

void scavenge(World& world, const Character& mob) {
  if (mob.room->objects.empty() || !world.dice.one_in(11)) return;
  const Object* best = nullptr;
  for (const Object& item : mob.room->objects) {
    const bool better = item.record->cost > (best ? best->record->cost : 1);
    if (better && item.fits(WearFlag::take) && can_see(mob, item) &&
        carry_limit_for(mob, item) == CarryLimit::none) {
      best = &item;
    }
  }
  if (best) take(world, mob, *best);
}

void wander(World& world, const Character& mob) {
  constexpr int highest_roll = 18;  // Most rolls name no direction, and the mob stays.
  const int roll = world.dice.between(0, highest_roll);
  if (mob.position != Position::standing || roll >= std::ssize(directions)) return;
  if (mob.leader && !world.play().followers_wander) return;
  const auto direction = static_cast<Direction>(roll);
  const Room* to = mob.room->beyond(direction);
  if (!to || to->record->flags.has_any({RoomFlag::no_mob, RoomFlag::death})) return;
  if (!mob.flags.has(MobFlag::stay_zone) || to->zone == mob.room->zone) walk(world, mob, direction);
}

/// Whether `victim` is protected from those of `attacker`'s alignment.
bool is_warded_against(const Character& victim, const Character& attacker) {
  return (attacker.is_evil() && victim.has(AffectFlag::protect_evil)) ||
         (attacker.is_good() && victim.has(AffectFlag::protect_good));
}

bool is_fair_game(const Character& mob, const Character& other) {
  return other.player && !other.prefers(Preference::no_hassle) && can_see(mob, other) &&
         mob.master() != &other;
}

bool is_prey(const Character& mob, const Character& other) {
  if (!is_fair_game(mob, other) || (mob.flags.has(MobFlag::wimpy) && other.is_awake()))
    return false;
  if (is_warded_against(other, mob) && mob.level <= other.level) return false;
  MobFlag dislike = MobFlag::attacks_neutral;
  if (other.is_good()) dislike = MobFlag::attacks_good;
  if (other.is_evil()) dislike = MobFlag::attacks_evil;
  return mob.flags.has_any({MobFlag::aggressive, dislike});
}

bool is_overstretched(const Character& master) {
  const int charmed =
      master.followers.count([&](const Character& other) { return other.master() == &master; });
  return charmed > (master.stat(Stat::charisma) - 2) / 3;
}

/// Most mobs never do, and are passed over without a look at their rooms.
bool may_pick_fights(const Character& mob) {
  using enum MobFlag;
  return mob.flags.has_any({aggressive, attacks_evil, attacks_good, attacks_neutral, helper}) ||
         mob.leader || !mob.attackers.empty();
}

/// Whom the mob will attack now, if anyone. It may say why.
const Character* pick_fight(World& world, const Character& mob) {
  const EntityList<const Character>& people = mob.room->people;
  if (const Character* master = mob.master()) {
    if (master->room != mob.room || !is_overstretched(*master) || !world.dice.one_in(3))
      return nullptr;
    stop_following(mob);
    return master->prefers(Preference::no_hassle) ? nullptr : master;
  }

  using enum MobFlag;
  if (mob.flags.has_any({aggressive, attacks_evil, attacks_good, attacks_neutral})) {
    if (const Character* prey =
            people.find([&](const Character& other) { return is_prey(mob, other); }))
      return prey;
  }
  if (!mob.attackers.empty()) {
    const Character* enemy = people.find([&](const Character& other) {
      return is_fair_game(mob, other) &&
             std::ranges::count(mob.attackers, other.player->number) > 0;
    });
    if (enemy) {
      Act(mob)
          .at(*enemy)
          .to_target("$n has not forgotten you.")
          .to_room("$n has not forgotten $N.");
      return enemy;
    }
  }
  if (mob.flags.has(helper) && !mob.has(AffectFlag::blind) && !mob.has(AffectFlag::charm)) {
    const Character* comrade = people.find([](const Character& other) {
      return other.is_mob() && other.opponent && other.opponent.get()->player;
    });
    if (comrade) {
      Act(mob).at(*comrade).to_room("$n wades in beside $N.");
      return comrade->opponent.get();
    }
  }
  return nullptr;
}

void run_mob(World& world, const Character& mob) {
  if (!world.events.will_run_mob.allows({mob}) || mob.opponent || !mob.is_awake()) return;
  if (mob.flags.has(MobFlag::scavenger)) scavenge(world, mob);
  if (mob.id && !mob.flags.has(MobFlag::sentinel) && !mob.link) wander(world, mob);
  if (!mob.id || mob.opponent || !may_pick_fights(mob) || mob.room->has(RoomFlag::peaceful)) return;
  if (const Character* victim = pick_fight(world, mob)) strike(world, mob, *victim);
}

}  // namespace

void run_mobs(World& world) {
  world.characters().each([&](const Character& character) {
    if (character.is_mob()) run_mob(world, character);
  });
}

}  // namespace mudlark::realm
