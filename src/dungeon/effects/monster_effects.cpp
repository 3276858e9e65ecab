#include "dungeon/effects/monster_effects.hpp"

#include "base/strings.hpp"
#include "dungeon/combat/damage.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int magical_sleep = 500;
constexpr int resistance_die = 60;
constexpr int drain_damage = 50;

constexpr int detection_range = 45;

bool report_effect(Run& run, const Monster& monster, std::string_view what) {
  if (monster.is_seen) run.say("{} {}.", the(monster), what);
  return monster.is_seen;
}

bool resists_effect(Run& run, const Monster& monster) {
  const bool unmoved =
      monster.is(Nature::unshakeable) || run.roll_die(resistance_die) < monster.species->level;
  if (unmoved) report_effect(run, monster, "takes no notice");
  return unmoved;
}

template <class Test>
bool erase_those(Run& run, Test test) {
  int gone = 0;
  for (Monster& monster : run.level.monsters) {
    if (!monster.is_alive() || monster.is_city_boss || monster.has(Habit::boss) || !test(monster))
      continue;
    remove_monster(monster);
    ++gone;
  }
  if (gone > 0) run.say_good("{} deleted.", counted(gone, "record"));
  return gone > 0;
}

}  // namespace

bool confuse(Run& run, Monster& monster) {
  if (resists_effect(run, monster)) return false;
  monster.sleep = 0;
  monster.confusion = 2 + run.roll_die(16);
  return report_effect(run, monster, "loses the thread");
}

bool put_to_sleep(Run& run, Monster& monster) {
  if (resists_effect(run, monster)) return false;
  monster.sleep = magical_sleep;
  return report_effect(run, monster, "nods off");
}

bool hasten(Run& run, Monster& monster) {
  monster.speed = std::min(monster.speed + 1, monster.species->speed + 3);
  monster.sleep = 0;
  return report_effect(run, monster, "speeds up");
}

bool slow(Run& run, Monster& monster) {
  monster.speed = std::max(monster.speed - 1, monster.species->speed - 3);
  return report_effect(run, monster, "slows down");
}

bool heal_monster(Run& run, Monster& monster) {
  monster.health += run.dice.roll({4, 6});
  monster.max_health = std::max(monster.max_health, monster.health);
  return report_effect(run, monster, "looks much better, thank you");
}

bool polymorph(Run& run, Monster& monster) {
  if (monster.is_city_boss || run.roll_die(resistance_die) < monster.species->level)
    return report_effect(run, monster, "flickers, and stays as it was");
  const Monster* changed = spawn(run, random_species(run), monster.at);
  if (!changed) return false;
  remove_monster(monster);
  return report_effect(run, monster, fmt::format("turns into {}", changed->species->a()));
}

bool duplicate(Run& run, Monster& monster) {
  monster.sleep = 0;
  return summon(run, *monster.species, monster.at) != nullptr &&
         report_effect(run, monster, "has a twin");
}

bool drain_life(Run& run, Monster& monster) {
  if (monster.is(Nature::mutant)) return false;
  const bool seen = report_effect(run, monster, "ages badly");
  damage_monster(run, monster, drain_damage);
  return seen;
}

bool teleport(Run& run, Monster& monster, int reach) {
  monster.at = vacant_near(run, monster.at, reach).value_or(monster.at);
  return std::exchange(monster.is_seen, false);
}

bool to_all_near(Run& run, int reach, const std::function<bool(Run&, Monster&)>& effect) {
  bool any = false;
  for (std::size_t i = 0, present = run.level.monsters.size(); i < present; ++i) {
    Monster& monster = run.level.monsters[i];
    if (monster.is_alive() && monster.is_hostile() && distance(run.at, monster.at) <= reach &&
        run.level.has_sight(run.at, monster.at))
      any |= effect(run, monster);
  }
  return any;
}

bool dispel(Run& run, Nature nature, int damage) {
  return to_all_near(run, sight_range, [&](Run&, Monster& monster) {
    if (!monster.is(nature)) return false;
    const bool seen = report_effect(run, monster, "doubles up");
    damage_monster(run, monster, run.roll_die(damage));
    return seen;
  });
}

bool detect(Run& run, bool (*test)(const Monster&)) {
  int found = 0;
  for (Monster& monster : run.level.monsters) {
    if (!monster.is_alive() || distance(run.at, monster.at) > detection_range || !test(monster))
      continue;
    monster.sensed_until = run.turn + 1;
    ++found;
  }
  if (found > 0) run.say("You pick up {}.", counted(found, "signal"));
  return found > 0;
}

bool aggravate(Run& run) {
  run.say_bad("A dreadful racket wakes the neighbourhood.");
  for (Monster& monster : run.level.monsters) {
    if (distance(run.at, monster.at) <= 2 * sight_range) monster.sleep = 0;
  }
  return true;
}

bool erase_near(Run& run) {
  return erase_those(run, [&](const Monster& monster) {
    return monster.is_hostile() && distance(run.at, monster.at) <= sight_range;
  });
}

bool erase_all(Run& run, char glyph) {
  return erase_those(run, [&](const Monster& monster) { return monster.species->glyph == glyph; });
}

bool call_ally(Run& run, const Species& species) {
  Monster* ally = summon(run, species, run.at);
  if (!ally) return false;
  ally->is_ally = true;
  run.say_good("{} turns up, on your side for once.", species.a());
  return true;
}

bool send_in_clone(Run& run, bool friendly) {
  Monster* clone = summon(run, run.data->clone_of_level(run.hero.level), run.at);
  if (!clone) return false;
  clone->is_ally = friendly;
  clone->health = clone->max_health = std::max(run.hero.max_health() / (friendly ? 1 : 2), 1);
  run.tell(friendly ? Tone::good : Tone::bad,
           friendly ? "You step out from behind yourself, and nod."
                    : "Another you arrives, and does not like the look of you.");
  return true;
}

}  // namespace mudlark::dungeon
