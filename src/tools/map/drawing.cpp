#include "tools/map/drawing.hpp"

#include <cstdlib>
#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/map/labels.hpp"
#include "tools/map/packing.hpp"
#include "tools/map/shapes.hpp"

namespace mudlark::tools::map {
namespace {

// In pixels. The gap between two rooms holds a tag from each.
constexpr Point pitch{192, 116};
constexpr Point half_room{58, 29};
constexpr Point panel_inset{10, 26};
constexpr Point panel_gap{20, 20};
constexpr int label_columns = 17;
constexpr int line_height = 12;

/// A name in the middle of a room's box, with a number under it.
std::string label(Point centre, std::string_view name, std::string_view number) {
  const std::vector<std::string> lines = label_lines(name, label_columns, 3);
  Point at = centre + Point{0, 4 - line_height * static_cast<int>(lines.size()) / 2};
  std::string elements;
  for (const std::string& line : lines) {
    elements += words(at, line);
    at.y += line_height;
  }
  return elements + words(centre + Point{0, half_room.y - 7}, number, "vnum");
}

std::string floor_name(int floor) {
  if (floor == 0) return "Main floor";
  return fmt::format("{} {}", std::abs(floor), floor > 0 ? "up" : "down");
}

class ZoneDrawer {
 public:
  ZoneDrawer(const MapData& data, std::size_t zone, const ZoneLayout& layout)
      : lib_(data.lib()),
        map_rooms_(data.rooms_in(zone)),
        layout_(layout),
        boxes_(layout.positions.begin(), layout.positions.end()) {
    for (const Connector& connector : layout.connectors) {
      if (connector.signpost) boxes_.insert(*connector.signpost);
    }
  }

  Drawing draw() && {
    Point size = draw_panels();
    for (const Connector& connector : layout_.connectors) draw_connector(connector);
    for (std::size_t room = 0; room < map_rooms_.size(); ++room) draw_room(room);
    size.y += draw_footnotes(size);
    return {panels_ + lines_ + rooms_ + marks_, size};
  }

 private:
  /// The main floor comes first, and then the rest from the top down.
  Point draw_panels() {
    std::vector<std::pair<int, Point>> floors(layout_.floors.rbegin(), layout_.floors.rend());
    std::ranges::stable_partition(floors, [](const auto& floor) { return floor.first == 0; });
    std::vector<Point> sizes;
    sizes.reserve(floors.size());
    for (const auto& [floor, cells] : floors) {
      sizes.push_back(cells * pitch + panel_inset + Point{panel_inset.x, panel_inset.x} +
                      panel_gap);
    }
    const Packing packing = pack(sizes, 1.4);
    for (std::size_t i = 0; i < floors.size(); ++i) {
      const Point corner = packing.corners[i] + panel_gap;
      const Point half = (sizes[i] - panel_gap) / 2;
      origins_[floors[i].first] = corner + panel_inset;
      panels_ += box(corner + half, half, 12, "floor") +
                 words(corner + Point{14, 21}, floor_name(floors[i].first), "floor-name") + '\n';
    }
    return packing.size + panel_gap;
  }

  Point centre(GridPosition position) const {
    return origins_.at(position.floor) + position.cell * pitch + pitch / 2;
  }

  Anchor anchor(std::size_t room, circle::Direction side) const {
    const Point middle = centre(layout_.positions[room]);
    if (const int climb = climb_of(side); climb != 0) {
      return {middle + Point{40, -half_room.y} * climb, {0, -climb}};
    }
    const Point step = step_of(side);
    return {middle + step * half_room - (is_square(step) ? Point{} : step * 2), step};
  }

  void draw_room(std::size_t room) {
    const MapRoom& map_room = *map_rooms_[room];
    const circle::RoomRecord& record = *map_room.room;
    const Point middle = centre(layout_.positions[room]);
    std::string terrain(
        circle::sector_names.at(ordinal(lib_.ruleset->sectors[record.sector].terrain)));
    std::ranges::replace(terrain, ' ', '-');
    const std::string name = uncoloured(record.name, lib_);
    rooms_ += fmt::format(
        "<g class='room {}{}' data-room='{}'><title>{}</title>{}{}{}</g>\n", terrain,
        record.flags.has(circle::RoomFlag::death) ? " death" : "", record.vnum, escaped(name),
        box(middle, half_room, 7), label(middle, name, std::to_string(record.vnum)),
        map_room.shop ? box(middle + half_room - Point{9, 8}, {4, 4}, 4, "shop") : "");
    for (const MapExit& map_exit : map_room.exits) {
      if (!map_exit.door && !map_exit.hidden) continue;
      const Anchor wall = anchor(room, map_exit.direction);
      const Point half = wall.outward.y == 0 ? Point{3, 9} : Point{9, 3};
      const std::string_view state =
          circle::door_state_names.at(ordinal(map_exit.door.value_or(circle::DoorState::open)));
      marks_ +=
          box(wall.at, half, 1, fmt::format("door {}{}", state, map_exit.hidden ? " secret" : ""));
    }
  }

