#include "realm/mobs/activity.hpp"

#include <algorithm>

#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/combat/fight.hpp"
#include "realm/rules/saves.hpp"
#include "realm/world/paths.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

void scavenge(Realm& realm, Character& mob) {
  if (mob.room->objects.empty() || !realm.dice.one_in(11)) return;
  Object* best = nullptr;
  for (Object& item : mob.room->objects) {
    const bool better = item.record->cost > (best ? best->record->cost : 1);
    if (better && item.fits(WearFlag::take) && can_see(mob, item) &&
        burden_of(mob, item) == Burden::bearable) {
      best = &item;
    }
  }
  if (best) take(realm, mob, *best);
}

void wander(Realm& realm, Character& mob) {
  const int roll = realm.dice.between(0, 18);
  if (mob.position != Position::standing || roll >= std::ssize(directions)) return;
  const auto direction = static_cast<Direction>(roll);
  const Room* to = mob.room->beyond(direction);
  if (!to || to->record->flags.has_any({RoomFlag::no_mob, RoomFlag::death})) return;
  if (!mob.flags.has(MobFlag::stay_zone) || to->zone == mob.room->zone) walk(realm, mob, direction);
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

/// Whom the mob will attack now, if anyone. It may say why.
Character* pick_fight(Realm& realm, Character& mob) {
  const Roster<Character>& people = mob.room->people;
  if (Character* master = mob.master()) {
    if (master->room != mob.room || !is_overstretched(*master) || !realm.dice.one_in(3))
      return nullptr;
    stop_following(mob);
    return master->prefers(Preference::no_hassle) ? nullptr : master;
  }

  using enum MobFlag;
  if (mob.flags.has_any({aggressive, attacks_evil, attacks_good, attacks_neutral})) {
    if (Character* prey = people.find([&](const Character& other) { return is_prey(mob, other); }))
      return prey;
  }
  if (!mob.grudges.empty()) {
    Character* enemy = people.find([&](const Character& other) {
      return is_fair_game(mob, other) && std::ranges::count(mob.grudges, other.player->number) > 0;
    });
    if (enemy) {
      Scene(mob)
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
      Scene(mob).at(*comrade).to_room("$n wades in beside $N.");
      return comrade->opponent.get();
    }
  }
  return nullptr;
}

/// Takes a step toward whomever a script has set the mob on. Returns whether there is anyone.
bool hunt(Realm& realm, Character& mob) {
  Character* quarry = mob.script ? mob.script->quarry.get() : nullptr;
  if (!quarry || quarry == &mob || mob.position != Position::standing) return false;
  if (quarry->room != mob.room) {
    const auto way = first_step(*mob.room, *quarry->room, false);
    if (!way) mob.script->quarry = {};
    if (!way || !walk(realm, mob, *way)) return true;
  }
  if (quarry->id && quarry->room == mob.room && can_see(mob, *quarry)) strike(realm, mob, *quarry);
  return true;
}

void stir(Realm& realm, Character& mob) {
  if (act_specially(realm, mob) || !mob.id || mob.opponent || !mob.is_awake()) return;
  if (hunt(realm, mob)) return;
  if (mob.flags.has(MobFlag::scavenger)) scavenge(realm, mob);
  if (mob.id && !mob.flags.has(MobFlag::sentinel) && !mob.link) wander(realm, mob);
  if (!mob.id || mob.opponent || mob.room->has(RoomFlag::peaceful)) return;
  if (Character* victim = pick_fight(realm, mob)) strike(realm, mob, *victim);
}

}  // namespace

bool act_specially(Realm& realm, Character& mob) {
  return mob.flags.has(MobFlag::special) &&
         std::ranges::any_of(realm.setting->behaviours.of(mob),
                             [&](const auto& behaviour) { return behaviour->act(realm, mob); });
}

void stir_mobs(Realm& realm) {
  realm.world.characters.each([&](Character& character) {
    if (character.is_mob()) stir(realm, character);
  });
}

}  // namespace mudlark::realm
