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

/// Whether the squares nearest to a straight line are open, between its ends. Where two are as
/// near, `ties` picks one.
bool is_clear(const Level& level, Point from, Point to, Ties ties) {
  const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  const Point way{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
  const int steps = std::max(span.x, span.y);
  const Point along = span.x == steps ? Point{way.x, 0} : Point{0, way.y};
  int drift = ties == Ties::onward ? steps : steps - 1;
  for (int step = 1; step < steps; ++step) {
    drift += 2 * std::min(span.x, span.y);
    const bool turns = drift >= 2 * steps;
    if (turns) drift -= 2 * steps;
    from = from + (turns ? way : along);
    if (!level[from].is_open()) return false;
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

const Monster* Level::city_boss() const {
  const auto found = std::ranges::find_if(
      monsters, [](const Monster& one) { return one.is_city_boss && one.is_alive(); });
  return found == monsters.end() ? nullptr : &*found;
}

bool Level::has_sight(Point from, Point to) const {
  return is_clear(*this, from, to, Ties::onward) || is_clear(*this, from, to, Ties::back);
}

}  // namespace mudlark::dungeon