  void draw_connector(const Connector& connector) {
    const ExitPair& pair = connector.pair;
    const Anchor start = anchor(pair.from, pair.out->direction);
    if (connector.signpost) return draw_signpost(pair, start, *connector.signpost);
    if (connector.near && pair.to != pair.from && climb_of(pair.out->direction) == 0) {
      const Anchor end =
          anchor(*pair.to, pair.back ? pair.back->direction : opposite(pair.out->direction));
      if (connector.straight)
        return draw_line(pair, start, end, fmt::format("M{}L{}", xy(start.at), xy(end.at)));
      const Curve curve(start, end);
      if (may_curve(pair, end) && is_clear(curve, layout_.positions[pair.from].floor)) {
        return draw_line(pair, start, end, curve.path());
      }
    }
    draw_tag(pair.from, *pair.out);
    if (pair.back) draw_tag(*pair.to, *pair.back);
  }

  /// A curve is worth more than two tags only if it is short, and cannot be misread.
  bool may_curve(const ExitPair& pair, Anchor end) const {
    const Point span = layout_.positions[*pair.to].cell - layout_.positions[pair.from].cell;
    const bool side_is_free = std::ranges::none_of(
        map_rooms_[*pair.to]->exits,
        [&](const MapExit& map_exit) { return step_of(map_exit.direction) == end.outward; });
    return (pair.back || side_is_free) && std::abs(span.x) + std::abs(span.y) <= 6;
  }

  bool is_clear(const Curve& curve, int floor) const {
    constexpr int samples = 32;
    for (int i = 2; i <= samples - 2; ++i) {
      const Point at = curve.at(static_cast<double>(i) / samples);
      const Point from_origin = at - origins_.at(floor);
      const GridPosition position{floor, {from_origin.x / pitch.x, from_origin.y / pitch.y}};
      const Point off = at - centre(position);
      const bool in_box = std::abs(off.x) <= half_room.x && std::abs(off.y) <= half_room.y;
      if (in_box && boxes_.contains(position)) return false;
    }
    return true;
  }

  /// A long line may cross another, and has a casing so that it reads as a bridge.
  void draw_line(const ExitPair& pair, Anchor start, Anchor end, std::string_view path) {
    const auto either = [&](bool MapExit::* quality) {
      return pair.out->*quality || (pair.back && pair.back->*quality);
    };
    const Point span = end.at - start.at;
    if (std::abs(span.x) > pitch.x / 2 || std::abs(span.y) > pitch.y) {
      lines_ += fmt::format("<path class='casing' d='{}'/>", path);
    }
    lines_ +=
        fmt::format("<path class='link{}{}' d='{}'/>\n", either(&MapExit::hidden) ? " secret" : "",
                    either(&MapExit::redirected) ? " shifting" : "", path);
    if (pair.to ? !pair.back : pair.out->one_way) marks_ += arrowhead(end.at, end.outward * -1, 11);
  }

  const circle::ZoneRecord& zone_at(Vnum room) const {
    return lib_.zones[lib_.rooms.find(room)->zone];
  }

  std::string tooltip(const MapExit& map_exit) const {
    std::vector<std::string_view> parts = remarks_on(map_exit);
    const std::string where =
        fmt::format("{} to {}, in {}", capitalised(lib_.ruleset->name_of(map_exit.direction)),
                    uncoloured(lib_.rooms.find(map_exit.to)->name, lib_),
                    uncoloured(zone_at(map_exit.to).name, lib_));
    parts.insert(parts.begin(), where);
    return fmt::format("<title>{}</title>", escaped(join(parts, "; ")));
  }

  static std::string_view stairs_sign(const MapExit& map_exit) {
    constexpr circle::Names<3> signs{"▼", "", "▲"};
    return signs.at(static_cast<std::size_t>(climb_of(map_exit.direction)) + 1);
  }

  void draw_signpost(const ExitPair& pair, Anchor start, GridPosition position) {
    const MapExit& map_exit = *pair.out;
    const Point middle = centre(position);
    const Point back = layout_.positions[pair.from].cell - position.cell;
    Anchor end{middle + back * half_room, back};
    if (climb_of(map_exit.direction) != 0 && back.x == 0) end.at.x = start.at.x;
    if (climb_of(map_exit.direction) != 0 && back.x != 0) end = {{end.at.x, middle.y}, {back.x, 0}};
    draw_line(pair, start, end, Curve(start, end).path());
    const circle::ZoneRecord& zone = zone_at(map_exit.to);
    rooms_ += fmt::format(
        "<g class='signpost' data-room='{}'>{}{}{}</g>\n", map_exit.to, tooltip(map_exit),
        box(middle, half_room, 18),
        label(middle, uncoloured(zone.name, lib_),
              fmt::format("{}zone {} · {}", stairs_sign(map_exit), zone.vnum, map_exit.to)));
  }

