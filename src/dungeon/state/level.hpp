#pragma once

#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "dungeon/state/item.hpp"
#include "dungeon/state/point.hpp"

// One level: its squares, its monsters and what lies on its floor.
namespace mudlark::dungeon {

/// Saves keep these by number.
enum class Ground : std::uint8_t {
  granite,
  magma,
  quartz,
  bedrock,
  secret_door,
  rubble,
  shut_door,  // These block sight.
  floor,
  open_door,
  broken_door,
  up_stairs,
  down_stairs,
  trap,
  rune,
  entrance,
};

/// What is true of a square, besides its ground.
enum class Mark : std::uint8_t {
  lit,
  known,
  room,
  room_shown,  ///< Its room has been shown whole.
  revealed,    ///< Of a trap, or of the cash in a vein.
  cash,        ///< In a vein.
  stuck,       ///< Of a door, which is otherwise locked if it has any strength.
};

inline constexpr int trap_kinds = 19;

struct Square {
  bool is_open() const { return ground >= Ground::floor; }
  bool is_wall() const { return ground <= Ground::secret_door; }
  bool is_door() const {
    return ground == Ground::shut_door || ground == Ground::open_door ||
           ground == Ground::broken_door;
  }
  /// Whether one can get through without tunnelling in rock.
  bool is_passable() const { return ground >= Ground::secret_door; }
  bool has(Mark mark) const { return (marks >> ordinal(mark) & 1U) != 0; }
  void set(Mark mark, bool on = true) {
    const unsigned bit = 1U << ordinal(mark);
    marks = static_cast<std::uint8_t>(on ? marks | bit : marks & ~bit);
  }
  /// Changes the ground, and forgets what went with the old.
  void become(Ground next, int its_detail = 0);

  bool operator==(const Square&) const = default;

  Ground ground = Ground::granite;
  std::uint8_t marks = 0;
  std::uint8_t detail = 0;  ///< Which trap or building; or the strength of a door.
};

struct Monster {
  bool is(Nature trait) const { return species->is(trait); }
  bool has(Habit habit) const { return species->habits.has(habit); }
  bool is_alive() const { return health >= 0; }
  bool is_nearly_dead() const { return 3 * health < max_health; }
  bool is_hostile() const { return !is_ally && !is(Nature::innocent); }

  const Species* species = nullptr;
  Point at;
  int health = 0;
  int max_health = 0;
  int ac = 0;
  int speed = 1;
  int sleep = 0;
  int confusion = 0;
  bool is_ally = false;
  bool is_city_boss = false;  ///< The boss whose death opens the way on.
  bool is_seen = false;
  int sensed_until = 0;  ///< The last turn on which detection shows it.
};

/// Something on the floor.
struct FloorItem {
  Item item;
  bool is_seen = false;
  bool is_ignored = false;  ///< Dropped or passed over, and so not picked up unasked.
};

/// All of a level but its width. A snapshot keeps each of these.
struct LevelContents {
  std::vector<Square> squares;
  /// The dead stay until the turn ends, and a deque keeps references good as others arrive.
  std::deque<Monster> monsters;
  std::map<Point, FloorItem> floor_items;
  int monsters_bred = 0;
};

class Level : public LevelContents {
 public:
  static constexpr int min_size = 3;
  static constexpr std::size_t max_monsters = 100;
  static constexpr std::size_t max_floor_items = 225;

  /// Granite, in a rim of bedrock.
  explicit Level(int width = min_size, int height = min_size);

  int width() const { return width_; }
  int height() const { return static_cast<int>(squares.size()) / width_; }
  bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < width_ && at.y < height();
  }
  /// Within the rim, so that all its neighbours exist.
  bool is_inside(Point at) const {
    return at.x > 0 && at.y > 0 && at.x < width_ - 1 && at.y < height() - 1;
  }
  std::size_t index(Point at) const { return static_cast<std::size_t>(at.y) * width_ + at.x; }
  Square& operator[](Point at) { return squares[index(at)]; }
  const Square& operator[](Point at) const { return squares[index(at)]; }

  /// Calls `visit(Point)` for each square of a rectangle that is on the level.
  template <class Visit>
  void each(Point min, Point max, Visit visit) const {
    const Point last{std::min(max.x, width_ - 1), std::min(max.y, height() - 1)};
    for (int y = std::max(min.y, 0); y <= last.y; ++y) {
      for (int x = std::max(min.x, 0); x <= last.x; ++x) visit(Point{x, y});
    }
  }
  template <class Visit>
  void each_near(Point centre, int reach, Visit visit) const {
    each(centre - Point{reach, reach}, centre + Point{reach, reach}, visit);
  }
  template <class Visit>
  void each(Visit visit) const {
    each({}, {width_, height()}, visit);
  }

  Monster* monster_at(Point at);
  const Monster* monster_at(Point at) const;
  const Monster* city_boss() const;
  bool has_chest(Point at) const;
  /// The same from either end.
  bool has_sight(Point from, Point to) const;
  /// The squares of a straight line that passes through `to`, whatever is on them: from the one
  /// after `from`, for `length` squares or up to the rim. If `to` is in sight, so is all before it.
  std::vector<Point> line_through(Point from, Point to, int length) const;

 private:
  int width_;
};

}  // namespace mudlark::dungeon
