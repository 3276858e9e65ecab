#include "realm/combat/fight.hpp"

#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/actions/walking.hpp"
#include "realm/combat/blows.hpp"
#include "realm/combat/death.hpp"
#include "realm/life/departure.hpp"
#include "realm/magic/affects.hpp"
#include "realm/mobs/activity.hpp"
#include "realm/rules/growth.hpp"
#include "realm/rules/melee.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/shops.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

/// Whether one player is wronging another, where that is not allowed.
bool is_unlawful(const Realm& realm, const Character& attacker, const Character& victim) {
  const Character* responsible = attacker.player ? &attacker : attacker.master();
  return !realm.rules().player_killing && responsible != nullptr && responsible->player &&
         victim.player && &attacker != &victim && !victim.is_outlaw();
}

void engage(Realm& realm, Character& attacker, Character& victim) {
  if (is_unlawful(realm, attacker, victim) && attacker.player &&
      !attacker.is_marked(Mark::killer)) {
    attacker.player->marks.set(Mark::killer);
    attacker.changed();
    attacker.tell(style::harm, "You are now marked as a killer.");
    realm.notify_staff(level::immortal, fmt::format("{} is marked as a killer for attacking {}",
                                                    attacker.name(), victim.name()));
  }
  if (victim.leader == attacker.id) stop_following(victim);
  reveal(attacker);
  if (attacker.room != victim.room) return;
  if (!attacker.opponent) start_fighting(realm, attacker, victim);
  if (!victim.opponent) start_fighting(realm, victim, attacker);
  if (victim.flags.has(MobFlag::memory) && attacker.player &&
      std::ranges::count(victim.grudges, attacker.player->number) == 0) {
    victim.grudges.push_back(attacker.player->number);
  }
}

void consider_fleeing(Realm& realm, Character& victim) {
  if (victim.player && !victim.link) return spirit_away(realm, victim);
  if (!victim.is_awake()) return;
  if (victim.flags.has(MobFlag::wimpy) && victim.health < victim.stat(Stat::health) / 4) {
    flee(realm, victim);
  } else if (victim.player && victim.health < victim.player->wimpy) {
    victim.tell("Your nerve fails you.");
    flee(realm, victim);
  }
}

Fate strike_with(Realm& realm, Character& attacker, const Object* weapon, Character& victim) {
  Attack attack = attacker.record ? attacker.record->attack : Attack::hit;
  if (weapon) attack = weapon->attack();
  return hurt(realm, attacker, victim, swing(attacker, weapon, victim, realm.dice).value_or(0),
              cause::weapon(attack));
}

const Object* second_weapon(const Realm& realm, const Character& fighter) {
  const Object* held = fighter.worn(Slot::hold);
  if (!held || !held->is(ItemType::weapon)) return nullptr;
  const bool can = fighter.player ? realm.lib().has_darkover_zone() : fighter.uses_both_hands;
  return can ? held : nullptr;
}

void take_turn(Realm& realm, Character& fighter) {
  if (fighter.is_mob() && fighter.lagged_until > realm.now()) return;
  if (fighter.position < Position::fighting) {
    if (fighter.player) return fighter.tell("You cannot fight from the ground. Stand up!");
    fighter.position = Position::fighting;
    Scene(fighter).to_room("$n struggles upright.");
  }
  strike(realm, fighter, *fighter.opponent.get());
  if (const Object* second = second_weapon(realm, fighter); second && fighter.opponent)
    strike_with(realm, fighter, second, *fighter.opponent.get());
  if (fighter.id) act_specially(realm, fighter);
}

}  // namespace

void lag(Realm& realm, Character& character, Duration length) {
  character.lagged_until = std::max(character.lagged_until, realm.now() + length);
  if (Session* session = character.session()) session->lag_until(character.lagged_until);
}

bool may_harm(Realm& realm, const Character& attacker, const Character& victim) {
  if (&attacker == &victim) return true;
  if (attacker.room->has(RoomFlag::peaceful) && attacker.rank() < level::implementor) {
    attacker.tell("Nobody can raise a hand in anger here.");
    return false;
  }
  const ShopRecord* shop = shop_kept_by(realm, victim);
  const bool sheltered =
      shop != nullptr && !shop->flags.has(ShopFlag::will_fight) && !victim.master();
  if (sheltered || victim.flags.has(MobFlag::no_kill)) {
    Scene(attacker).at(victim).to_actor("$N gives you such a look that you think better of it.");
    return false;
  }
  return true;
}

bool may_attack(Realm& realm, const Character& attacker, const Character& victim) {
  Scene scene(attacker);
  scene.at(victim);
  if (&attacker == &victim) {
    scene.to_actor("You have enemies enough without joining them.");
  } else if (attacker.master() == &victim) {
    scene.to_actor("You could never hurt $N.");
  } else if (is_unlawful(realm, attacker, victim) && attacker.opponent != victim.id) {
    scene.to_actor("$N is a player. If you really mean it, the word is 'murder'.");
  } else {
    return may_harm(realm, attacker, victim);
  }
  return false;
}

