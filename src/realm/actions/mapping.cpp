#include "realm/actions/mapping.hpp"

#include <array>
#include <cstdlib>
#include <queue>
#include <set>

#include "base/strings.hpp"
#include "realm/world/sight.hpp"

namespace mudlark::realm {
namespace {

// In rooms, each way from the middle. A room and its gap take four columns and two rows.
constexpr int reach_across = 5;
constexpr int reach_down = 3;

struct Bearing {
  int east;
  int south;
  char stroke;
};
constexpr std::array<Bearing, directions.size()> bearings{{{0, -1, '|'},
                                                           {1, 0, '-'},
                                                           {0, 1, '|'},
                                                           {-1, 0, '-'},
                                                           {},
                                                           {},
                                                           {-1, -1, '\\'},
                                                           {1, -1, '/'},
                                                           {1, 1, '\\'},
                                                           {-1, 1, '/'}}};

struct Spot {
  const Room* room;
  int east;
  int south;
};

class Canvas {
 public:
  /// `column` and `row` are from the middle of the viewer's room.
  char& at(int column, int row) {
    const int down = row + 2 * reach_down + 1;
    const int across = column + 4 * reach_across + 2;
    return rows_.at(static_cast<std::size_t>(down)).at(static_cast<std::size_t>(across));
  }

  Text text() const {
    std::size_t margin = std::string::npos;
    for (const std::string& row : rows_) margin = std::min(margin, row.find_first_not_of(' '));
    Text text;
    for (const std::string& row : rows_) {
      if (trim(row).empty()) continue;
      text.add("  ");
      for (const char mark : trim_end(row).substr(margin)) text.add(style_of(mark), {&mark, 1});
      text.line();
    }
    return text;
  }

 private:
  static Style style_of(char mark) {
    if (mark == '@') return style::notice;
    return mark == '~' || mark == '^' || mark == 'v' || mark == 'x' ? style::exits : style::plain;
  }

  std::vector<std::string> rows_{4 * reach_down + 3, std::string(8 * reach_across + 5, ' ')};
};

bool shows(const Exit& exit) { return exit.is_open() && !exit.hidden; }

char symbol_for(const Character& viewer, const Room& room) {
  if (&room == viewer.room) return '@';
  if (!can_see_in(viewer, room)) return '?';
  bool up = false;
  bool down = false;
  for (const Exit& exit : room.exits) {
    up |= shows(exit) && exit.direction == Direction::up;
    down |= shows(exit) && exit.direction == Direction::down;
  }
  if (up) return down ? 'x' : '^';
  if (down) return 'v';
  const Sector sector = room.record->sector;
  return sector == Sector::shallows || sector == Sector::deep_water ? '~' : ' ';
}

}  // namespace

Text draw_neighbourhood(const Character& viewer) {
  Canvas canvas;
  std::set<const Room*> placed{viewer.room};
  std::set<std::pair<int, int>> taken{{0, 0}};
  std::queue<Spot> frontier;
  for (frontier.push({viewer.room, 0, 0}); !frontier.empty(); frontier.pop()) {
    const Spot here = frontier.front();
    canvas.at(4 * here.east - 1, 2 * here.south) = '[';
    canvas.at(4 * here.east, 2 * here.south) = symbol_for(viewer, *here.room);
    canvas.at(4 * here.east + 1, 2 * here.south) = ']';
    if (!can_see_in(viewer, *here.room)) continue;

    for (const Exit& exit : here.room->exits) {
      const Bearing bearing = bearings.at(ordinal(exit.direction));
      if (!shows(exit) || bearing.stroke == '\0') continue;
      canvas.at(4 * here.east + 2 * bearing.east, 2 * here.south + bearing.south) = bearing.stroke;
      const Spot next{exit.to, here.east + bearing.east, here.south + bearing.south};
      if (std::abs(next.east) > reach_across || std::abs(next.south) > reach_down) continue;
      if (placed.contains(next.room) || !taken.emplace(next.east, next.south).second) continue;
      placed.insert(next.room);
      frontier.push(next);
    }
  }
  return std::move(canvas.text().line("@ you   ^ way up   v way down   x both   ~ water   ? dark"));
}

}  // namespace mudlark::realm
