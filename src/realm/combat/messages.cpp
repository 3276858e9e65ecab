#include "realm/combat/messages.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/combat/fight.hpp"
#include "realm/combat/melee.hpp"

namespace mudlark::realm {
namespace {

struct Band {
  int max;
  std::string_view before;  ///< The verb and its object come between these.
  std::string_view after;
};

constexpr std::array bands{Band{2, "barely ", "."},
                           Band{4, "", " lightly."},
                           Band{6, "", "."},
                           Band{10, "", " squarely."},
                           Band{14, "", " with real force."},
                           Band{19, "", " savagely!"},
                           Band{23, "", " with sickening force!"},
                           Band{INT_MAX, "", " like the end of the world!"}};

ActMessages weapon_telling(const std::string& verb, int damage) {
  const std::string verbs = verb + (verb.ends_with('h') ? "es" : "s");
  if (damage == 0) {
    return {fmt::format("You try to {} $N, and miss.", verb),
            fmt::format("$n tries to {} you, and misses.", verb),
            fmt::format("$n tries to {} $N, and misses.", verb)};
  }
  const Band& band =
      *std::ranges::find_if(bands, [&](const Band& one) { return damage <= one.max; });
  return {fmt::format("You {}{} $N{}", band.before, verb, band.after),
          fmt::format("$n {}{} you{}", band.before, verbs, band.after),
          fmt::format("$n {}{} $N{}", band.before, verbs, band.after)};
}

/// For a spell or a skill that no file has messages for.
ActMessages skill_telling(std::string name, int damage) {
  std::erase(name, '$');
  const std::string_view verb = damage == 0 ? "misses" : "hits";
  return {fmt::format("Your {} {} $N.", name, verb), fmt::format("$n's {} {} you.", name, verb),
          fmt::format("$n's {} {} $N.", name, verb)};
}

/// The number by which combat messages that were written for a ruleset know a cause.
std::optional<int> message_number(const Ruleset& rules, Cause cause) {
  constexpr int bleeding = 99;
  if (!cause.skill.empty()) {
    const Skill* skill = rules.skill(cause.skill);
    return skill ? skill->number : std::nullopt;
  }
  if (!cause.attack) return rules.play.first_attack_message + bleeding;
  const auto* attack = rules.attacks.find(*cause.attack);
  if (!attack) return std::nullopt;
  return rules.play.first_attack_message +
         (attack->numbers.empty() ? static_cast<int>(attack->value) : attack->numbers[0]);
}

/// One of the world's messages for a cause, or else one of ours.
const CombatMessage* pick_message(World& world, Cause cause) {
  for (const auto& [prose, rules] : {std::pair(&world.lib().prose, &world.ruleset()),
                                     {&world.stock_prose(), stock_ruleset().get()}}) {
    const std::optional<int> number = message_number(*rules, cause);
    std::vector<const CombatMessage*> fitting;
    for (const CombatMessage& message : prose->messages) {
      if (message.attack == number) fitting.push_back(&message);
    }
    if (!fitting.empty()) return world.dice.pick(fitting);
  }
  return nullptr;
}

ActMessages telling_of(World& world, const Character& victim, int damage, Cause cause) {
  const bool killed = victim.position == Position::dead;

  const CombatMessage* message =
      !cause.attack || damage == 0 || killed ? pick_message(world, cause) : nullptr;
  if (!message) {
    const Ruleset& rules = world.ruleset();
    if (const Skill* skill = rules.skill(cause.skill)) return skill_telling(skill->name, damage);
    return weapon_telling(rules.attacks[cause.attack.value_or(Attack::hit)].name, damage);
  }
  if (is_invulnerable(victim)) return message->immortal;
  if (damage == 0) return message->miss;
  return killed ? message->kill : message->hit;
}

}  // namespace

void tell_state(const Character& victim, int damage) {
  Act act(victim);
  act.styled(style::harm);
  switch (victim.position) {
    case Position::dead:
      act.to_actor("You have been killed.").styled(style::heading).to_room("$n is dead.");
      break;
    case Position::dying:
      act.to_actor("You are bleeding to death.")
          .styled(style::plain)
          .to_room("$n is bleeding to death.");
      break;
    case Position::incapacitated:
      act.to_actor("You are down, and sinking slowly.")
          .styled(style::plain)
          .to_room("$n is down, and sinking slowly.");
      break;
    case Position::stunned:
      act.to_actor("You are knocked senseless.")
          .styled(style::plain)
          .to_room("$n is knocked senseless.");
      break;
    default:
      if (damage > 0 && victim.health < victim.stat(Stat::health) / 4) {
        act.to_actor("You cannot take much more of this.");
      }
  }
}

void tell_blow(World& world, const Character& attacker, const Character& victim, int damage,
               Cause cause) {
  // A spell's own messages need two parties.
  const bool backfired =
      &attacker == &victim && !cause.skill.empty() && cause.skill != spell::poison;
  const ActMessages telling =
      backfired ? ActMessages{"", "Your own spell turns on you.", "$n's own spell turns on $m."}
                : telling_of(world, victim, damage, cause);
  Act act(attacker);
  act.at(victim);
  if (const Object* weapon = attacker.worn(Slot::wield)) act.with(*weapon);
  act.to_room(telling.room).even_asleep();
  if (&attacker != &victim)
    act.styled(damage > 0 ? style::strike : style::plain).to_actor(telling.actor);
  act.styled(damage > 0 ? style::harm : style::plain).to_target(telling.target);
  tell_state(victim, damage);
}

}  // namespace mudlark::realm
