#include "dungeon/actions/turn.hpp"

#include "dungeon/combat/projectiles.hpp"
#include "dungeon/effects/random_events.hpp"
#include "dungeon/effects/terrain_effects.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/monsters/ai.hpp"
#include "dungeon/state/bonuses.hpp"
#include "dungeon/town/clock.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int low_fuel = 100;
constexpr std::size_t max_townsfolk = 12;
constexpr int turns_between_teleports = 80;
constexpr int random_teleport_reach = 40;
constexpr int turns_between_bosses = 1000;
constexpr int turns_between_events = 8640;
constexpr int parts_in_a_point = 1000;

/// A spent flashlight is thrown away, and the next is switched on.
void burn_light(Run& run) {
  Hero& hero = run.hero;
  if (!hero.has_light()) return;
  std::optional<Item>& light = hero.worn[Slot::light];
  if (--light->p1 == low_fuel) run.say_bad("Your light is going yellow.");
  if (light->p1 > 0) return;
  run.say_bad("Your light dies.");
  if (!light->stacks()) return;
  light.reset();
  const auto is_spare = [](const Item& item) { return item.tval == Tval::light && item.p1 > 0; };
  const auto spare = std::ranges::find_if(hero.pack, is_spare);
  if (spare == hero.pack.end()) return;
  wear(run, spare - hero.pack.begin(), Slot::light);
  if (std::ranges::none_of(hero.pack, is_spare))
    run.say_bad("That is your last light. The general store, up in town, has more.");
}

void digest(Run& run, bool resting) {
  Hero& hero = run.hero;
  const int appetite = 2 - (hero.has(Trait::slow_digestion) ? 1 : 0) - (resting ? 1 : 0) +
                       (hero.is_searching ? 1 : 0) + (hero.has(Trait::regeneration) ? 3 : 0);
  const int before = hero.food;
  hero.food = std::max(hero.food - appetite * std::max(hero.speed(), 1), -1);
  const auto passes = [&](int mark) { return before > mark && hero.food <= mark; };
  if (passes(run.constants().food_hungry)) run.say_bad("Your stomach has a question. Eat (E).");
  if (passes(run.constants().food_weak)) run.say_bad("You are weak with hunger. Eat (E).");
  if (hero.food < run.constants().food_fainting && !hero.is(Condition::paralysed) &&
      run.dice.one_in(8)) {
    run.say_bad("You faint from hunger.");
    hero.conditions[Condition::paralysed] = run.roll_die(5);
  }
}

void recover(Hero& hero, const Constants& constants, bool resting) {
  // In thousandths of the maximum.
  int rate = constants.recovery;
  if (hero.food < constants.food_weak) rate = constants.recovery_weak;
  if (hero.food < constants.food_fainting) rate = hero.food < 0 ? 0 : constants.recovery_fainting;
  rate *= (resting ? 2 : 1) * (hero.has(Trait::regeneration) ? 2 : 1);
  const auto gain = [](int& points, int& part, int max, int thousandths) {
    part += thousandths;
    points = std::min(points + part / parts_in_a_point, max);
    part %= parts_in_a_point;
  };
  const int max = hero.max_health();
  if (!hero.is(Condition::poisoned))
    gain(hero.health, hero.health_part, max,
         (max * rate + constants.health_trickle) /
             (hero.injuries.has(Injury::cracked_ribs) ? 2 : 1));
  const int max_resources = hero.max_resources();
  gain(hero.resources, hero.resources_part, max_resources,
       max_resources * rate + constants.resources_trickle);
}

void suffer_poison(Run& run) {
  const int constitution_bonus = bonus::to_health(run.hero.stat(Stat::constitution));
  if (constitution_bonus <= 0) return hurt(run, 1 - constitution_bonus, "poison");
  if (run.turn % std::clamp(constitution_bonus, 2, 4) == 0) hurt(run, 1, "poison");
}

void be_recalled(Run& run) {
  go_to_depth(run, run.in_town() ? std::max(run.deepest, 1) : 0);
  run.say("You are yanked {} by the collar.", run.in_town() ? "up" : "down");
}

void wear_off(Run& run) {
  Hero& hero = run.hero;
  if (hero.is(Condition::poisoned)) suffer_poison(run);
  if (hero.is(Condition::ringed_by_fire)) burst(run, run.at, Element::fire, run.dice.roll({6, 8}));
  if (hero.is(Condition::ringed_by_frost))
    burst(run, run.at, Element::frost, run.dice.roll({4, 8}));
  for (const Condition condition : all_conditions) {
    int& turns = hero.conditions[condition];
    if (turns > 1) {
      --turns;
    } else if (turns == 1 && cure(run, condition) && condition == Condition::recalled &&
               !run.is_over()) {
      be_recalled(run);
    }
  }
}

void spawn_new_boss(Run& run) {
  Monster* new_boss = run.level.city_boss() ? nullptr : place_boss(run);
  if (!new_boss) return;
  new_boss->ac += 10 * run.wins;
  new_boss->speed += 2 * run.wins;
  run.say_bad("There is a new Boss, and he has heard about you.");
}

void roll_random_events(Run& run) {
  if (run.dice.one_in(run.constants().newcomer_one_in) &&
      (!run.in_town() || run.level.monsters.size() < max_townsfolk)) {
    const Species& species = random_species(run);
    spawn(run, species, vacant_floor(run, sight_range + 1));
  }
  if (run.hero.has(Trait::teleportation) && run.dice.one_in(turns_between_teleports))
    teleport_hero(run, random_teleport_reach);
  if (run.wins > 0 && run.city == last_city && run.boss_beaten && !run.in_town() &&
      run.dice.one_in(turns_between_bosses))
    spawn_new_boss(run);
  if (run.dice.one_in(turns_between_events)) random_event(run);
}

}  // namespace

void spend_turn(Run& run, bool resting) {
  cap_vitals(run.hero);
  resting ? update_seen_monsters(run) : update_field_of_view(run);
  for (bool first = true; !run.is_over() && (first || run.hero.is(Condition::paralysed));
       first = false) {
    const Point stood = run.at;
    const bool was_blind = run.hero.is(Condition::blind);
    move_monsters(run, resting);
    if (run.is_over()) return;
    pass_time(run, 1);
    burn_light(run);
    digest(run, resting);
    recover(run.hero, run.constants(), resting);
    wear_off(run);
    if (run.is_over()) return;
    roll_random_events(run);
    run.at != stood || was_blind ? update_field_of_view(run) : update_seen_monsters(run);
  }
}

}  // namespace mudlark::dungeon