void start_fighting(Realm& realm, Character& fighter, Character& opponent) {
  if (fighter.position <= Position::stunned || !fighter.id || !opponent.id) return;
  dispel(fighter, spell::sleep);
  fighter.opponent = opponent.id;
  fighter.position = Position::fighting;
  if (!realm.fighters.contains(fighter)) realm.fighters.add(fighter);
}

void stop_fighting(Character& fighter) {
  fighter.opponent = {};
  if (fighter.position == Position::fighting) fighter.position = Position::standing;
}

void reveal(Character& character) {
  const Flags<AffectFlag> concealment{AffectFlag::invisible, AffectFlag::hide};
  if (!character.affect_flags().has_any(concealment)) return;
  character.innate.clear(AffectFlag::invisible);
  character.innate.clear(AffectFlag::hide);
  dispel(character, spell::invisibility);
  character.recalculate();
  if (!character.affect_flags().has_any(concealment)) {
    Scene(character).to_room("$n is suddenly there, in plain sight.");
  }
}

Fate hurt(Realm& realm, Character& attacker, Character& victim, int damage, int cause) {
  if (!victim.id || victim.is_dying) return Fate::died;
  if (!attacker.id || !may_harm(realm, attacker, victim)) return Fate::survived;
  const auto allowed = trigger::damage(realm, attacker, victim, damage, cause);
  if (!allowed) return victim.id ? Fate::survived : Fate::died;
  const bool by_another = &attacker != &victim;
  if (by_another) engage(realm, attacker, victim);

  damage = damage_taken(victim, *allowed);
  if (by_another && !realm.rules().player_killing && attacker.is_marked(Mark::killer)) damage = 0;
  victim.health -= damage;
  settle_position(victim);
  tell_blow(realm, attacker, victim, damage, cause);
  if (by_another) gain_experience(attacker, std::int64_t{victim.level} * damage, realm.dice);

  if (victim.position == Position::dead) {
    // Whoever is fighting it has earned a death by bleeding or poison too.
    const auto is_foe = [&](const Character& other) { return other.opponent == victim.id; };
    die(realm, victim, by_another ? &attacker : victim.room->people.find(is_foe));
    return Fate::died;
  }
  if (by_another) consider_fleeing(realm, victim);
  return victim.id ? Fate::survived : Fate::died;
}

Fate strike(Realm& realm, Character& attacker, Character& victim) {
  if (!trigger::allows_attack(realm, attacker, victim))
    return victim.id ? Fate::survived : Fate::died;
  if (strike_with(realm, attacker, weapon_of(attacker), victim) == Fate::died) return Fate::died;
  trigger::hit_percent(realm, victim);
  return victim.id ? Fate::survived : Fate::died;
}

void wound(Realm& realm, Character& victim, int amount) {
  if (victim.is_dying || (victim.is_staff() && amount > 0)) return;
  victim.health = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{victim.health} - amount,
                                                            -1000, victim.stat(Stat::health)));
  const Position before = victim.position;
  settle_position(victim);
  if (amount > 0 || victim.position != before) tell_state(victim, amount);
  if (victim.position == Position::dead) die(realm, victim, nullptr);
}

void interpose(Realm& realm, Character& rescuer, Character& rescued, Character& attacker) {
  Scene(rescuer)
      .at(rescued)
      .to_actor("You shoulder $N aside and take the blows yourself.")
      .to_target("$n shoulders you aside, and takes your place.")
      .to_room("$n leaps in front of $N.");
  if (rescued.opponent == attacker.id) stop_fighting(rescued);
  start_fighting(realm, rescuer, attacker);
  start_fighting(realm, attacker, rescuer);
  lag(realm, rescued, 2 * round_length);
}

void flee(Realm& realm, Character& coward) {
  if (coward.position < Position::fighting) return coward.tell("You are in no position to run.");
  Room& room = *coward.room;
  const bool has_diagonals = !room.exits.empty() && room.exits.back().direction > Direction::down;
  for (int tries = 0; tries < 6; ++tries) {
    const auto direction = static_cast<Direction>(realm.dice.between(0, has_diagonals ? 9 : 5));
    const Room* beyond = room.beyond(direction);
    if (!beyond || beyond->has(RoomFlag::death)) continue;

    std::int64_t forfeit = 0;
    if (const Character* opponent = coward.opponent.get(); opponent && coward.player) {
      forfeit = std::int64_t{opponent->level} *
                std::max(opponent->stat(Stat::health) - opponent->health, 0);
    }
    Scene(coward).to_room("$n looks wildly about for a way out.");
    if (!walk(realm, coward, direction)) return;
    coward.tell(style::notice, "You run for your life!");
    gain_experience(coward, -forfeit, realm.dice);
    return;
  }
  coward.tell("You cannot find a way out!");
}

void fight_round(Realm& realm) {
  for (Character& fighter : realm.fighters.snapshot()) {
    if (fighter.opponent) take_turn(realm, fighter);
  }
  Roster<Character> still_fighting;
  for (const Character& fighter : realm.fighters.reversed()) {
    if (fighter.opponent) still_fighting.add(fighter);
  }
  realm.fighters = still_fighting;
}

}  // namespace mudlark::realm
