#include "dungeon/monsters/ai.hpp"

#include "dungeon/combat/damage.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/monsters/attacks.hpp"
#include "dungeon/monsters/spells.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int rune_strength = 550;
constexpr int speech_range = 6;
constexpr int ally_attack_range = 8;

constexpr int turns_between_speeches = 20;

void breed(Run& run, const Monster& parent) {
  if (run.in_town() || run.level.monsters_bred >= run.constants().max_births ||
      run.roll_die(run.constants().breeding_die) > parent.species->breeding)
    return;
  const auto at = vacant_near(run, parent.at, 1);
  Monster* child = at ? spawn(run, *parent.species, *at) : nullptr;
  if (!child) return;
  child->sleep = 0;
  ++run.level.monsters_bred;
}

/// Returns whether it is open now.
bool work_at_door(Run& run, const Monster& monster, Square& door) {
  const bool is_fast = door.detail > 0;
  if (is_fast && run.roll_die(10 * door.detail + 20) > monster.species->level + 2) return false;
  door.become(is_fast ? Ground::broken_door : Ground::open_door);
  return true;
}

/// Returns whether that used its move.
bool bump_into(Run& run, const Monster& monster, Monster& other) {
  if (monster.is_ally != other.is_ally && (monster.is_hostile() || other.is_hostile())) {
    attack_monster(run, monster, other);
    return true;
  }
  if (monster.has(Habit::eats_monsters) && !other.is_city_boss &&
      other.species->experience < monster.species->experience)
    remove_monster(other);
  return false;
}

bool try_step(Run& run, Monster& monster, Point step) {
  const Point to = monster.at + step;
  if (!run.level.is_inside(to)) return false;
  Square& square = run.level[to];
  if (square.ground == Ground::rune && !monster.is_ally) {
    if (run.roll_die(rune_strength) > monster.species->level) return false;
    square.become(Ground::floor);
    if (can_see(run, to)) run.say_bad("The rune is scuffed out.");
  }
  if (to == run.at) {
    if (!monster.is_ally) attack_hero(run, monster);
    return !monster.is_ally;
  }
  if (Monster* other = run.level.monster_at(to)) {
    if (bump_into(run, monster, *other)) return true;
    if (other->is_alive()) return false;
  }
  if (monster.has(Habit::stays_put) || square.ground == Ground::entrance ||
      square.ground == Ground::bedrock)
    return false;
  if (!square.is_open() && !monster.has(Habit::passes_walls)) {
    const bool is_door = square.ground == Ground::shut_door || square.ground == Ground::secret_door;
    return is_door && monster.has(Habit::opens_doors) && work_at_door(run, monster, square);
  }
  monster.at = to;
  if (monster.has(Habit::destroys_items) && !monster.is_ally) run.level.floor_items.erase(to);
  return true;
}

void move_towards(Run& run, Monster& monster, int way) {
  const int side = run.dice.one_in(2) ? 1 : -1;
  for (const int eighths : {0, side, -side, 2 * side, -2 * side}) {
    if (try_step(run, monster, turned(way, eighths))) return;
  }
}

bool wanders(Run& run, const Monster& monster) {
  return (monster.has(Habit::wanders_a_lot) && run.dice.percent(75)) ||
         (monster.has(Habit::wanders) && run.dice.percent(40)) ||
         (monster.has(Habit::wanders_a_little) && run.dice.percent(20));
}

void act_as_ally(Run& run, Monster& ally) {
  const Monster* foe = nullptr;
  for (const Monster& other : run.level.monsters) {
    const int nearest = foe ? distance(ally.at, foe->at) : ally_attack_range;
    if (other.is_alive() && other.is_hostile() && other.is_seen &&
        distance(ally.at, other.at) < nearest)
      foe = &other;
  }
  if (foe || distance(ally.at, run.at) > 2)
    move_towards(run, ally, bearing((foe ? foe->at : run.at) - ally.at));
}

void act(Run& run, Monster& monster) {
  if (monster.confusion > 0) {
    --monster.confusion;
    return move_towards(run, monster, run.roll_die(8) - 1);
  }
  if (monster.is_ally) return act_as_ally(run, monster);
  if (monster.species->breeding > 0) breed(run, monster);
  const int away = distance(run.at, monster.at);
  if (monster.is_seen && away <= speech_range &&
      run.turn >= run.last_speech + turns_between_speeches &&
      run.dice.one_in(monster.is_city_boss ? 2 : 12))
    speak(run, monster);
  if (try_casting(run, monster)) return;
  if (monster.has(Habit::stays_put)) {
    if (away == 1) try_step(run, monster, run.at - monster.at);
  } else {
    const bool has_purpose = !wanders(run, monster) && (monster.has(Habit::chases) || away == 1);
    move_towards(run, monster, has_purpose ? bearing(run.at - monster.at) : run.roll_die(8) - 1);
  }
}

}  // namespace

int actions_in_turn(int relative_speed, int turn) {
  if (relative_speed > 0) return relative_speed;
  return turn % (2 - relative_speed) == 0 ? 1 : 0;
}

void speak(Run& run, const Monster& monster) {
  if (!monster.species->lines) return;
  run.last_speech = run.turn;
  run.say_quietly(Tone::speech, fmt::format("{} says, \"{}\"", the(monster),
                                            run.dice.pick(*monster.species->lines)));
}

void move_monsters(Run& run, bool hero_is_resting) {
  const int haste = run.hero.speed();
  const int stealth = run.hero.talent(Talent::stealth);
  const bool is_irritating = run.hero.has(Trait::aggravation);
  // Newcomers wait for the next turn.
  for (std::size_t i = 0, present = run.level.monsters.size(); i < present; ++i) {
    Monster& monster = run.level.monsters[i];
    const int away = distance(run.at, monster.at);
    if (away > monster.species->notice_range && !monster.is_ally &&
        !(monster.is_seen && monster.sleep == 0))
      continue;
    int actions = actions_in_turn(monster.speed - haste, run.turn);
    if (hero_is_resting) actions = std::min(actions, 1);
    for (; actions > 0 && monster.is_alive() && !run.is_over(); --actions) {
      if (monster.sleep == 0) {
        act(run, monster);
      } else if (is_irritating) {
        monster.sleep = 0;
      } else if (run.roll_die(10) > stealth) {
        monster.sleep = std::max(monster.sleep - 75 / std::max(away, 1), 0);
      }
    }
  }
  std::erase_if(run.level.monsters, [](const Monster& monster) { return !monster.is_alive(); });
}

}  // namespace mudlark::dungeon
