#include "realm/scripts/triggers.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/commands/interpreter.hpp"
#include "realm/magic/spells.hpp"
#include "realm/scripts/offer.hpp"
#include "realm/scripts/viewpoint.hpp"
#include "realm/world/sight.hpp"

namespace mudlark::realm::trigger {
namespace {

/// Notes where someone is, to tell later whether a script has moved or destroyed them.
class Spot {
 public:
  explicit Spot(const Character& someone) : someone_(someone), room_(someone.room) {}
  explicit operator bool() const { return someone_.id && someone_.room == room_; }

 private:
  const Character& someone_;
  const Room* room_;
};

bool is_watchful(const Character& mob) { return mob.is_awake() && !mob.opponent; }

std::string_view name_or_none(std::optional<Direction> direction) {
  return direction ? name_of(*direction) : "none";
}

/// Where an object must be for its command trigger to fire, as bits of the trigger's number.
int place_bit(const Object& item) {
  if (item.slot) return 1;
  return item.carrier ? 2 : 4;
}

std::vector<Subject> scripted_objects_near(const Character& actor) {
  std::vector<Subject> items;
  const auto note = [&](const Object* item) {
    if (item && item->script) items.emplace_back(item);
  };
  for (const Slot slot : slots) note(actor.worn(slot));
  for (const Object& item : actor.inventory) note(&item);
  for (const Object& item : actor.room->objects) note(&item);
  return items;
}

/// Offers an event about something that the actor is holding or wearing.
bool allows_handling(const Offer& offer, Character& actor, Object& item, Subject owner,
                     Bindings bindings) {
  const auto slot = item.slot;
  const Spot spot(actor);
  const auto is_in_hand = [&] {
    return spot && item.id && item.carrier == actor.id && item.slot == slot;
  };
  return is_in_hand() && !offer.first(owner, bindings).vetoes() && is_in_hand();
}

void recognise(Realm& realm, Character& mob, Character& other) {
  auto& memories = mob.script->memories;
  const auto memory = std::ranges::find(memories, other.serial, &Script::Memory::serial);
  if (memory == memories.end() || !is_watchful(mob) || !can_see(mob, other)) return;
  const std::string command = memory->command;
  memories.erase(memory);
  if (command.empty()) {
    Offer(realm, {TriggerType::memory}).first(&mob, {{"actor", &other}});
  } else {
    perform(realm, mob, command);
  }
}

}  // namespace

bool swallows(Realm& realm, Character& actor, std::string_view word, std::string_view rest) {
  if (realm.world.scripted.empty() || is_exempt(actor)) return false;
  const auto takes = [&](Subject owner) {
    if (!owner.script() || !owner.script()->awaits(TriggerType::command)) return false;
    const auto is_meant = [&](const TriggerRecord& trigger) {
      if (const Object* item = owner.object(); item && (trigger.number & place_bit(*item)) == 0)
        return false;
      return trigger.argument.starts_with('*') || abbreviates(trim(trigger.argument), word);
    };
    const Answer answer = Offer(realm, {TriggerType::command}, is_meant)
                              .first(owner, {{"actor", &actor}, {"cmd", word}, {"arg", rest}});
    return (answer.ran && !answer.vetoes()) || !actor.id;
  };
  return takes(actor.room) || any_mob_near(actor, [&](Character& mob) { return takes(&mob); }) ||
         std::ranges::any_of(scripted_objects_near(actor), takes);
}

void login(Realm& realm, Character& player) {
  realm.scripts.id_of(&player);  // Scripts may know it from an earlier visit.
  Offer(realm, {TriggerType::login}).first(player.room, {{"actor", &player}});
}

void load(Realm& realm, Subject made) { Offer(realm, {TriggerType::load}).first(made); }

bool allows_leaving(Realm& realm, Character& walker, Direction direction) {
  if (realm.world.scripted.empty() || is_exempt(walker)) return true;
  const Spot spot(walker);
  const Offer offer(realm, {TriggerType::leave});
  const Bindings bindings{{"actor", &walker}, {"direction", name_of(direction)}};
  const auto stops = [&](Character& mob) {
    return is_watchful(mob) && can_see(mob, walker) &&
           (offer.first(&mob, bindings).vetoes() || !spot);
  };
  if (any_mob_near(walker, stops) || offer.first(walker.room, bindings).vetoes() || !spot)
    return false;
  bool allowed = true;
  for (const Subject item : scripted_objects_near(walker)) {
    if (item && item.object()->room && offer.all(item, bindings).vetoes()) allowed = false;
  }
  return allowed && spot;
}

bool allows_entry(Realm& realm, Character& walker) {
  return !Offer(realm, {TriggerType::entry}).first(&walker).vetoes();
}

bool room_admits(Realm& realm, Character& arrival, std::optional<Direction> from) {
  return !arrival.id ||
         !Offer(realm, {TriggerType::enter})
              .first(arrival.room, {{"actor", &arrival}, {"direction", name_or_none(from)}})
              .vetoes();
}

bool welcomes(Realm& realm, Character& arrival, Direction from) {
  if (is_exempt(arrival)) return true;
  if (arrival.script && !arrival.script->memories.empty()) {
    for (Character& other : arrival.room->people.snapshot()) {
      if (arrival.id && other.room == arrival.room) recognise(realm, arrival, other);
    }
  }
  bool welcome = true;
  any_mob_near(arrival, [&](Character& mob) {
    Flags events{TriggerType::greet_all};
    events.set(TriggerType::greet, can_see(mob, arrival));
    if (is_watchful(mob) && Offer(realm, events)
                                .all(&mob, {{"actor", &arrival}, {"direction", name_of(from)}})
                                .vetoes())
      welcome = false;
    return false;
  });
  if (!welcome) return false;
  any_mob_near(arrival, [&](Character& mob) {
    recognise(realm, mob, arrival);
    return false;
  });
  return true;
}

bool allows_door(Realm& realm, Character& actor, std::string_view verb,
                 std::optional<Direction> direction) {
  const Spot spot(actor);
  const Offer offer(realm, {TriggerType::door});
  const Bindings bindings{{"actor", &actor}, {"cmd", verb}, {"direction", name_or_none(direction)}};
  const auto stops = [&](Character& mob) {
    return is_watchful(mob) && can_see(mob, actor) && offer.first(&mob, bindings).vetoes();
  };
  return !any_mob_near(actor, stops) && spot && !offer.first(actor.room, bindings).vetoes() && spot;
}

bool allows_get(Realm& realm, Character& actor, Object& item) {
  const auto place = std::tuple(item.room, item.container);
  const auto is_in_reach = [&] {
    return actor.id && item.id && !item.carrier && item.location() == actor.room &&
           place == std::tuple(item.room, item.container);
  };
  return is_in_reach() &&
         !Offer(realm, {TriggerType::get}).first(&item, {{"actor", &actor}}).vetoes() &&
         is_in_reach();
}

bool allows_put(Realm& realm, Character& actor, Object& item) {
  return allows_handling({realm, {TriggerType::drop}}, actor, item, &item, {{"actor", &actor}});
}

bool allows_drop(Realm& realm, Character& actor, Object& item) {
  return allows_put(realm, actor, item) &&
         allows_handling({realm, {TriggerType::drop}}, actor, item, actor.room,
                         {{"actor", &actor}, {"object", &item}});
}

bool allows_give(Realm& realm, Character& actor, Object& item, Character& receiver) {
  const auto is_here = [&] { return receiver.id && receiver.room == actor.room; };
  return is_here() &&
         allows_handling({realm, {TriggerType::give}}, actor, item, &item,
                         {{"actor", &actor}, {"victim", &receiver}}) &&
         allows_handling({realm, {TriggerType::receive}}, actor, item, &receiver,
                         {{"actor", &actor}, {"object", &item}}) &&
         is_here();
}

bool allows_wear(Realm& realm, Character& actor, Object& item) {
  return allows_handling({realm, {TriggerType::wear}, always}, actor, item, &item,
                         {{"actor", &actor}});
}

bool allows_remove(Realm& realm, Character& actor, Object& item) {
  return allows_handling({realm, {TriggerType::remove}, always}, actor, item, &item,
                         {{"actor", &actor}});
}

bool allows_consuming(Realm& realm, Character& actor, Object& item, std::string_view how) {
  const Spot spot(actor);
  const Answer answer = Offer(realm, {TriggerType::consume}, always)
                            .first(&item, {{"actor", &actor}, {"command", how}});
  return !answer.vetoes() && spot && item.id;
}

void bribe(Realm& realm, Character& giver, Character& receiver, Coins amount) {
  Offer(realm, {TriggerType::bribe}, [&](const TriggerRecord& trigger) {
    return amount >= trigger.number;
  }).first(&receiver, {{"actor", &giver}, {"amount", std::to_string(amount)}});
}

bool allows_attack(Realm& realm, Character& attacker, Character& victim) {
  if (!attacker.script || !attacker.opponent) return true;
  const Spot attackers(attacker);
  const Spot victims(victim);
  Offer(realm, {TriggerType::fight}).first(&attacker, {{"actor", attacker.opponent.get()}});
  return attackers && victims;
}

std::optional<int> damage(Realm& realm, Character& attacker, Character& victim, int amount,
                          int cause) {
  if (!victim.script || !victim.script->awaits(TriggerType::damage)) return amount;
  const Spot attackers(attacker);
  const Spot victims(victim);
  const Skill* skill = skill_numbered(cause);
  const Answer answer = Offer(realm, {TriggerType::damage})
                            .first(&victim, {{"actor", &attacker},
                                             {"victim", &victim},
                                             {"damage", std::to_string(amount)},
                                             {"attacktype", skill ? skill->name : "UNDEFINED"}});
  amount = answer.result.value_or(amount);
  return amount >= 0 && attackers && victims ? std::optional(amount) : std::nullopt;
}

void hit_percent(Realm& realm, Character& victim) {
  if (!victim.script || !victim.opponent) return;
  const std::int64_t percent = std::int64_t{100} * victim.health / victim.stat(Stat::health);
  Offer(realm, {TriggerType::hit_percent}, [&](const TriggerRecord& trigger) {
    return percent <= trigger.number;
  }).first(&victim, {{"actor", victim.opponent.get()}});
}

bool death(Realm& realm, Character& victim, Character* killer) {
  if (!victim.script) return true;
  victim.is_dying = true;
  victim.position = Position::standing;  // For its last words.
  return !Offer(realm, {TriggerType::death}).first(&victim, {{"actor", killer}}).vetoes();
}

bool allows_spell(const Casting& casting) {
  const auto& [victim, item, words] = casting.target;
  const std::string number = std::to_string(casting.spell.skill.number);
  const Bindings bindings{{"actor", &casting.caster},
                          {"victim", victim},
                          {"object", item},
                          {"spell", number},
                          {"spellname", casting.spell.skill.name}};
  const Spot spot(casting.caster);
  const Offer offer(casting.realm, {TriggerType::cast});
  for (const Subject owner : {Subject(casting.caster.room), Subject(item), Subject(victim)}) {
    if (offer.first(owner, bindings).vetoes()) return false;
  }
  return spot && (!victim || victim->id) && (!item || item->id);
}

}  // namespace mudlark::realm::trigger
