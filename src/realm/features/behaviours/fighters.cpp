#include <algorithm>
#include <array>
#include <climits>

#include "formats/settings/toml_table.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/sight.hpp"
#include "realm/combat/fight.hpp"
#include "realm/features/behaviours/behaviours.hpp"
#include "realm/magic/casting.hpp"

// Behaviours that guard, and that fight in ways of their own.
namespace mudlark::realm {
namespace {

bool is_free(const Character& mob) { return is_alert(mob) && !mob.room->has(RoomFlag::peaceful); }

void cast_at(World& world, const Character& mob, std::string_view id, const Character& victim) {
  const Spell* spell = world.ruleset().spell(id);
  // An earlier spell of this turn may have killed the victim, or sent it running.
  if (spell && victim.id && victim.room == mob.room) cast(world, mob, *spell, {&victim});
}

class CityGuard : public Behaviour {
 public:
  explicit CityGuard(settings::TomlTable&) {}

  bool act(World& world, const Character& guard) override {
    if (!is_free(guard)) return false;
    const Character* villain = nullptr;
    for (const Character& other : guard.room->people) {
      if (!can_see(guard, other)) continue;
      if (other.is_outlaw())
        return arrest(world, guard, other, "$n shouts, 'I know that face! You are wanted!'");
      if (other.opponent && (!villain || other.alignment < villain->alignment)) villain = &other;
    }
    if (!villain || villain->opponent.get()->alignment < 0) return false;
    return arrest(world, guard, *villain, "$n shouts, 'Break it up, there!'");
  }

 private:
  static bool arrest(World& world, const Character& guard, const Character& culprit,
                     std::string_view cry) {
    Act(guard).styled(style::speech).to_room(cry);
    strike(world, guard, culprit);
    return true;
  }
};

class Snake : public Behaviour {
 public:
  explicit Snake(settings::TomlTable&) {}

  bool act(World& world, const Character& snake) override {
    const Character* victim = snake.opponent.get();
    if (!victim || snake.position != Position::fighting || !world.dice.one_in(snake.level + 1))
      return false;
    Act(snake)
        .at(*victim)
        .to_target("$n sinks $s fangs into you.")
        .to_room("$n sinks $s fangs into $N.");
    const Spell* poison = world.ruleset().spell(spell::poison);
    if (poison && magic_works_here(snake, *poison))
      apply_effects({world, *poison, snake, {victim}, snake.level, Stat::save_spell});
    return true;
  }
};

class Caster : public Behaviour {
 public:
  explicit Caster(settings::TomlTable&) {}

  bool act(World& world, const Character& mob) override {
    if (!mob.opponent || mob.position != Position::fighting) return false;
    Dice& dice = world.dice;
    const Character* chosen = mob.room->people.find(
        [&](const Character& other) { return other.opponent == mob.id && dice.one_in(5); });
    const Character& victim = chosen ? *chosen : *mob.opponent.get();

    if (mob.level > 13 && dice.one_in(11)) cast_at(world, mob, spell::poison, victim);
    if (mob.level > 7 && dice.one_in(9)) cast_at(world, mob, "blindness", victim);
    if (mob.level > 12 && dice.one_in(13) && (mob.is_evil() || mob.is_good())) {
      cast_at(world, mob, mob.is_evil() ? "energy-drain" : "dispel-evil", victim);
    }
    if (dice.one_in(5)) cast_at(world, mob, spell_for(mob.level), victim);
    return true;
  }

 private:
  static std::string_view spell_for(int level) {
    constexpr Names<7> from_level_4{"magic-missile",  "chill-touch",    "burning-hands",
                                    "shocking-grasp", "lightning-bolt", "color-spray",
                                    "color-spray"};
    if (level < 4 || level > 17) return "fireball";
    return from_level_4.at(static_cast<std::size_t>(level - 4) / 2);
  }
};

class Ally : public Behaviour {
 public:
  explicit Ally(settings::TomlTable& parameters)
      : friends_(parameters.numbers("friends", 0, INT_MAX)) {}

  bool act(World& world, const Character& mob) override {
    if (!is_free(mob)) return false;
    const Character* enemy = mob.room->people.find([&](const Character& other) {
      return other.opponent && !is_friend(other) && is_friend(*other.opponent.get()) &&
             can_see(mob, other);
    });
    if (!enemy) return false;
    Act(mob).styled(style::speech).to_room("$n shouts, 'You fight one of us, you fight us all!'");
    strike(world, mob, *enemy);
    return true;
  }

 private:
  bool is_friend(const Character& other) const {
    return other.record != nullptr && std::ranges::count(friends_, other.record->vnum) > 0;
  }

  std::vector<Vnum> friends_;
};

class Bodyguard : public Behaviour {
 public:
  explicit Bodyguard(settings::TomlTable& parameters)
      : ward_(parameters.number("ward", 0, INT_MAX).value_or(no_vnum)) {
    parameters.require("ward");
  }

  Vnum ward() const { return ward_; }

  bool act(World& world, const Character& guard) override {
    const Character* ward = guard.room->people.find([&](const Character& other) {
      return other.record && other.record->vnum == ward_ && &other != &guard;
    });
    if (!ward || !guard.is_awake()) return false;
    if (!guard.leader && !would_circle(guard, *ward)) start_following(guard, *ward);
    const Character* attacker = guard.room->people.find(
        [&](const Character& other) { return other.opponent == ward->id && &other != &guard; });
    if (attacker) rescue_from(world, guard, *ward, *attacker);
    return attacker != nullptr;
  }

 private:
  Vnum ward_;
};

class ExitGuard : public Behaviour {
 public:
  explicit ExitGuard(BehaviourParameters& parameters)
      : room_(parameters.number("room", 0, INT_MAX)), admitted_(parameters.classes()) {
    const auto& ways = parameters.ruleset.directions;
    parameters.require("direction");
    direction_ = ways.all()[parameters.choice("direction", ways.names()).value_or(0)].value;
  }

  bool bars(const Behaviours& behaviours, const Character& guard, const Character& walker,
            Direction direction) const override {
    if (direction != direction_ || guard.room->vnum() != room_.value_or(guard.room->vnum()))
      return false;
    if (!guard.is_awake() || guard.has(AffectFlag::blind) || walker.is_staff()) return false;
    if (walker.player) return !admitted_.contains(walker.character_class().id);
    // A bodyguard lets its ward by, and the ward's other bodyguards.
    const auto* own = Behaviours::among<Bodyguard>(behaviours.of(guard));
    const auto* theirs = Behaviours::among<Bodyguard>(behaviours.of(walker));
    return !own || own->ward() != (theirs ? theirs->ward() : walker.record->vnum);
  }

 private:
  std::optional<Vnum> room_;
  Direction direction_;
  std::set<std::string, std::less<>> admitted_;
};

}  // namespace

std::span<const BehaviourKind> fighter_kinds() {
  static constexpr auto kinds = std::to_array<BehaviourKind>({
      {.name = "city-guard", .owners = {BehaviourOwner::mob}, .make = make_behaviour<CityGuard>},
      {.name = "snake", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Snake>},
      {.name = "caster", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Caster>},
      {.name = "ally", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Ally>},
      {.name = "bodyguard", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Bodyguard>},
      {.name = "guard-exit", .owners = {BehaviourOwner::mob}, .make = make_behaviour<ExitGuard>},
  });
  return kinds;
}

}  // namespace mudlark::realm
