#include "realm/actions/regeneration.hpp"
#include "realm/actions/skills.hpp"
#include "realm/combat/death.hpp"
#include "realm/combat/fight.hpp"
#include "realm/combat/melee.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Starting and leaving a fight, and warriors' skills.
namespace mudlark::realm {
namespace {

constexpr Duration opening_lag = round_length + 200ms;

bool would_slay(const Call& call, const Character& victim) {
  const Character& actor = call.actor;
  return call.name() == "kill" && call.world.play().slays &&
         actor.rank() >= call.world.play().slays && is_invulnerable(actor) &&
         victim.rank() < actor.rank() && !victim.is_dying && call.own_session() != nullptr;
}

void do_hit(Call& call) {
  const Character* victim = call.person();
  if (!victim) return;
  if (would_slay(call, *victim)) {
    Act(call.actor)
        .at(*victim)
        .even_asleep()
        .show({"You strike $N dead.", "$n strikes you dead.", "$n strikes $N dead."});
    return slay(call.world, *victim, call.actor);
  }
  if (call.actor.opponent) return call.reply("You have your hands full already.");
  const bool meant = call.name() == "murder" && call.actor.player && victim != &call.actor;
  if (!(meant ? may_harm : may_attack)(call.world, call.actor, *victim)) return;
  lag(call.world, call.actor, opening_lag);
  pick_fight_with(call.world, call.actor, *victim);
}

void do_assist(Call& call) {
  if (call.actor.opponent) return call.reply("You have your hands full already.");
  const Character* ally = call.person();
  if (!ally) return;
  const Character* enemy = ally->opponent.get();
  if (!enemy)
    enemy =
        call.room().people.find([&](const Character& other) { return other.opponent == ally->id; });
  if (!enemy || !can_see(call.actor, *enemy))
    return call.reply("You see nobody fighting {}.", ally->name());
  if (!may_attack(call.world, call.actor, *enemy)) return;
  Act(call.actor)
      .at(*ally)
      .show({"You wade in beside $N.", "$n wades in beside you.", "$n wades in beside $N."});
  strike(call.world, call.actor, *enemy);
}

void do_flee(Call& call) { flee(call.world, call.actor); }

/// Whom to use a skill on, if the actor has the skill and may attack them.
const Character* target_for(Call& call, std::string_view skill) {
  if (skill_percent(call.actor, skill) == 0) {
    call.reply("You have not learnt how to {}.", skill);
    return nullptr;
  }
  const Character* victim = call.foe();
  return victim && may_attack(call.world, call.actor, *victim) ? victim : nullptr;
}

bool succeeds(Call& call, std::string_view skill, int handicap = 0) {
  return call.world.dice.between(1, 101) + handicap <= skill_percent(call.actor, skill);
}

void do_kick(Call& call) {
  const Character* victim = target_for(call, skill::kick);
  if (!victim) return;
  lag(call.world, call.actor, 3 * round_length);
  const bool lands =
      succeeds(call, skill::kick, 2 * (10 - figure(*victim, Figure::armour_class) / 10));
  deal_damage(call.world, call.actor, *victim, lands ? std::max(call.actor.level / 2, 1) : 0,
              cause::skill(skill::kick));
}

void do_bash(Call& call) {
  const Character* victim = target_for(call, skill::bash);
  if (!victim) return;
  if (!call.actor.worn(Slot::wield))
    return call.reply("You need a weapon to put your weight behind.");
  lag(call.world, call.actor, 2 * round_length);
  const bool lands = succeeds(call, skill::bash) && !victim->flags.has(MobFlag::no_bash);
  if (deal_damage(call.world, call.actor, *victim, lands ? 1 : 0, cause::skill(skill::bash)) ==
      Fate::died)
    return;
  const Character& fallen = lands ? *victim : call.actor;
  if (fallen.room != call.actor.room || fallen.position < Position::sitting) return;
  edit(fallen)->position = Position::sitting;
  if (lands) lag(call.world, fallen, round_length);
}

void do_backstab(Call& call) {
  const Character& thief = call.actor;
  const Character* victim = target_for(call, skill::backstab);
  if (!victim) return;
  const Object* weapon = weapon_of(thief);
  if (!weapon || weapon->attack() != Attack::pierce)
    return call.reply("That needs a piercing weapon.");
  if (victim->opponent) return call.reply("{} is moving about too much.", victim->name());
  lag(call.world, thief, 2 * round_length);
  if (victim->flags.has(MobFlag::aware) && victim->is_awake()) {
    Act(thief)
        .at(*victim)
        .to_actor("$N turns round at just the wrong moment.")
        .to_room("$N catches $n creeping up.");
    strike(call.world, *victim, thief);
    return;
  }
  const bool is_unseen = !victim->is_awake() || succeeds(call, skill::backstab);
  const int damage = is_unseen ? swing(thief, weapon, *victim).value_or(0) : 0;
  const Fate fate =
      deal_damage(call.world, thief, *victim,
                  formula::whole(damage * exact_figure(thief, Figure::backstab, {victim, weapon})),
                  cause::skill(skill::backstab));
  if (is_unseen && fate == Fate::survived) call.world.events.did_attack.announce({thief, *victim});
}

void do_rescue(Call& call) {
  if (skill_percent(call.actor, skill::rescue) == 0)
    return call.reply("You have not learnt how to rescue.");
  const Character* ally = call.person();
  if (!ally) return;
  const Character* attacker =
      call.room().people.find([&](const Character& other) { return other.opponent == ally->id; });
  if (ally == &call.actor) return call.reply("For that, try 'flee'.");
  if (!attacker || call.actor.opponent == ally->id)
    return call.reply("{} is in no need of rescue.", ally->name());
  if (!may_attack(call.world, call.actor, *attacker)) return;
  if (!succeeds(call, skill::rescue)) return call.reply("You cannot get between them.");
  rescue_from(call.world, call.actor, *ally, *attacker);
}

/// Returns whether there is to be another.
bool whirl_once(World& world, const Character& whirler) {
  for (int blows = world.dice.between(1, 4); blows > 0; --blows) {
    std::vector<const Character*> targets;
    for (const Character& other : whirler.room->people) {
      if (other.is_mob() && !other.master()) targets.push_back(&other);
    }
    if (targets.empty() || !whirler.id || whirler.position < Position::fighting) return false;
    strike(world, whirler, *world.dice.pick(targets));
  }
  // Even a master falters sooner or later.
  return world.dice.between(1, 101) <= std::min(skill_percent(whirler, skill::whirlwind), 100);
}

void whirl_after(Duration delay, World& world, Id<const Character> id) {
  world.after(delay, [&world, id] {
    const Character* whirler = id.get();
    if (!whirler) return;
    if (whirl_once(world, *whirler)) return whirl_after(1500ms, world, id);
    edit_player(*whirler)->whirling = false;
    Act(*whirler).to_actor("You reel to a halt.").to_room("$n reels to a halt.");
  });
}

void do_whirlwind(Call& call) {
  const Character& whirler = call.actor;
  if (skill_percent(whirler, skill::whirlwind) == 0)
    return call.reply("You have not learnt the whirlwind.");
  if (call.room().has(RoomFlag::peaceful))
    return call.reply("Nobody can raise a hand in anger here.");
  if (std::exchange(edit_player(whirler)->whirling, true))
    return call.reply("You are whirling already.");
  Act(whirler)
      .to_actor("You put out your arms, and start to turn.")
      .to_room("$n puts out $s arms, and starts to turn.");
  lag(call.world, whirler, 3 * round_length);
  whirl_after(3s, call.world, whirler.id);
}

void do_bandage(Call& call) {
  if (skill_percent(call.actor, skill::bandage) == 0)
    return call.reply("You have not learnt how to bandage.");
  const Character* patient = call.person();
  if (!patient) return;
  if (patient->health >= 0) return call.reply("{} is not bleeding to death.", patient->name());
  lag(call.world, call.actor, 2 * round_length);
  Act act(call.actor);
  act.at(*patient).even_asleep();
  if (!succeeds(call, skill::bandage)) {
    act.to_actor("The bandage slips, and makes things worse.")
        .to_room("$n makes a poor job of bandaging $N.");
    deal_damage(call.world, *patient, *patient, 2, cause::bleeding);
    return;
  }
  edit(*patient)->health = 0;
  update_position(*patient);
  act.show({"You bind $N's wounds, and the bleeding stops.", "$n binds your wounds.",
            "$n binds $N's wounds."});
}

}  // namespace

void add_combat_commands(Commands& commands) {
  commands.add({
      {.names = "kill hit attack",
       .position = Position::fighting,
       .run = do_hit,
       .usage = "SOMEONE",
       .help =
           "Starts a fight, which goes on by itself until one of you falls or flees. For tbaMUD's "
           "highest staff, 'kill' slays at once."},
      {.names = "murder",
       .who = Who::players,
       .position = Position::fighting,
       .run = do_hit,
       .usage = "PLAYER",
       .help = "Attacks a player. Unless this world allows that, it only marks you as a killer."},
      {.names = "assist",
       .position = Position::fighting,
       .run = do_assist,
       .usage = "SOMEONE",
       .help = "Joins a fight on their side."},
      {.names = "flee",
       .position = Position::fighting,
       .run = do_flee,
       .help = "Tries to run from a fight, in any direction. It costs some experience."},
      {.names = "kick",
       .who = Who::players,
       .position = Position::fighting,
       .run = do_kick,
       .usage = " | SOMEONE",
       .help = "A warrior's skill: an extra blow, for half your level in damage."},
      {.names = "bash",
       .who = Who::players,
       .position = Position::fighting,
       .run = do_bash,
       .usage = " | SOMEONE",
       .help =
           "A warrior's skill: knocks someone down for a round. If you miss, you fall instead."},
      {.names = "backstab",
       .who = Who::players,
       .position = Position::standing,
       .run = do_backstab,
       .usage = "SOMEONE",
       .help = "A thief's skill: opens a fight with a piercing weapon, for double damage or more."},
      {.names = "rescue",
       .who = Who::players,
       .position = Position::fighting,
       .run = do_rescue,
       .usage = "SOMEONE",
       .help = "A warrior's skill: makes their attacker fight you instead."},
      {.names = "whirlwind",
       .who = Who::players,
       .position = Position::fighting,
       .run = do_whirlwind,
       .help = "A warrior's skill in tbaMUD worlds: you spin, and strike at any mob here until you "
               "falter."},
      {.names = "bandage",
       .who = Who::players,
       .position = Position::standing,
       .run = do_bandage,
       .usage = "SOMEONE",
       .help = "A warrior's skill in tbaMUD worlds: stops someone bleeding to death. A failure "
               "hurts them."},
  });
}

}  // namespace mudlark::realm
