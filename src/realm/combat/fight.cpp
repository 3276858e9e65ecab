#include "realm/combat/fight.hpp"

#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/still.hpp"
#include "realm/actions/walking.hpp"
#include "realm/combat/death.hpp"
#include "realm/combat/melee.hpp"
#include "realm/combat/messages.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

constexpr int max_swings = 10;

/// Whether a player, or one under a player's charm, is set against another player.
bool is_between_players(const Character& attacker, const Character& victim) {
  const Character* responsible = attacker.player ? &attacker : attacker.master();
  return responsible != nullptr && responsible->player && victim.player && &attacker != &victim;
}

bool is_unlawful(const World& world, const Character& attacker, const Character& victim) {
  return world.rules().player_killing != Permission::free && is_between_players(attacker, victim) &&
         !victim.is_outlaw();
}

/// Whether a player who insists may attack another, though a killer's blows then do nothing.
bool is_murder_futile(const World& world) {
  return world.rules().player_killing == Permission::never && world.play().crimes_may_be_tried;
}

void mark_if_killer(World& world, const Character& attacker, const Character& victim) {
  if (!is_unlawful(world, attacker, victim) || !attacker.player || attacker.has(PlayerFlag::killer))
    return;
  edit_player(attacker)->flags.set(PlayerFlag::killer);
  attacker.tell(style::harm, "You are now marked as a killer.");
  notify_staff(
      world, Rank::immortal,
      fmt::format("{} is marked as a killer for attacking {}", attacker.name(), victim.name()));
}

bool is_quicker(World& world, const Character& one, const Character& other) {
  const int lead = one.stat(Stat::dexterity) - other.stat(Stat::dexterity);
  return lead > 0 || (lead == 0 && world.dice.one_in(2));
}

void engage(World& world, const Character& attacker, const Character& victim) {
  mark_if_killer(world, attacker, victim);
  if (victim.leader == attacker.id) stop_following(victim);
  reveal(attacker);
  if (attacker.room != victim.room) return;
  if (!attacker.opponent) start_fighting(world, attacker, victim);
  if (!victim.opponent) start_fighting(world, victim, attacker);
  if (victim.flags.has(MobFlag::memory) && attacker.player &&
      std::ranges::count(victim.attackers, attacker.player->number) == 0) {
    edit(victim)->attackers.push_back(attacker.player->number);
  }
}

void consider_fleeing(World& world, const Character& victim) {
  if (victim.player && !victim.link) return move_to_void(world, victim);
  if (!victim.is_awake()) return;
  if (victim.flags.has(MobFlag::wimpy) && victim.health < victim.stat(Stat::health) / 4) {
    flee(world, victim);
  } else if (victim.player && victim.health < victim.player->wimpy) {
    victim.tell("Your nerve fails you.");
    flee(world, victim);
  }
}

Fate strike_with(World& world, const Character& attacker, const Object* weapon,
                 const Character& victim) {
  Attack attack = attacker.record ? attacker.record->attack : Attack::hit;
  if (weapon) attack = weapon->attack();
  return deal_damage(world, attacker, victim, swing(attacker, weapon, victim).value_or(0),
                     cause::weapon(attack));
}

const Object* second_weapon(const World& world, const Character& fighter) {
  const Object* held = fighter.worn(Slot::hold);
  if (!held || !held->is(ItemType::weapon)) return nullptr;
  const bool can = fighter.player ? world.lib().has_darkover_zone() : fighter.uses_both_hands;
  return can ? held : nullptr;
}

