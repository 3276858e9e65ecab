#include "dungeon/actions/movement.hpp"

#include "base/article.hpp"
#include "dungeon/actions/melee.hpp"
#include "dungeon/actions/traps.hpp"
#include "dungeon/actions/turn.hpp"
#include "dungeon/combat/damage.hpp"
#include "dungeon/effects/terrain_effects.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/monsters/ai.hpp"
#include "dungeon/town/buildings.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int stagger_percent = 60;
constexpr int search_turns = 10;
constexpr int door_strength_per_spike = 10;
constexpr int max_door_strength = 100;

// One key does no more than this, so that it cannot hold up the server.
constexpr int max_attempts = 100;
constexpr int longest_rest = 300;

bool is_shut(const Run& run, Point at) { return run.level[at].ground == Ground::shut_door; }
bool is_known_trap(const Run& run, Point at) {
  return run.level[at].ground == Ground::trap && run.level[at].has(Mark::revealed);
}

void try_opening(Run& run, Point at) {
  Square& door = run.level[at];
  if (!is_shut(run, at)) return open_chest(run, at);
  if (door.has(Mark::stuck)) return run.say("It is stuck. It wants bashing.");
  if (door.detail > 0) {
    if (!passes_disarm_check(run, door.detail))
      return run.say_quietly(Tone::plain, "You work at the lock.");
    run.say_quietly(Tone::plain, "The lock gives in.");
    gain_experience(run, experience_point);
  }
  door.become(Ground::open_door);
}

void try_spiking(Run& run, Point at) {
  const auto spike = std::ranges::find(run.hero.pack, Tval::spike, &Item::tval);
  if (spike == run.hero.pack.end()) return run.say("You have no spikes.");
  take_from(run.hero.pack, spike - run.hero.pack.begin(), 1);
  Square& door = run.level[at];
  door.set(Mark::stuck);
  door.detail =
      static_cast<std::uint8_t>(std::min(door.detail + door_strength_per_spike, max_door_strength));
  run.say("You wedge the door.");
}

void try_bashing(Run& run, Point at) {
  if (Monster* monster = run.level.monster_at(at)) {
    monster->is_ally = false;
    return melee_attack(run, *monster);
  }
  if (run.roll_die(5 * run.level[at].detail + 30) >
      run.hero.stat(Stat::strength) + run.hero.body_weight / 25)
    return run.say_quietly(Tone::plain, "You bounce off the door.");
  run.say_quietly(Tone::plain, "The door comes off its hinges.");
  run.level[at].become(Ground::broken_door);
}

/// The best digger that is carried is used, whether it is in hand or not.
int digging_power(const Hero& hero) {
  int tool = 0;
  const auto consider = [&](const Item& item) {
    if (item.is_weapon() && item.has(Trait::digging)) tool = std::max(tool, 25 + 50 * item.p1);
  };
  std::ranges::for_each(hero.pack, consider);
  for (const Slot slot : {Slot::weapon, Slot::spare}) {
    if (hero.worn[slot]) consider(*hero.worn[slot]);
  }
  return hero.stat(Stat::strength) + tool;
}

void try_tunnelling(Run& run, Point at) {
  const Ground ground = run.level[at].ground;
  if (ground == Ground::bedrock) return run.say("That is holding the city up.");
  Roll hardness{1, 1200, 80};
  if (ground == Ground::magma) hardness = {1, 600, 10};
  if (ground == Ground::quartz) hardness = {1, 400, 10};
  if (ground == Ground::rubble) hardness = {1, 180};
  const int power = digging_power(run.hero);
  if (power <= hardness.bonus + 1) return run.say("You would need a proper tool for that.");
  if (power <= run.dice.roll(hardness)) return run.say_quietly(Tone::plain, "You dig.");
  run.say_quietly(Tone::plain, "You are through.");
  clear_rock(run, at);
}

void search_adjacent(Run& run) {
  const bool is_hampered = !can_see(run, run.at) || run.hero.is(Condition::confused);
  const int chance = std::max(run.hero.talent(Talent::search) / (is_hampered ? 4 : 1), 4);
  run.level.each_near(run.at, 1, [&](Point at) {
    Square& square = run.level[at];
    const bool hides_trap = square.ground == Ground::trap && !square.has(Mark::revealed);
    if ((!hides_trap && square.ground != Ground::secret_door) || run.roll_die(100) >= chance)
      return;
    if (!hides_trap) square.become(Ground::shut_door);
    square.set(Mark::known);
    square.set(Mark::revealed);
    run.say("You notice {}.", with_article(hides_trap ? trap_name(square) : "hidden door"));
  });
}

void walk_onto(Run& run, Point to) {
  run.at = to;
  if (run.hero.is_searching || run.dice.percent(run.hero.talent(Talent::perception)))
    search_adjacent(run);
  pick_up(run, false);
  if (run.level[to].ground == Ground::trap) spring_trap(run);
  spend_turn(run);
}

