#include "dungeon/view/aim_cursor.hpp"

#include "base/strings.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/descriptions.hpp"

namespace mudlark::dungeon {

std::optional<std::string> AimCursor::interpret(const Run& run, const Dialogue& question,
                                                std::string_view key) {
  const std::optional<Point> target = at(question);
  const std::optional<Point> way = direction_of(key);
  if (key == "enter" || key == "f")
    return target ? std::optional(key_for_square(*target)) : std::nullopt;
  if (key == "tab" || key == " ") {
    if (!std::exchange(free_, std::nullopt)) ++chosen_;
  } else if (key == "*") {
    free_ = target.value_or(run.at);
  } else if (free_ && way) {
    const Point next = *free_ + *way;
    if (run.level.contains(next) && distance(run.at, next) <= sight_range) free_ = next;
  } else {
    return std::string(key);
  }
  return std::nullopt;
}

std::optional<Point> AimCursor::at(const Dialogue& question) const {
  const std::vector<Point>& targets = *question.targets;
  return free_ || targets.empty() ? free_ : targets[chosen_ % targets.size()];
}

std::string AimCursor::caption(const Run& run, const Dialogue& question) const {
  const std::optional<Point> target = at(question);
  if (!target) return question.title;
  if (*target == run.at) return "Move the cursor to a square.";
  return fmt::format("Aim at {}: {}?", describe_sight(run, *target), offset_of(run, *target));
}

std::string_view AimCursor::hints(const Dialogue& question) const {
  if (free_) return "Enter fires  Esc cancels  A direction moves the cursor.";
  return question.targets->empty()
             ? "* any square  Esc cancels  A direction fires that way."
             : "Enter fires  Tab next  * any square  Esc cancels  A direction fires that way.";
}

}  // namespace mudlark::dungeon