void take_turn(World& world, const Character& fighter) {
  if (fighter.is_mob() && fighter.lagged_until > world.now()) return;
  if (fighter.position < Position::fighting) {
    if (fighter.player) return fighter.tell("You cannot fight from the ground. Stand up!");
    edit(fighter)->position = Position::fighting;
    Act(fighter).to_room("$n struggles upright.");
  }
  const int swings = figure(fighter, Figure::attacks, {fighter.opponent.get(), weapon_of(fighter)});
  for (int swung = 0; swung < std::min(swings, max_swings) && fighter.id && fighter.opponent;
       ++swung)
    strike(world, fighter, *fighter.opponent.get());
  if (const Object* second = second_weapon(world, fighter); second && fighter.opponent)
    strike_with(world, fighter, second, *fighter.opponent.get());
  world.events.did_fight_round.announce({fighter});
}

}  // namespace

void lag(World& world, const Character& character, Duration length) {
  edit(character)->lagged_until = std::max(character.lagged_until, world.now() + length);
  if (Session* session = character.session()) session->lag_until(character.lagged_until);
}

bool may_harm(World& world, const Character& attacker, const Character& victim) {
  if (&attacker == &victim) return true;
  if (attacker.room->has(RoomFlag::peaceful) && attacker.rank() < Rank::implementor) {
    attacker.tell("Nobody can raise a hand in anger here.");
    return false;
  }
  if (world.rules().player_killing == Permission::never && !is_murder_futile(world) &&
      is_between_players(attacker, victim)) {
    attacker.tell("Players cannot fight each other in this world.");
    return false;
  }
  if (victim.flags.has(MobFlag::no_kill) || !world.events.may_harm.allows({attacker, victim})) {
    Act(attacker).at(victim).to_actor("$N gives you such a look that you think better of it.");
    return false;
  }
  return true;
}

bool may_attack(World& world, const Character& attacker, const Character& victim) {
  Act act(attacker);
  act.at(victim);
  if (&attacker == &victim) {
    act.to_actor("You have enemies enough without joining them.");
  } else if (attacker.master() == &victim) {
    act.to_actor("You could never hurt $N.");
  } else if (is_murder_futile(world) && is_unlawful(world, attacker, victim) &&
             attacker.opponent != victim.id) {
    act.to_actor("$N is a player. If you really mean it, the word is 'murder'.");
  } else {
    return may_harm(world, attacker, victim);
  }
  return false;
}

void start_fighting(World& world, const Character& fighter, const Character& opponent) {
  if (fighter.position <= Position::stunned || !fighter.id || !opponent.id) return;
  dispel(fighter, spell::sleep);
  edit(fighter)->opponent = opponent.id;
  edit(fighter)->position = Position::fighting;
  world.add_fighter(fighter);
}

void stop_fighting(const Character& fighter) {
  edit(fighter)->opponent = {};
  if (fighter.position == Position::fighting) edit(fighter)->position = Position::standing;
}

void reveal(const Character& character) {
  const Flags<AffectFlag> concealment{AffectFlag::invisible, AffectFlag::hide};
  if (!character.affect_flags().has_any(concealment)) return;
  edit(character)->innate.clear(AffectFlag::invisible);
  edit(character)->innate.clear(AffectFlag::hide);
  dispel(character, spell::invisibility);
  if (!character.affect_flags().has_any(concealment)) {
    Act(character).to_room("$n is suddenly there, in plain sight.");
  }
}

Fate deal_damage(World& world, const Character& attacker, const Character& victim, int damage,
                 Cause cause) {
  if (!victim.id || victim.is_dying) return Fate::died;
  if (!attacker.id || !may_harm(world, attacker, victim)) return Fate::survived;
  if (!world.events.will_damage.allows({attacker, victim, cause, damage},
                                       BothStillThere(attacker, victim)))
    return victim.id ? Fate::survived : Fate::died;
  const bool by_another = &attacker != &victim;
  if (by_another) engage(world, attacker, victim);

  damage = damage_taken(victim, attacker, damage);
  if (by_another && is_murder_futile(world) && attacker.has(PlayerFlag::killer)) damage = 0;
  edit(victim)->health -= damage;
  update_position(victim);
  tell_blow(world, attacker, victim, damage, cause);
  if (by_another) {
    gain_experience(attacker, world.happy_hour.experience_for(std::int64_t{victim.level} * damage));
  }

  if (victim.position == Position::dead) {
    // Whoever is fighting it has earned a death by bleeding or poison too.
    const auto is_foe = [&](const Character& other) { return other.opponent == victim.id; };
    const Character* foe = by_another ? nullptr : victim.room->people.find(is_foe);
    die(world, victim, foe ? foe : &attacker);
    return Fate::died;
  }
  if (by_another) consider_fleeing(world, victim);
  return victim.id ? Fate::survived : Fate::died;
}