void step_into(Run& run, Monster& monster) {
  if (monster.is_hostile() || !monster.is_seen || !run.level[monster.at].is_open()) {
    melee_attack(run, monster);
    return spend_turn(run);
  }
  if (run.dice.one_in(3)) speak(run, monster);
  walk_onto(run, std::exchange(monster.at, run.at));
}

}  // namespace

constexpr SquareAction opening{
    .question = "Open what?",
    .refusal = "There is nothing here to open.",
    .applies = [](const Run& run, Point at) { return is_shut(run, at) || run.level.has_chest(at); },
    .attempt = try_opening};
constexpr SquareAction closing{
    .question = "Close what?",
    .refusal = "There is no door here that will close.",
    .applies =
        [](const Run& run, Point at) {
          return run.level[at].ground == Ground::open_door && at != run.at &&
                 !run.level.monster_at(at);
        },
    .attempt = [](Run& run, Point at) { run.level[at].become(Ground::shut_door); }};
constexpr SquareAction spiking{.question = "Spike what?",
                               .refusal = "There is no shut door here.",
                               .applies = is_shut,
                               .attempt = try_spiking};
constexpr SquareAction bashing{
    .question = "Attack what?",
    .refusal = "There is no door or person here to hit.",
    .applies = [](const Run& run,
                  Point at) { return is_shut(run, at) || run.level.monster_at(at) != nullptr; },
    .attempt = try_bashing};
constexpr SquareAction disarming{
    .question = "Disarm what?",
    .refusal = "You know of no trap here.",
    .applies = [](const Run& run,
                  Point at) { return is_known_trap(run, at) || run.level.has_chest(at); },
    .attempt =
        [](Run& run, Point at) {
          run.level.has_chest(at) ? disarm_chest(run, at) : disarm_trap(run, at);
        }};
constexpr SquareAction tunnelling{
    .question = "Tunnel which way?",
    .refusal = "There is nothing here to dig.",
    .applies = [](const Run& run, Point at) { return run.level[at].ground <= Ground::rubble; },
    .attempt = try_tunnelling};

void work_at(Run& run, const SquareAction& action, Point at) {
  for (int attempt = 0; attempt < max_attempts && action.applies(run, at); ++attempt) {
    action.attempt(run, at);
    spend_turn(run);
    if (run.is_disturbed) return;
  }
}

void step(Run& run, Point way) {
  const bool staggers = run.hero.is(Condition::confused) && run.dice.percent(stagger_percent);
  const Point to = run.at + (staggers ? run.dice.pick(compass).step : way);
  if (Monster* monster = run.level.monster_at(to)) return step_into(run, *monster);

  Square& square = run.level[to];
  square.set(Mark::known);
  if (square.ground == Ground::entrance) return enter(run, static_cast<Building>(square.detail));
  if (square.ground == Ground::shut_door)
    return work_at(run, square.has(Mark::stuck) ? bashing : opening, to);
  if (square.ground == Ground::rubble) return work_at(run, tunnelling, to);
  if (is_known_trap(run, to) && !staggers) return work_at(run, disarming, to);
  if (square.is_open()) return walk_onto(run, to);
  run.is_disturbed = true;
  if (staggers) spend_turn(run);
}

void take_stairs(Run& run) {
  const bool down = run.level[run.at].ground == Ground::down_stairs;
  const int roll = run.roll_die(10);
  // The first flight is always short, so that nobody starts four levels down.
  const int floors = run.in_town() ? 1 : 1 + (roll > 5 ? 1 : 0) + (roll > 8 ? 2 : 0);
  run.say("The stairs go {}{}.", down ? "down" : "up", floors > 1 ? " a long way" : "");
  climb_to_depth(run, run.depth + (down ? floors : -floors));
  run.say("You are {}.", describe_location(run));
  if (down) warn_if_too_deep(run);
  spend_turn(run);
}

void search(Run& run) {
  for (int turn = 0; turn < search_turns && !run.is_disturbed; ++turn) {
    search_adjacent(run);
    spend_turn(run);
  }
}

void rest(Run& run) {
  const Hero& hero = run.hero;
  const auto is_fit = [&] {
    return hero.health >= hero.max_health() && hero.resources >= hero.max_resources() &&
           !hero.is(Condition::recalled) &&
           std::ranges::none_of(all_conditions, [&](Condition condition) {
             return !is_beneficial(condition) && hero.is(condition);
           });
  };
  if (is_fit()) return run.say("You do not need a rest.");
  for (int turn = 0; turn < longest_rest && !is_fit() && !run.is_disturbed; ++turn)
    spend_turn(run, true);
  if (is_fit()) run.say("You are rested.");
}

}  // namespace mudlark::dungeon
