#include "dungeon/actions/journey.hpp"

#include "dungeon/actions/foes_in_the_way.hpp"
#include "dungeon/actions/movement.hpp"
#include "dungeon/actions/threat.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/monsters/attacks.hpp"

namespace mudlark::dungeon {
namespace {

/// One key does no more than this, so that it cannot hold up the server.
constexpr int longest_journey = 300;

class Journey {
 public:
  explicit Journey(Run& run)
      : run_(run), depth_(run.depth), least_health_(run.hero.health - run.hero.health / 5) {
    run.is_alarmed = false;
    notice_threat();
  }

  /// Returns whether the hero got to its end, with no reason to stop there.
  bool follow(const std::vector<Point>& route) {
    for (auto next = route.begin(); next != route.end();) {
      if (!try_step(*next)) {
        run_.is_disturbed = true;
        return false;
      }
      if (run_.at == *next) ++next;
    }
    run_.is_disturbed = false;
    return true;
  }

 private:
  /// A door, a trap or a foe may take several tries. Returns whether to go on.
  bool try_step(Point to) {
    const bool is_fighting = is_a_pushover(foe_at(run_, to));
    if (steps_ == longest_journey || (!is_fighting && is_blocked(run_, to, steps_ == 0)))
      return false;
    ++steps_;
    const Point from = run_.at;
    const Ground ground = run_.level[to].ground;
    run_.is_disturbed = false;
    ground == Ground::secret_door ? search(run_) : step(run_, to - from);
    if (run_.is_over() || run_.depth != depth_ || !run_.dialogues.empty() || run_.is_alarmed ||
        run_.hero.health < least_health_)
      return false;
    if (const Monster* foe = notice_threat()) {
      run_.say("You stop: {} looks {}.",
               run_.hero.is(Condition::hallucinating) ? "something" : foe->species->the(),
               threat_names[forecast(run_, *foe).threat]);
      return false;
    }
    const bool is_getting_on = is_fighting || !run_.is_disturbed || run_.level[to].ground != ground;
    return run_.at == to || (run_.at == from && is_getting_on);
  }

  /// Such a foe is beaten on the way.
  bool is_a_pushover(const Monster* foe) const {
    return foe && only_hurts(*foe->species) && 2 * run_.hero.health >= run_.hero.max_health() &&
           forecast(run_, *foe).threat <= Threat::easy;
  }

  /// A foe worth stopping for, of a kind that has not been noticed on this journey.
  const Monster* notice_threat() {
    const Monster* found = nullptr;
    for (const Monster& monster : run_.level.monsters) {
      if (!monster.is_seen || !monster.is_hostile() || noticed_.contains(monster.species)) continue;
      const bool is_coming =
          monster.sleep == 0 && !monster.has(Habit::stays_put) && !run_.in_town();
      if (forecast(run_, monster).threat < (is_coming ? Threat::tough : Threat::dangerous))
        continue;
      noticed_.insert(monster.species);
      found = &monster;
    }
    return found;
  }

  Run& run_;
  int depth_;
  int least_health_;
  int steps_ = 0;
  std::set<const Species*> noticed_;
};

int distance_squared(Point a, Point b) {
  const Point offset = a - b;
  return offset.x * offset.x + offset.y * offset.y;
}

}  // namespace

bool travel(Run& run, const Goal& goal, RouteRisk max) {
  const std::vector<Point> route = find_route(run, goal, max);
  if (!route.empty()) Journey(run).follow(route);
  return !route.empty();
}

bool travel_towards(Run& run, Point place) {
  if (travel(run, [&](Point at) { return at == place; }, RouteRisk::forcing)) return true;
  const Goal is_nearer = [&](Point at) {
    const int left = distance_squared(at, place);
    // A finger that lands beside a store's door means the store.
    return left < distance_squared(run.at, place) &&
           (run.level[at].ground != Ground::entrance || left <= 2);
  };
  Journey journey(run);
  for (bool has_moved = false;; has_moved = true) {
    const std::vector<Point> route = find_route(run, is_nearer, RouteRisk::cautious);
    if (route.empty()) return has_moved;
    if (!journey.follow(route)) return true;
  }
}

}  // namespace mudlark::dungeon
