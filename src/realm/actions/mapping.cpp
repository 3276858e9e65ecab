#include "realm/actions/mapping.hpp"

#include <algorithm>
#include <queue>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/sight.hpp"
#include "realm/model/colour.hpp"
#include "realm/model/world.hpp"
#include "session/menu.hpp"

namespace mudlark::realm {
namespace {

// A room and its gap take four columns and two rows.
constexpr int room_columns = 4;
constexpr int room_rows = 2;

struct Bearing {
  int east;
  int south;
  std::string_view stroke;
};

// clang-format off
constexpr std::array<Bearing, directions.size()> bearings{{
  {0, -1, "|"}, {1, 0, "-"}, {0, 1, "|"}, {-1, 0, "-"}, {}, {},
  {-1, -1, "\\"}, {1, -1, "/"}, {1, 1, "\\"}, {-1, 1, "/"}}};

constexpr std::array<Style, sector_names.size()> terrain{{
  style::plain,                      {Colour::normal, false, 0xB5A58C},  // Inside, city.
  {Colour::green, false, 0x9DBE5A},  {Colour::green, false, 0x3F9B54},   // Field, forest.
  {Colour::yellow, false, 0xC19A50}, {Colour::white, false, 0x9A9AA8},   // Hills, mountain.
  {Colour::cyan, false, 0x5CB8C4},   {Colour::blue, false, 0x4A84D8},    // Shallows, deep water.
  {Colour::cyan, false, 0xA6CDEB},   {Colour::blue, false, 0x5566CC}}};  // Air, underwater.
// clang-format on

struct Spot {
  const Room* room;
  int east;
  int south;
};

bool shows(const Exit& exit) { return exit.is_open() && !exit.hidden; }

bool leads(const Room& room, Direction direction) {
  return std::ranges::any_of(
      room.exits, [&](const Exit& exit) { return exit.direction == direction && shows(exit); });
}

Text symbol_for(const Character& viewer, const Room& room) {
  if (!can_see_in(viewer, room)) return {style::plain, &room == viewer.room ? "[@]" : "[?]"};
  const Sector sector = room.terrain();
  Text mark(style::exits, sector == Sector::shallows || sector == Sector::deep_water ? "~" : " ");
  if (leads(room, Direction::down)) mark = {style::exits, "v"};
  if (leads(room, Direction::up)) mark = {style::exits, leads(room, Direction::down) ? "x" : "^"};
  if (&room == viewer.room) mark = {style::notice, "@"};
  const Style walls = terrain.at(ordinal(sector));
  return std::move(Text(walls, "[").add(mark).add(walls, "]"));
}

/// Without the blank rows, or the margin that all rows share.
Text cropped(const Screen& screen) {
  std::vector<std::pair<int, int>> extents;
  int margin = screen.columns();
  for (int row = 0; row < screen.rows(); ++row) {
    for (int column = 0; column < screen.columns(); ++column) {
      if (screen.at(column, row).bytes[0] == ' ') continue;
      margin = std::min(margin, column);
      if (extents.empty() || extents.back().first != row) extents.emplace_back(row, 0);
      extents.back().second = column;
    }
  }
  Text text;
  for (const auto& [row, last] : extents) {
    text.add("  ");
    for (int column = margin; column <= last; ++column)
      text.add(screen.at(column, row).style, {screen.at(column, row).bytes.data(), 1});
    text.line();
  }
  return text;
}

std::string in_words(const Character& viewer) {
  const auto name = [&](const Room& room) {
    return can_see_in(viewer, room) ? room.record->name.str() : "darkness";
  };
  std::string words;
  for (const Exit& exit : viewer.room->exits) {
    if (!shows(exit)) continue;
    words += fmt::format("{}: {}.", capitalised(viewer.ruleset().name_of(exit.direction)),
                         name(*exit.to));
    for (const Exit& onward : exit.to->exits) {
      if (shows(onward) && onward.to != viewer.room && can_see_in(viewer, *exit.to))
        words += fmt::format(" Then {}: {}.", viewer.ruleset().name_of(onward.direction),
                             name(*onward.to));
    }
    words += '\n';
  }
  return words.empty() ? "You see no way out.\n" : words;
}

/// It reaches so many rooms each way.
Text drawn_map(const Character& viewer, int across, int down) {
  return cropped(draw_neighbourhood(viewer, (2 * across + 1) * room_columns + 1,
                                    (2 * down + 1) * room_rows + 1));
}

/// Without their line breaks.
}  // namespace

bool may_see_map(const Character& viewer) {
  const MapReaders readers = viewer.world->rules().map;
  return readers == MapReaders::everyone || (readers == MapReaders::staff && viewer.is_staff());
}

Screen draw_neighbourhood(const Character& viewer, int columns, int rows) {
  Screen screen(columns, rows);
  std::set<const Room*> placed{viewer.room};
  std::set<std::pair<int, int>> taken{{0, 0}};
  std::queue<Spot> frontier;
  for (frontier.push({viewer.room, 0, 0}); !frontier.empty(); frontier.pop()) {
    const Spot here = frontier.front();
    const int column = columns / 2 + room_columns * here.east;
    const int row = rows / 2 + room_rows * here.south;
    screen.put(column - 1, row, symbol_for(viewer, *here.room));
    if (!can_see_in(viewer, *here.room)) continue;

    for (const Exit& exit : here.room->exits) {
      if (is_own_term(exit.direction)) continue;
      const Bearing bearing = bearings.at(ordinal(exit.direction));
      if (!shows(exit) || bearing.stroke.empty()) continue;
      screen.put(column + 2 * bearing.east, row + bearing.south, {style::plain, bearing.stroke});
      const Spot next{exit.to, here.east + bearing.east, here.south + bearing.south};
      const bool fits = room_columns * std::abs(next.east) + 2 <= columns / 2 &&
                        room_rows * std::abs(next.south) < rows / 2;
      if (!fits || placed.contains(next.room) || !taken.emplace(next.east, next.south).second)
        continue;
      placed.insert(next.room);
      frontier.push(next);
    }
  }
  return screen;
}

Text neighbourhood(const Character& viewer, int reach) {
  const Text map = drawn_map(viewer, reach, std::max(2 * reach / 3, 1));
  return std::move(Text().add_picture(Text(map).line(map_legend), in_words(viewer)));
}

Text beside_small_map(const Character& viewer, std::string_view description) {
  const int reach = viewer.world->rules().minimap_size;
  const int map_columns = (2 * reach + 1) * room_columns + 3;
  constexpr int narrowest_prose = 30;
  Text prose = Text().prose(description);
  const Client& client = viewer.session()->client();
  if (client.screen_reader() || !may_see_map(viewer)) return prose;
  const Text map = drawn_map(viewer, reach, reach);
  const int columns = text_width(client) - map_columns;
  if (columns < narrowest_prose) return std::move(prose.add(map));

  const std::vector<Text> left = lines_of(apply_colour(wrapped(prose, columns)));
  const std::vector<Text> right = lines_of(map);
  Text both;
  for (std::size_t row = 0; row < std::max(left.size(), right.size()); ++row) {
    const Text words = row < left.size() ? left[row] : Text();
    both.add(words);
    if (row < right.size()) {
      const int gap = std::max(columns - display_width(words.str()), 0);
      both.add(std::string(static_cast<std::size_t>(gap), ' ')).add(right[row]);
    }
    both.add("\n");
  }
  return both;
}

}  // namespace mudlark::realm
