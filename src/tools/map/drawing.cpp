#include "tools/map/drawing.hpp"

#include <cstdlib>
#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/map/packing.hpp"
#include "tools/map/shapes.hpp"
#include "tools/map/wording.hpp"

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

class Draughtsman {
 public:
  Draughtsman(const Survey& survey, std::size_t zone, const Layout& layout)
      : lib_(survey.lib()),
        sites_(survey.sites_of(zone)),
        layout_(layout),
        boxes_(layout.spots.begin(), layout.spots.end()) {
    for (const Course& course : layout.courses) {
      if (course.signpost) boxes_.insert(*course.signpost);
    }
  }

  Drawing draw() && {
    Point size = draw_panels();
    for (const Course& course : layout_.courses) draw_course(course);
    for (std::size_t room = 0; room < sites_.size(); ++room) draw_room(room);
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

  Point centre(Spot spot) const { return origins_.at(spot.floor) + spot.cell * pitch + pitch / 2; }

  Port port(std::size_t room, circle::Direction side) const {
    const Point middle = centre(layout_.spots[room]);
    if (const int climb = climb_of(side); climb != 0) {
      return {middle + Point{40, -half_room.y} * climb, {0, -climb}};
    }
    const Point step = step_of(side);
    return {middle + step * half_room - (is_square(step) ? Point{} : step * 2), step};
  }

  void draw_room(std::size_t room) {
    const Site& site = *sites_[room];
    const circle::RoomRecord& record = *site.room;
    const Point middle = centre(layout_.spots[room]);
    std::string terrain(name_of(record.sector));
    std::ranges::replace(terrain, ' ', '-');
    const std::string name = uncoloured(record.name, lib_);
    rooms_ += fmt::format(
        "<g class='room {}{}' data-room='{}'><title>{}</title>{}{}{}</g>\n", terrain,
        record.flags.has(circle::RoomFlag::death) ? " death" : "", record.vnum, escaped(name),
        box(middle, half_room, 7), label(middle, name, std::to_string(record.vnum)),
        site.shop ? box(middle + half_room - Point{9, 8}, {4, 4}, 4, "shop") : "");
    for (const Way& way : site.ways) {
      if (!way.door && !way.hidden) continue;
      const Port wall = port(room, way.direction);
      const Point half = wall.outward.y == 0 ? Point{3, 9} : Point{9, 3};
      const std::string_view state =
          circle::door_state_names.at(ordinal(way.door.value_or(circle::DoorState::open)));
      marks_ += box(wall.at, half, 1, fmt::format("door {}{}", state, way.hidden ? " secret" : ""));
    }
  }

  void draw_course(const Course& course) {
    const Link& link = course.link;
    const Port start = port(link.from, link.out->direction);
    if (course.signpost) return draw_signpost(link, start, *course.signpost);
    if (course.near && link.to != link.from && climb_of(link.out->direction) == 0) {
      const Port end =
          port(*link.to, link.back ? link.back->direction : opposite(link.out->direction));
      if (course.straight)
        return draw_line(link, start, end, fmt::format("M{}L{}", xy(start.at), xy(end.at)));
      const Curve curve(start, end);
      if (may_curve(link, end) && is_clear(curve, layout_.spots[link.from].floor)) {
        return draw_line(link, start, end, curve.path());
      }
    }
    draw_tag(link.from, *link.out);
    if (link.back) draw_tag(*link.to, *link.back);
  }

  /// A curve is worth more than two tags only if it is short, and cannot be misread.
  bool may_curve(const Link& link, Port end) const {
    const Point span = layout_.spots[*link.to].cell - layout_.spots[link.from].cell;
    const bool side_is_free = std::ranges::none_of(sites_[*link.to]->ways, [&](const Way& way) {
      return step_of(way.direction) == end.outward;
    });
    return (link.back || side_is_free) && std::abs(span.x) + std::abs(span.y) <= 6;
  }

  bool is_clear(const Curve& curve, int floor) const {
    constexpr int samples = 32;
    for (int i = 2; i <= samples - 2; ++i) {
      const Point at = curve.at(static_cast<double>(i) / samples);
      const Point from_origin = at - origins_.at(floor);
      const Spot spot{floor, {from_origin.x / pitch.x, from_origin.y / pitch.y}};
      const Point off = at - centre(spot);
      const bool in_box = std::abs(off.x) <= half_room.x && std::abs(off.y) <= half_room.y;
      if (in_box && boxes_.contains(spot)) return false;
    }
    return true;
  }

  /// A long line may cross another, and has a casing so that it reads as a bridge.
  void draw_line(const Link& link, Port start, Port end, std::string_view path) {
    const auto either = [&](bool Way::* quality) {
      return link.out->*quality || (link.back && link.back->*quality);
    };
    const Point span = end.at - start.at;
    if (std::abs(span.x) > pitch.x / 2 || std::abs(span.y) > pitch.y) {
      lines_ += fmt::format("<path class='casing' d='{}'/>", path);
    }
    lines_ +=
        fmt::format("<path class='link{}{}' d='{}'/>\n", either(&Way::hidden) ? " secret" : "",
                    either(&Way::shifting) ? " shifting" : "", path);
    if (link.to ? !link.back : link.out->one_way) marks_ += arrowhead(end.at, end.outward * -1, 11);
  }

  const circle::ZoneRecord& zone_at(Vnum room) const {
    return lib_.zones[lib_.rooms.find(room)->zone];
  }

  std::string tooltip(const Way& way) const {
    std::vector<std::string_view> parts = remarks_on(way);
    const std::string where = fmt::format("{} to {}, in {}", capitalised(name_of(way.direction)),
                                          uncoloured(lib_.rooms.find(way.to)->name, lib_),
                                          uncoloured(zone_at(way.to).name, lib_));
    parts.insert(parts.begin(), where);
    return fmt::format("<title>{}</title>", escaped(join(parts, "; ")));
  }

  static std::string_view stairs_sign(const Way& way) {
    constexpr circle::Names<3> signs{"▼", "", "▲"};
    return signs.at(static_cast<std::size_t>(climb_of(way.direction)) + 1);
  }

  void draw_signpost(const Link& link, Port start, Spot spot) {
    const Way& way = *link.out;
    const Point middle = centre(spot);
    const Point back = layout_.spots[link.from].cell - spot.cell;
    Port end{middle + back * half_room, back};
    if (climb_of(way.direction) != 0 && back.x == 0) end.at.x = start.at.x;
    if (climb_of(way.direction) != 0 && back.x != 0) end = {{end.at.x, middle.y}, {back.x, 0}};
    draw_line(link, start, end, Curve(start, end).path());
    const circle::ZoneRecord& zone = zone_at(way.to);
    rooms_ +=
        fmt::format("<g class='signpost' data-room='{}'>{}{}{}</g>\n", way.to, tooltip(way),
                    box(middle, half_room, 18),
                    label(middle, uncoloured(zone.name, lib_),
                          fmt::format("{}zone {} · {}", stairs_sign(way), zone.vnum, way.to)));
  }

  /// A stub, with the far room's vnum, for a way that no line can show.
  void draw_tag(std::size_t room, const Way& way) {
    const Site& site = *sites_[room];
    Port start = port(room, way.direction);
    // The far ends of a shifting exit fan out to each side.
    const auto rank = &way - &*std::ranges::find(site.ways, way.direction, &Way::direction);
    const int aside = static_cast<int>((rank + 1) / 2) * (rank % 2 == 0 ? 1 : -1);
    const Point fan = start.outward.y == 0 ? Point{0, 14 * aside} : Point{30 * aside, 0};

    const bool stairs = climb_of(way.direction) != 0;
    const bool loops = way.to == site.room->vnum;
    const bool leaves = lib_.rooms.find(way.to)->zone != site.room->zone;
    if (leaves) unposted_.emplace(way.to, &way);
    const Point half{stairs ? 19 : 14, 6};
    const Point middle = start.at + start.outward * (half + Point{9, 9}) + fan;
    lines_ += fmt::format("<path class='stub' d='M{}L{}'/>", xy(start.at), xy(middle));
    if (way.one_way) marks_ += arrowhead(start.at + start.outward * 9, start.outward, 7);
    marks_ += fmt::format(
        "<g class='tag{}{}{}' data-room='{}'>{}{}{}</g>\n", stairs ? " stairs" : "",
        leaves ? " away" : "", way.shifting ? " shifting" : "", way.to, tooltip(way),
        box(middle, half, 6),
        words(middle + Point{0, 3},
              fmt::format("{}{}", stairs_sign(way), loops ? "itself" : std::to_string(way.to))));
  }

  /// Names the zones that had no cell for a signpost. Returns the height taken.
  int draw_footnotes(Point sheet) {
    constexpr Point note{230, 20};
    const int across = std::max(sheet.x / note.x, 1);
    int count = 0;
    for (const auto& [vnum, way] : unposted_) {
      const Point at = Point{36, sheet.y + 2} + Point{count % across, count / across} * note;
      const std::string name = uncoloured(zone_at(vnum).name, lib_);
      marks_ += fmt::format("<g class='tag away' data-room='{}'>{}{}{}</g>", vnum, tooltip(*way),
                            box(at, {14, 6}, 6), words(at + Point{0, 3}, std::to_string(vnum))) +
                words(at + Point{20, 4}, join(label_lines("is in " + name, 32, 1), ""), "legend");
      ++count;
    }
    return (count + across - 1) / across * note.y + (count > 0 ? 8 : 0);
  }

  const circle::Lib& lib_;
  const std::vector<const Site*>& sites_;
  const Layout& layout_;
  std::set<Spot> boxes_;
  std::map<int, Point> origins_;
  std::map<Vnum, const Way*> unposted_;
  // The layers, from the bottom up.
  std::string panels_;
  std::string lines_;
  std::string rooms_;
  std::string marks_;
};

}  // namespace

Drawing draw_zone(const Survey& survey, std::size_t zone, const Layout& layout) {
  return Draughtsman(survey, zone, layout).draw();
}

Drawing sketch_zone(const Layout& layout) {
  constexpr int scale = 10;
  const auto place = [&](std::size_t room) {
    return xy((layout.spots[room].cell + Point{1, 1}) * scale);
  };
  std::string streets;
  for (const Course& course : layout.courses) {
    if (!course.straight || layout.spots[course.link.from].floor != 0) continue;
    streets += fmt::format("M{}L{}", place(course.link.from), place(*course.link.to));
  }
  std::string dots;
  for (std::size_t room = 0; room < layout.spots.size(); ++room) {
    if (layout.spots[room].floor == 0) dots += fmt::format("M{}h0", place(room));
  }
  const Point cells = layout.floors.empty() ? Point{} : layout.floors.at(0);
  return {fmt::format("<path class='streets' d='{}'/><path class='dots' d='{}'/>", streets, dots),
          (cells + Point{1, 1}) * scale};
}

}  // namespace mudlark::tools::map
