#include "realm/combat/fight.hpp"
#include "realm/commands/call.hpp"
#include "realm/rules/melee.hpp"
#include "realm/rules/regeneration.hpp"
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

/// Returns whether there is to be another.
bool whirl_once(Realm& realm, Character& whirler) {
  for (int blows = realm.dice.between(1, 4); blows > 0; --blows) {
    std::vector<Character*> targets;
    for (Character& other : whirler.room->people) {
      if (other.is_mob() && !other.master()) targets.push_back(&other);
    }
    if (targets.empty() || !whirler.id || whirler.position < fighting) return false;
    strike(realm, whirler, *realm.dice.pick(targets));
  }
  // Even a master falters sooner or later.
  return realm.dice.between(1, 101) <= std::min(skill::whirlwind.percent(whirler), 100);
}

void whirl_after(Duration delay, Realm& realm, Id<Character> id) {
  realm.hub.timers.after(delay, [&realm, id] {
    Character* whirler = id.get();
    if (!whirler) return;
    if (whirl_once(realm, *whirler)) return whirl_after(1500ms, realm, id);
    whirler->player->whirling = false;
    Scene(*whirler).to_actor("You reel to a halt.").to_room("$n reels to a halt.");
  });
}

void whirlwind(Call& call) {
  Character& whirler = call.actor;
  if (skill::whirlwind.percent(whirler) == 0)
    return call.reply("You have not learnt the whirlwind.");
  if (call.room().has(RoomFlag::peaceful))
    return call.reply("Nobody can raise a hand in anger here.");
  if (std::exchange(call.player().whirling, true)) return call.reply("You are whirling already.");
  Scene(whirler)
      .to_actor("You put out your arms, and start to turn.")
      .to_room("$n puts out $s arms, and starts to turn.");
  lag(call.realm, whirler, 3 * round_length);
  whirl_after(3s, call.realm, whirler.id);
}

void bandage(Call& call) {
  if (skill::bandage.percent(call.actor) == 0)
    return call.reply("You have not learnt how to bandage.");
  Character* patient = call.person();
  if (!patient) return;
  if (patient->health >= 0) return call.reply("{} is not bleeding to death.", patient->name());
  lag(call.realm, call.actor, 2 * round_length);
  Scene scene(call.actor);
  scene.at(*patient).even_asleep();
  if (!succeeds(call, skill::bandage)) {
    scene.to_actor("The bandage slips, and makes things worse.")
        .to_room("$n makes a poor job of bandaging $N.");
    hurt(call.realm, *patient, *patient, 2, cause::bleeding);
    return;
  }
  patient->health = 0;
  settle_position(*patient);
  scene.show({"You bind $N's wounds, and the bleeding stops.", "$n binds your wounds.",
              "$n binds $N's wounds."});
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
  {"whirlwind", Who::players, fighting, whirlwind, "",
   "A warrior's skill in tbaMUD worlds: you spin, and strike at any mob here until you falter."},
  {"bandage", Who::players, standing, bandage, "SOMEONE",
   "A warrior's skill in tbaMUD worlds: stops someone bleeding to death. A failure hurts them."},
});
// clang-format on

}  // namespace

std::span<const Verb> combat_verbs() { return verbs; }

}  // namespace mudlark::realm
