#include "dungeon/view/panels.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/town/building_table.hpp"
#include "dungeon/view/descriptions.hpp"
#include "dungeon/view/tiles.hpp"

namespace mudlark::dungeon {
namespace {

Style by_fullness(int now, int max) {
  if (3 * now <= max) return style::harm;
  return 3 * now <= 2 * max ? style::notice : style::good;
}

/// Lines of one width. Those that do not fit are left off.
class Panel {
 public:
  Panel(int width, int rows) : width_(width), rows_(rows) {}

  bool is_full() const { return rows_ <= 0; }
  void line(Style style, std::string_view words) {
    if (rows_-- > 0) text.line(style, fmt::format("{:.{}}", words, width_));
  }
  void figure(std::string_view label, std::string_view value, Style style = style::heading) {
    if (rows_-- > 0)
      text.add(faint, label)
          .line(style,
                fmt::format("{:>{}}", value, std::max(width_ - static_cast<int>(label.size()), 0)));
  }
  /// A name that is too long is cut down to the word that says what it is.
  void entry(Tile tile, std::string_view name, Threat threat = Threat::harmless) {
    // Marks, for those who cannot tell the colours apart.
    const std::string marks(std::max<std::size_t>(ordinal(threat), 1) - 1, '!');
    const int room = width_ - 2 - static_cast<int>(marks.size());
    for (const std::string_view link : {" of ", " in ", " on ", " with ", " and "}) {
      if (std::ssize(name) > room) name = name.substr(0, name.find(link));
    }
    while (std::ssize(name) > room && name.find(' ') != std::string_view::npos)
      name.remove_prefix(name.find(' ') + 1);
    if (rows_-- > 0)
      text.add(tile.style, {&tile.glyph, 1})
          .line(style_of(threat), fmt::format(" {:.{}}{}", name, room, marks));
  }

  Text text;

 private:
  int width_;
  int rows_;
};

void add_legend(Panel& panel, const Run& run) {
  std::set<const Species*> listed;
  for (const Monster* monster : monsters_in_view(run)) {
    if (!run.hero.is(Condition::hallucinating) && listed.insert(monster->species).second)
      panel.entry(tile_of(*monster), monster->species->name,
                  monster->is_hostile() ? forecast(run, *monster).threat : Threat::harmless);
  }
  for (const Point at : floor_items_by_distance(run)) {
    if (panel.is_full() || distance(run.at, at) > sight_range) break;
    const Item& item = run.level.floor_items.at(at).item;
    const std::string name = item.tval == Tval::cash ? "cash" : short_name(run, item);
    panel.entry(tile_of(item), name.substr(0, name.find(" \"")));
  }
  if (!run.in_town()) return;
  std::vector<Point> doors;
  run.level.each([&](Point at) {
    if (run.level[at].ground == Ground::entrance) doors.push_back(at);
  });
  std::ranges::stable_sort(doors, {}, [&](Point at) { return distance(run.at, at); });
  for (const Point at : doors) {
    const std::string_view name = building_table[static_cast<Building>(run.level[at].detail)].name;
    panel.entry(ground_tile(run, at), name.substr(0, name.find(" store")));
  }
}

std::string hint_for_square(const Run& run) {
  const Ground ground = run.level[run.at].ground;
  if (ground == Ground::down_stairs) return "> go down";
  if (ground == Ground::up_stairs) return "< go up";
  if (run.level.has_chest(run.at)) return "o open  D disarm";
  if (run.level.floor_items.contains(run.at)) return "g pick up";
  if (run.in_town()) return "_ go to a store  > stairs";
  return run.level.city_boss() ? "Tab explore  _ find the boss" : "Tab explore  > stairs";
}

}  // namespace

Text side_panel(const Run& run, int width, int rows) {
  const Hero& hero = run.hero;
  Panel panel(width, rows);
  panel.line(style::heading, hero.name);
  panel.figure("Level", fmt::format("{} {:>2}%", hero.level, progress_of(hero)));
  panel.figure("HP", fmt::format("{}/{}", hero.health, hero.max_health()),
               by_fullness(hero.health, hero.max_health()));
  if (hero.class_info().book)
    panel.figure("Res", fmt::format("{}/{}", hero.resources, hero.max_resources()), style::place);
  panel.figure("Armour", std::to_string(hero.armour()));
  panel.figure("", dollars(hero.cash), style::person);
  panel.line(style::exits, cities.at(run.city).name);
  if (!run.in_town()) panel.figure("Depth", fmt::format("{} m", metres_per_depth * run.depth));
  panel.figure(fmt::format("Day {}", run.day()), time_of_day(run));
  for (const Status& status : statuses(run))
    panel.line(status.is_beneficial ? style::good : style::harm, status.label);
  panel.line(style::plain, "");
  add_legend(panel, run);
  return std::move(panel.text);
}

std::vector<Text> message_log(const Run& run, int width, int rows) {
  const std::size_t count = run.messages.size();
  const std::size_t first_fresh = count - run.fresh_messages;
  Text all;
  for (std::size_t i = first_fresh - std::min<std::size_t>(first_fresh, rows); i < count; ++i) {
    const Message& message = run.messages[i];
    all.add(i < first_fresh ? faint : style_of(message.tone), text_of(message))
        .add(i < first_fresh ? "\n" : " ");
  }
  std::vector<Text> lines = lines_of(wrapped(all, width));
  const auto fresh_rows =
      std::ssize(lines) -
      std::ssize(lines_of(wrapped(Text().add(all, 0, all.str().rfind('\n') + 1), width)));
  const auto kept =
      std::min(std::ssize(lines), std::clamp<std::ptrdiff_t>(fresh_rows, rows, rows + 4));
  lines.erase(lines.begin(), lines.end() - kept);
  return lines;
}

std::string hints(const Run& run, const std::optional<Dialogue>& dialogue) {
  if (run.is_over()) return "Enter goes on";
  if (!dialogue) return hint_for_square(run) + "  i pack  Enter commands  ? help  ; look  ' talk";
  return dialogue->kind == Dialogue::Kind::menu
             ? "Esc or Backspace goes back.  A key chooses.    So do the arrows and Enter."
             : "Space goes on.  Esc closes.";
}

std::vector<Text> hint_rows(std::string_view all, int width) {
  std::vector<Text> rows(1);
  while (!all.empty()) {
    const std::string_view hint = all.substr(0, all.find("  "));
    all = trim(all.substr(hint.size()));
    if (!rows.back().empty() && std::ssize(rows.back().str()) + std::ssize(hint) > width)
      rows.emplace_back();
    const std::string_view first = hint.substr(0, hint.find(' '));
    const bool is_key = first != "A" && first != "So";  // Two hints are plain sentences.
    rows.back()
        .add(is_key ? style::notice : style::exits, first)
        .add(style::exits, hint.substr(first.size()))
        .add("  ");
  }
  return rows;
}

}  // namespace mudlark::dungeon
