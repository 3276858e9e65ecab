#include "dungeon/input/aiming.hpp"

#include "base/strings.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/descriptions.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t max_targets = 12;

std::vector<Point> foes_in_range(const Run& run, int range) {
  std::vector<Point> foes;
  for (const Monster* monster : monsters_in_view(run)) {
    if (monster->is_hostile() && has_clear_shot(run, monster->at, range))
      foes.push_back(monster->at);
  }
  return foes;
}

/// Doors, rubble and known traps, nearest first.
std::vector<Point> obstacles_in_sight(const Run& run, int range) {
  std::vector<Point> found;
  run.level.each_near(run.at, range, [&](Point at) {
    const Square& square = run.level[at];
    const bool is_obstacle = square.ground == Ground::shut_door ||
                             square.ground == Ground::rubble ||
                             (square.ground == Ground::trap && square.has(Mark::revealed));
    if (is_obstacle && at != run.at && square.has(Mark::known) && run.level.has_sight(run.at, at))
      found.push_back(at);
  });
  std::ranges::stable_sort(found, {}, [&](Point at) { return distance(run.at, at); });
  return found;
}

/// "3 north, 2 east" or "3 n 2 e".
std::optional<Point> offset_in(std::string_view words) {
  constexpr int farthest = 200;
  Point offset;
  while (!trim(words).empty()) {
    const std::optional<int> steps = parse_int(take_word(words));
    std::string_view name = take_word(words);
    if (name.ends_with(',')) name.remove_suffix(1);
    const auto* const way = std::ranges::find_if(compass, [&](const Direction& one) {
      return iequals(name, one.name) || iequals(name, one.initials);
    });
    if (!steps || *steps < 1 || *steps > farthest || way == compass.end()) return std::nullopt;
    offset = offset + Point{*steps * way->step.x, *steps * way->step.y};
  }
  return offset == Point() ? std::nullopt : std::optional(offset);
}

}  // namespace

void take_aim(Run& run, Target target, WithWay then, int range) {
  if (target == Target::none) return then(run, {});
  WithWay unsteadily = [then = std::move(then)](Run& aimed, Point way) {
    then(aimed, aimed.hero.is(Condition::confused) ? aimed.dice.pick(compass).step : way);
  };
  std::vector<Point> targets = foes_in_range(run, range);
  if (target == Target::foe && targets.size() == 1 && !run.must_ask)
    return unsteadily(run, targets.front() - run.at);
  if (target == Target::ground)
    std::ranges::copy(obstacles_in_sight(run, range), std::back_inserter(targets));
  targets.resize(std::min(targets.size(), max_targets));

  Dialogue question{.kind = Dialogue::Kind::direction,
                    .title = targets.empty() && target == Target::foe
                                 ? "Nobody is in range. Aim which way?"
                                 : "Aim at what, or which way?",
                    .aim = std::move(unsteadily)};
  for (int number = 0; const Point at : targets)
    question.body.line(fmt::format("{}) {}: {}", ++number, capitalised(describe_sight(run, at)),
                                   offset_of(run, at)));
  question.targets = std::move(targets);
  run.ask(std::move(question));
}

std::optional<std::string> key_for_target(const Run& run, const Dialogue& question,
                                          std::string_view words) {
  if (!question.targets) return std::nullopt;
  if (iequals(words.substr(0, 3), "at ")) words = trim(words.substr(3));
  for (int number = 0; const Point at : *question.targets) {
    const std::string sight = describe_sight(run, at);
    if (parse_int(words) == ++number || has_phrase(sight.substr(0, sight.find(" (")), words))
      return key_for_square(at);
  }
  const std::optional<Point> offset = offset_in(words);
  if (!offset || !run.level.contains(run.at + *offset)) return std::nullopt;
  return key_for_square(run.at + *offset);
}

}  // namespace mudlark::dungeon
