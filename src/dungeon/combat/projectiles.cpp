#include "dungeon/combat/projectiles.hpp"

#include "dungeon/combat/damage.hpp"

namespace mudlark::dungeon {
namespace {

struct ElementInfo {
  std::string_view name;
  std::optional<Nature> weakness;
  std::optional<Spell> breath;
};

constexpr EnumArray<Element, ElementInfo, 8> elements{{{
    {.name = "energy"},
    {.name = "lightning", .weakness = Nature::weak_to_light, .breath = Spell::lightning},
    {.name = "gas", .weakness = Nature::weak_to_gas, .breath = Spell::gas},
    {.name = "acid", .weakness = Nature::weak_to_acid, .breath = Spell::acid},
    {.name = "frost", .weakness = Nature::weak_to_frost, .breath = Spell::frost},
    {.name = "fire", .weakness = Nature::weak_to_fire, .breath = Spell::fire},
    {.name = "righteousness", .weakness = Nature::scum},
    {.name = "light", .weakness = Nature::weak_to_light},
}}};

/// A monster that uses the element itself divides the damage by `tolerance`.
void hit_with_element(Run& run, Monster& monster, Element element, int damage, int tolerance) {
  const ElementInfo& info = elements[element];
  if (info.weakness && monster.is(*info.weakness)) {
    run.say("The {} plays havoc with {}.", info.name, the(monster));
    damage *= 2;
  } else if (info.breath && monster.species->spells.has(*info.breath)) {
    run.say("{} is used to {}.", the(monster), info.name);
    damage /= tolerance;
  } else {
    run.say("The {} catches {}.", element == Element::force ? "blast" : info.name, the(monster));
  }
  damage_monster(run, monster, damage);
}

bool is_caught(const Run& run, Point centre, int radius, Point at) {
  return distance(centre, at) <= radius && run.level.has_sight(centre, at);
}

void hit_area(Run& run, Point centre, int radius, Element element, int damage) {
  // Any who arrive meanwhile, such as the police, are spared.
  for (std::size_t i = 0, present = run.level.monsters.size(); i < present; ++i) {
    Monster& monster = run.level.monsters[i];
    if (monster.is_alive() && is_caught(run, centre, radius, monster.at))
      hit_with_element(run, monster, element, damage / (distance(centre, monster.at) + 1), 2);
  }
}

}  // namespace

std::vector<Point> line_of_fire(const Run& run, Point aim, int range) {
  std::vector<Point> line = run.level.line_through(run.at, run.at + aim, range);
  const auto is_in_the_way = [&](Point at) {
    return !run.level[at].is_open() || run.level[at].ground == Ground::entrance;
  };
  line.erase(std::ranges::find_if(line, is_in_the_way), line.end());
  return line;
}

bool has_clear_shot(const Run& run, Point target, int range) {
  for (const Point at : line_of_fire(run, target - run.at, range)) {
    if (at == target) return true;
    const Monster* other = run.level.monster_at(at);
    if (other && other->is_seen && !other->is_ally) return false;
  }
  return false;
}

Monster* first_in_line(Run& run, Point aim, int range) {
  for (const Point at : line_of_fire(run, aim, range)) {
    if (Monster* monster = run.level.monster_at(at); monster && !monster->is_ally) return monster;
  }
  return nullptr;
}

int range_of_lob(Point aim, int range) {
  const int steps = std::max(std::abs(aim.x), std::abs(aim.y));
  return steps > 1 ? std::min(steps, range) : range;
}

Point landing_point(Run& run, Point aim, int range) {
  range = range_of_lob(aim, range);
  if (const Monster* monster = first_in_line(run, aim, range)) return monster->at;
  const std::vector<Point> line = line_of_fire(run, aim, range);
  return line.empty() ? run.at : line.back();
}

bool fire_bolt(Run& run, Point aim, Element element, int damage) {
  if (Monster* monster = first_in_line(run, aim)) {
    hit_with_element(run, *monster, element, damage, 4);
  } else {
    run.say("A bolt of {} spends itself on the scenery.", elements[element].name);
  }
  return true;
}

bool fire_light(Run& run, Point aim) {
  run.say("A shaft of light opens the dark.");
  for (const Point at : line_of_fire(run, aim, run.level.width())) {
    run.level[at].set(Mark::lit);
    Monster* monster = run.level.monster_at(at);
    if (monster && monster->is(Nature::weak_to_light)) {
      run.say("{} shrivels.", the(*monster));
      damage_monster(run, *monster, run.dice.roll({2, 8}));
    }
  }
  return true;
}

bool burst(Run& run, Point centre, Element element, int damage) {
  run.say("A ball of {} bursts.", elements[element].name);
  hit_area(run, centre, 2, element, damage);
  return true;
}

void explode(Run& run, Point centre, Element element, int damage, std::string_view cause,
             int radius) {
  run.say_bad("BANG.");
  hit_area(run, centre, radius, element, damage);
  if (is_caught(run, centre, radius, run.at))
    hurt_with_element(run, element, damage / (distance(centre, run.at) + 1), cause);
}

}  // namespace mudlark::dungeon
