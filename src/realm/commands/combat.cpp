#include "realm/combat/fight.hpp"
#include "realm/commands/call.hpp"
#include "realm/rules/melee.hpp"
#include "realm/rules/skills.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

void open_fight(Call& call, Character& victim) {
  lag(call.realm, call.actor, round_length + 200ms);
  strike(call.realm, call.actor, victim);
}

void hit(Call& call) {
  Character* victim = call.person();
  if (!victim) return;
  if (call.actor.opponent) return call.reply("You have your hands full already.");
  const bool meant = call.verb() == "murder" && call.actor.player && victim != &call.actor;
  if (meant ? may_harm(call.realm, call.actor, *victim)
            : may_attack(call.realm, call.actor, *victim))
    open_fight(call, *victim);
}

void assist(Call& call) {
  if (call.actor.opponent) return call.reply("You have your hands full already.");
  const Character* ally = call.person();
  if (!ally) return;
  Character* enemy = ally->opponent.get();
  if (!enemy)
    enemy =
        call.room().people.find([&](const Character& other) { return other.opponent == ally->id; });
  if (!enemy || !can_see(call.actor, *enemy))
    return call.reply("You see nobody fighting {}.", ally->name());
  if (!may_attack(call.realm, call.actor, *enemy)) return;
  Scene(call.actor)
      .at(*ally)
      .show({"You wade in beside $N.", "$n wades in beside you.", "$n wades in beside $N."});
  open_fight(call, *enemy);
}

void flee(Call& call) { flee(call.realm, call.actor); }

/// Whom to use a skill on, if the actor has the skill and may attack them.
Character* target_for(Call& call, const Skill& skill) {
  if (skill.percent(call.actor) == 0) {
    call.reply("You have not learnt how to {}.", skill.name);
    return nullptr;
  }
  Character* victim = call.foe();
  return victim && may_attack(call.realm, call.actor, *victim) ? victim : nullptr;
}

bool succeeds(Call& call, const Skill& skill, int handicap = 0) {
  return call.realm.dice.between(1, 101) + handicap <= skill.percent(call.actor);
}

void kick(Call& call) {
  Character* victim = target_for(call, skill::kick);
  if (!victim) return;
  lag(call.realm, call.actor, 3 * round_length);
  const bool lands = succeeds(call, skill::kick, 2 * (10 - armour_class(*victim) / 10));
  hurt(call.realm, call.actor, *victim, lands ? std::max(call.actor.level / 2, 1) : 0,
       skill::kick.number);
}

void bash(Call& call) {
  Character* victim = target_for(call, skill::bash);
  if (!victim) return;
  if (!call.actor.worn(Slot::wield))
    return call.reply("You need a weapon to put your weight behind.");
  lag(call.realm, call.actor, 2 * round_length);
  const bool lands = succeeds(call, skill::bash) && !victim->flags.has(MobFlag::no_bash);
  if (hurt(call.realm, call.actor, *victim, lands ? 1 : 0, skill::bash.number) == Fate::died)
    return;
  Character& fallen = lands ? *victim : call.actor;
  if (fallen.room != call.actor.room || fallen.position < sitting) return;
  fallen.position = sitting;
  if (lands) lag(call.realm, fallen, round_length);
}

void backstab(Call& call) {
  Character& thief = call.actor;
  Character* victim = target_for(call, skill::backstab);
  if (!victim) return;
  const Object* weapon = weapon_of(thief);
  if (!weapon || weapon->attack() != Attack::pierce)
    return call.reply("That needs a piercing weapon.");
  if (victim->opponent) return call.reply("{} is moving about too much.", victim->name());
  lag(call.realm, thief, 2 * round_length);
  if (victim->flags.has(MobFlag::aware) && victim->is_awake()) {
    Scene(thief)
        .at(*victim)
        .to_actor("$N turns round at just the wrong moment.")
        .to_room("$N catches $n creeping up.");
    strike(call.realm, *victim, thief);
    return;
  }
  int damage = 0;
  if (!victim->is_awake() || succeeds(call, skill::backstab)) {
    damage = swing(thief, weapon, *victim, call.realm.dice).value_or(0) *
             backstab_multiplier(thief.level);
  }
  hurt(call.realm, thief, *victim, damage, skill::backstab.number);
}

void rescue(Call& call) {
  if (skill::rescue.percent(call.actor) == 0)
    return call.reply("You have not learnt how to rescue.");
  Character* ally = call.person();
  if (!ally) return;
  Character* attacker =
      call.room().people.find([&](const Character& other) { return other.opponent == ally->id; });
  if (ally == &call.actor) return call.reply("For that, try 'flee'.");
  if (!attacker || call.actor.opponent == ally->id)
    return call.reply("{} is in no need of rescue.", ally->name());
  if (!may_attack(call.realm, call.actor, *attacker)) return;
  if (!succeeds(call, skill::rescue)) return call.reply("You cannot get between them.");
  interpose(call.realm, call.actor, *ally, *attacker);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"kill hit attack", Who::anyone, fighting, hit, "SOMEONE",
   "Starts a fight, which goes on by itself until one of you falls or flees."},
  {"murder", Who::players, fighting, hit, "PLAYER",
   "Attacks a player. Unless this world allows that, it only marks you as a killer."},
  {"assist", Who::anyone, fighting, assist, "SOMEONE", "Joins a fight on their side."},
  {"flee", Who::anyone, fighting, flee, "",
   "Tries to run from a fight, in any direction. It costs some experience."},
  {"kick", Who::players, fighting, kick, " | SOMEONE",
   "A warrior's skill: an extra blow, for half your level in damage."},
  {"bash", Who::players, fighting, bash, " | SOMEONE",
   "A warrior's skill: knocks someone down for a round. If you miss, you fall instead."},
  {"backstab", Who::players, standing, backstab, "SOMEONE",
   "A thief's skill: opens a fight with a piercing weapon, for double damage or more."},
  {"rescue", Who::players, fighting, rescue, "SOMEONE",
   "A warrior's skill: makes their attacker fight you instead."},
});
// clang-format on

}  // namespace

std::span<const Verb> combat_verbs() { return verbs; }

}  // namespace mudlark::realm
