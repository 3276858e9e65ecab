#include "dungeon/rules/turn.hpp"

#include "dungeon/combat/blasts.hpp"
#include "dungeon/effects/on_ground.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/items/pack.hpp"
#include "dungeon/map/arrival.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/monsters/conduct.hpp"
#include "dungeon/rules/events.hpp"
#include "dungeon/state/bonuses.hpp"
#include "dungeon/town/clock.hpp"

namespace mudlark::dungeon {
namespace {

/// A spent flashlight is thrown away, and the next is switched on.
void burn_light(Run& run) {
  Hero& hero = run.hero;
  if (!hero.has_light()) return;
  std::optional<Item>& light = hero.worn[Slot::light];
  if (--light->p1 == 100) run.warn("Your light is going yellow.");
  if (light->p1 > 0) return;
  run.warn("Your light dies.");
  if (!light->stacks()) return;
  light.reset();
  const auto is_spare = [](const Item& item) { return item.tval == Tval::light && item.p1 > 0; };
  const auto spare = std::ranges::find_if(hero.pack, is_spare);
  if (spare == hero.pack.end()) return;
  wear(run, spare - hero.pack.begin(), Slot::light);
  if (std::ranges::none_of(hero.pack, is_spare))
    run.warn("That is your last light. The general store, up in town, has more.");
}

void digest(Run& run, bool resting) {
  Hero& hero = run.hero;
  const int appetite = 2 - (hero.has(Trait::slow_digestion) ? 1 : 0) - (resting ? 1 : 0) +
                       (hero.is_searching ? 1 : 0) + (hero.has(Trait::regeneration) ? 3 : 0);
  const int before = hero.food;
  hero.food = std::max(hero.food - appetite * std::max(hero.speed(), 1), -1);
  const auto passes = [&](int mark) { return before > mark && hero.food <= mark; };
  if (passes(belly::hungry)) run.warn("Your stomach has a question. Eat (E).");
  if (passes(belly::weak)) run.warn("You are weak with hunger. Eat (E).");
  if (hero.food < belly::fainting && !hero.is(Condition::paralysed) && run.dice.one_in(8)) {
    run.warn("You faint from hunger.");
    hero.conditions[Condition::paralysed] = run.die(5);
  }
}

void recover(Hero& hero, bool resting) {
  // In thousandths of the maximum.
  int rate = 6;
  if (hero.food < belly::weak) rate = 4;
  if (hero.food < belly::fainting) rate = hero.food < 0 ? 0 : 2;
  rate *= (resting ? 2 : 1) * (hero.has(Trait::regeneration) ? 2 : 1);
  const auto gain = [](int& points, int& part, int most, int thousandths) {
    part += thousandths;
    points = std::min(points + part / 1000, most);
    part %= 1000;
  };
  const int most = hero.most_health();
  if (!hero.is(Condition::poisoned))
    gain(hero.health, hero.health_part, most,
         (most * rate + 25) / (hero.injuries.has(Injury::cracked_ribs) ? 2 : 1));
  const int most_resources = hero.most_resources();
  gain(hero.resources, hero.resources_part, most_resources, most_resources * rate + 75);
}

void suffer_poison(Run& run) {
  const int hardiness = bonus::to_health(run.hero.stat(Stat::constitution));
  if (hardiness <= 0) return hurt(run, 1 - hardiness, "poison");
  if (run.turn % std::clamp(hardiness, 2, 4) == 0) hurt(run, 1, "poison");
}

void be_recalled(Run& run) {
  arrive_at(run, run.in_town() ? std::max(run.deepest, 1) : 0);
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

void send_successor(Run& run) {
  Monster* heir = run.level.quarry() ? nullptr : place_boss(run);
  if (!heir) return;
  heir->ac += 10 * run.wins;
  heir->speed += 2 * run.wins;
  run.warn("There is a new Boss, and he has heard about you.");
}

void tempt_fate(Run& run) {
  if (run.dice.one_in(170) && (!run.in_town() || run.level.monsters.size() < 12)) {
    const Species& species = some_species(run);
    spawn(run, species, vacant_floor(run, sight_range + 1));
  }
  if (run.hero.has(Trait::teleportation) && run.dice.one_in(80)) teleport_hero(run, 40);
  if (run.wins > 0 && run.city == last_city && run.boss_beaten && !run.in_town() &&
      run.dice.one_in(1000))
    send_successor(run);
  if (run.dice.one_in(8640)) random_event(run);
}

}  // namespace

void spend_turn(Run& run, bool resting) {
  cap_vitals(run.hero);
  resting ? watch_monsters(run) : look_around(run);
  for (bool first = true; !run.is_over() && (first || run.hero.is(Condition::paralysed));
       first = false) {
    const Point stood = run.at;
    const bool was_blind = run.hero.is(Condition::blind);
    move_monsters(run, resting);
    if (run.is_over()) return;
    pass_time(run, 1);
    burn_light(run);
    digest(run, resting);
    recover(run.hero, resting);
    wear_off(run);
    if (run.is_over()) return;
    tempt_fate(run);
    run.at != stood || was_blind ? look_around(run) : watch_monsters(run);
  }
}

}  // namespace mudlark::dungeon