Fate strike(World& world, const Character& attacker, const Character& victim) {
  if (!world.events.will_attack.allows({attacker, victim}, BothStillThere(attacker, victim)))
    return victim.id ? Fate::survived : Fate::died;
  if (strike_with(world, attacker, weapon_of(attacker), victim) == Fate::died) return Fate::died;
  world.events.did_attack.announce({attacker, victim});
  return victim.id ? Fate::survived : Fate::died;
}

void pick_fight_with(World& world, const Character& attacker, const Character& victim) {
  mark_if_killer(world, attacker, victim);
  const bool is_forestalled =
      world.play().initiative_by_dexterity && victim.position >= Position::fighting &&
      !victim.room->has(RoomFlag::peaceful) && is_quicker(world, victim, attacker);
  is_forestalled ? strike(world, victim, attacker) : strike(world, attacker, victim);
}

void change_health(World& world, const Character& victim, int amount) {
  if (victim.is_dying || (victim.is_staff() && amount > 0)) return;
  edit(victim)->health = static_cast<int>(std::clamp<std::int64_t>(
      std::int64_t{victim.health} - amount, -1000, victim.stat(Stat::health)));
  const Position before = victim.position;
  update_position(victim);
  if (amount > 0 || victim.position != before) tell_state(victim, amount);
  if (victim.position == Position::dead) die(world, victim, nullptr);
}

void rescue_from(World& world, const Character& rescuer, const Character& rescued,
                 const Character& attacker) {
  Act(rescuer)
      .at(rescued)
      .to_actor("You shoulder $N aside and take the blows yourself.")
      .to_target("$n shoulders you aside, and takes your place.")
      .to_room("$n leaps in front of $N.");
  if (rescued.opponent == attacker.id) stop_fighting(rescued);
  start_fighting(world, rescuer, attacker);
  start_fighting(world, attacker, rescuer);
  lag(world, rescued, 2 * round_length);
}

void flee(World& world, const Character& coward) {
  if (coward.position < Position::fighting) return coward.tell("You are in no position to run.");
  const Room& room = *coward.room;
  const bool has_diagonals = std::ranges::any_of(room.exits, is_diagonal, &Exit::direction);
  for (int tries = 0; tries < 6; ++tries) {
    const auto direction = static_cast<Direction>(world.dice.between(0, has_diagonals ? 9 : 5));
    const Room* beyond = room.beyond(direction);
    if (!beyond || beyond->has(RoomFlag::death)) continue;

    std::int64_t forfeit = 0;
    if (const Character* opponent = coward.opponent.get(); opponent && coward.player) {
      forfeit = std::int64_t{opponent->level} *
                std::max(opponent->stat(Stat::health) - opponent->health, 0);
    }
    Act(coward).to_room("$n looks wildly about for a way out.");
    if (!walk(world, coward, direction)) return;
    coward.tell(style::notice, "You run for your life!");
    gain_experience(coward, -forfeit);
    return;
  }
  coward.tell("You cannot find a way out!");
}

void fight_round(World& world) {
  for (const Character& fighter : world.fighters().snapshot()) {
    // A fault in one fighter's turn must not stop every fight in the world.
    if (fighter.opponent) world.undo.attempt([&] { take_turn(world, fighter); });
  }
  world.forget_idle_fighters();
}

}  // namespace mudlark::realm