  /// A stub, with the far room's vnum, for an exit that no line can show.
  void draw_tag(std::size_t room, const MapExit& map_exit) {
    const MapRoom& map_room = *map_rooms_[room];
    Anchor start = anchor(room, map_exit.direction);
    // The far ends of a redirected exit fan out to each side.
    const auto rank =
        &map_exit - &*std::ranges::find(map_room.exits, map_exit.direction, &MapExit::direction);
    const int aside = static_cast<int>((rank + 1) / 2) * (rank % 2 == 0 ? 1 : -1);
    const Point fan = start.outward.y == 0 ? Point{0, 14 * aside} : Point{30 * aside, 0};

    const bool stairs = climb_of(map_exit.direction) != 0;
    const bool loops = map_exit.to == map_room.room->vnum;
    const bool leaves = lib_.rooms.find(map_exit.to)->zone != map_room.room->zone;
    if (leaves) unposted_.emplace(map_exit.to, &map_exit);
    const Point half{stairs ? 19 : 14, 6};
    const Point middle = start.at + start.outward * (half + Point{9, 9}) + fan;
    lines_ += fmt::format("<path class='stub' d='M{}L{}'/>", xy(start.at), xy(middle));
    if (map_exit.one_way) marks_ += arrowhead(start.at + start.outward * 9, start.outward, 7);
    marks_ += fmt::format(
        "<g class='tag{}{}{}' data-room='{}'>{}{}{}</g>\n", stairs ? " stairs" : "",
        leaves ? " away" : "", map_exit.redirected ? " shifting" : "", map_exit.to,
        tooltip(map_exit), box(middle, half, 6),
        words(middle + Point{0, 3}, fmt::format("{}{}", stairs_sign(map_exit),
                                                loops ? "itself" : std::to_string(map_exit.to))));
  }

  /// Names the zones that had no cell for a signpost. Returns the height taken.
  int draw_footnotes(Point sheet) {
    constexpr Point note{230, 20};
    const int across = std::max(sheet.x / note.x, 1);
    int count = 0;
    for (const auto& [vnum, map_exit] : unposted_) {
      const Point at = Point{36, sheet.y + 2} + Point{count % across, count / across} * note;
      const std::string name = uncoloured(zone_at(vnum).name, lib_);
      marks_ +=
          fmt::format("<g class='tag away' data-room='{}'>{}{}{}</g>", vnum, tooltip(*map_exit),
                      box(at, {14, 6}, 6), words(at + Point{0, 3}, std::to_string(vnum))) +
          words(at + Point{20, 4}, join(label_lines("is in " + name, 32, 1), ""), "legend");
      ++count;
    }
    return (count + across - 1) / across * note.y + (count > 0 ? 8 : 0);
  }

  const circle::Lib& lib_;
  const std::vector<const MapRoom*>& map_rooms_;
  const ZoneLayout& layout_;
  std::set<GridPosition> boxes_;
  std::map<int, Point> origins_;
  std::map<Vnum, const MapExit*> unposted_;
  // The layers, from the bottom up.
  std::string panels_;
  std::string lines_;
  std::string rooms_;
  std::string marks_;
};

}  // namespace

Drawing draw_zone(const MapData& data, std::size_t zone, const ZoneLayout& layout) {
  return ZoneDrawer(data, zone, layout).draw();
}

Drawing sketch_zone(const ZoneLayout& layout) {
  constexpr int scale = 10;
  const auto place = [&](std::size_t room) {
    return xy((layout.positions[room].cell + Point{1, 1}) * scale);
  };
  std::string streets;
  for (const Connector& connector : layout.connectors) {
    if (!connector.straight || layout.positions[connector.pair.from].floor != 0) continue;
    streets += fmt::format("M{}L{}", place(connector.pair.from), place(*connector.pair.to));
  }
  std::string dots;
  for (std::size_t room = 0; room < layout.positions.size(); ++room) {
    if (layout.positions[room].floor == 0) dots += fmt::format("M{}h0", place(room));
  }
  const Point cells = layout.floors.empty() ? Point{} : layout.floors.at(0);
  return {fmt::format("<path class='streets' d='{}'/><path class='dots' d='{}'/>", streets, dots),
          (cells + Point{1, 1}) * scale};
}

}  // namespace mudlark::tools::map
