#include "dungeon/state/level.hpp"

namespace mudlark::dungeon {
namespace {

template <class Monsters>
auto* living_at(Monsters& monsters, Point at) {
  const auto found = std::ranges::find_if(
      monsters, [&](const Monster& one) { return one.at == at && one.is_alive(); });
  return found == monsters.end() ? nullptr : &*found;
}

enum class Ties : std::uint8_t { onward, back };

/// Steps through the squares nearest to a straight line. Where two are as near, `ties` picks one.
class Line {
 public:
  Line(Point from, Point to, Ties ties)
      : at_(from),
        steps_(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))),
        sidesteps_(std::min(std::abs(to.x - from.x), std::abs(to.y - from.y))),
        way_{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
        along_(std::abs(to.x - from.x) == steps_ ? Point{way_.x, 0} : Point{0, way_.y}),
        drift_(ties == Ties::onward ? steps_ : steps_ - 1) {}

  /// How many lead to its end, past which it goes on.
  int steps() const { return steps_; }
  Point next() {
    drift_ += 2 * sidesteps_;
    const bool turns = drift_ >= 2 * steps_;
    if (turns) drift_ -= 2 * steps_;
    return at_ = at_ + (turns ? way_ : along_);
  }

 private:
  Point at_;
  int steps_;
  int sidesteps_;
  Point way_;
  Point along_;
  int drift_;
};

/// Whether it is open between its ends.
bool is_clear(const Level& level, Line line) {
  for (int step = 1; step < line.steps(); ++step) {
    if (!level[line.next()].is_open()) return false;
  }
  return true;
}

}  // namespace

void Square::become(Ground next, int its_detail) {
  ground = next;
  detail = static_cast<std::uint8_t>(its_detail);
  for (const Mark mark : {Mark::revealed, Mark::cash, Mark::stuck}) set(mark, false);
}

Level::Level(int width, int height) : width_(width) {
  squares.resize(static_cast<std::size_t>(width) * height);
  for (int x = 0; x < width; ++x)
    (*this)[{x, 0}].ground = (*this)[{x, height - 1}].ground = Ground::bedrock;
  for (int y = 0; y < height; ++y)
    (*this)[{0, y}].ground = (*this)[{width - 1, y}].ground = Ground::bedrock;
}

Monster* Level::monster_at(Point at) { return living_at(monsters, at); }
const Monster* Level::monster_at(Point at) const { return living_at(monsters, at); }

bool Level::has_chest(Point at) const {
  const auto found = floor_items.find(at);
  return found != floor_items.end() && found->second.item.tval == Tval::chest;
}

const Monster* Level::city_boss() const {
  const auto found = std::ranges::find_if(
      monsters, [](const Monster& one) { return one.is_city_boss && one.is_alive(); });
  return found == monsters.end() ? nullptr : &*found;
}

bool Level::has_sight(Point from, Point to) const {
  return is_clear(*this, {from, to, Ties::onward}) || is_clear(*this, {from, to, Ties::back});
}

std::vector<Point> Level::line_through(Point from, Point to, int length) const {
  std::vector<Point> passed;
  if (from == to) return passed;
  Line line(from, to, is_clear(*this, {from, to, Ties::onward}) ? Ties::onward : Ties::back);
  for (Point at = from; std::ssize(passed) < length && is_inside(at);)
    passed.push_back(at = line.next());
  return passed;
}

}  // namespace mudlark::dungeon
