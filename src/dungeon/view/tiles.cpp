#include "dungeon/view/tiles.hpp"

#include "dungeon/town/building_table.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Style lamplight{Colour::yellow};
constexpr Style woodwork{Colour::yellow, false, 0xD7875F};

Tile wall_tile(const Run& run, const Square& square) {
  if (square.has(Mark::cash) && square.has(Mark::revealed)) return {'$', {Colour::yellow}};
  const char glyph =
      run.plain_walls || run.in_town() ? '#' : std::string_view("###&8#@8@&").at(run.depth % 10);
  if (square.ground == Ground::magma) return {glyph, {Colour::red, false, 0xAF5F5F}};
  return {glyph,
          square.ground == Ground::quartz ? Style{Colour::cyan, false, 0x87AFAF} : style::plain};
}

/// Drawing has dice of its own, so that it changes nothing in the run.
Tile hallucinated_tile(const Run& run, Point at) {
  Dice dice(run.level.index(at) + run.keys * run.level.squares.size());
  return {static_cast<char>(dice.between('a', 'z')),
          {static_cast<Colour>(dice.between(1, 7)), true}};
}

}  // namespace

Tile tile_of(const Monster& monster) {
  const auto colours = std::to_array<std::pair<bool, Colour>>({
      {monster.is_ally, Colour::blue},
      {monster.is(Nature::innocent), Colour::white},
      {monster.is(Nature::alien), Colour::green},
      {monster.is(Nature::mutant), Colour::magenta},
      {monster.is(Nature::robot), Colour::cyan},
      {monster.is(Nature::scum), Colour::red},
      {true, Colour::yellow},
  });
  return {monster.species->glyph,
          {std::ranges::find_if(colours, [](const auto& one) { return one.first; })->second, true}};
}

Tile tile_of(const Item& item) {
  if (item.tval == Tval::junk || item.tval == Tval::corpse) return {item.glyph, faint};
  if (item.tval == Tval::cash || item.tval == Tval::chest) return {item.glyph, {Colour::yellow}};
  if (item.is_weapon() || item.is_armour() || item.is_missile())
    return {item.glyph, {Colour::cyan}};
  return {item.glyph, {item.is_charged() || item.is_jewellery() ? Colour::magenta : Colour::green}};
}

Tile ground_tile(const Run& run, Point at) {
  const Square& square = run.level[at];
  if (!square.has(Mark::known)) return {};
  if (square.is_wall()) return wall_tile(run, square);
  switch (square.ground) {
    case Ground::rubble:
      return {':', woodwork};
    case Ground::shut_door:
      return {'+', woodwork};
    case Ground::open_door:
    case Ground::broken_door:
      return {'\'', woodwork};
    case Ground::up_stairs:
      return {'<', style::speech};
    case Ground::down_stairs:
      return {'>', style::speech};
    case Ground::rune:
      return {'^', style::good};
    case Ground::entrance:
      return {building_table[static_cast<Building>(square.detail)].glyph, style::place};
    default:
      break;
  }
  if (square.ground == Ground::trap && square.has(Mark::revealed)) return {'^', style::harm};
  const bool is_daylit = run.in_town() && !run.is_night();
  return {'.', !is_daylit && distance(run.at, at) <= 1 && run.hero.has_light() ? lamplight : faint};
}

void paint_map(const Run& run, Point corner, Point size, Screen& screen, Point place) {
  const auto paint = [&](Point at, Tile tile) {
    const Point offset = at - corner;
    if (offset.x < 0 || offset.y < 0 || offset.x >= size.x || offset.y >= size.y) return;
    screen.put(place.x + offset.x, place.y + offset.y, {{tile.glyph}, tile.style});
  };
  run.level.each(corner, corner + size - Point{1, 1}, [&](Point at) {
    if (run.level[at].has(Mark::known)) paint(at, ground_tile(run, at));
  });
  const bool is_hallucinating = run.hero.is(Condition::hallucinating);
  for (const auto& [at, floor_item] : run.level.floor_items) {
    if (floor_item.is_seen)
      paint(at, is_hallucinating ? hallucinated_tile(run, at) : tile_of(floor_item.item));
  }
  for (const Monster& monster : run.level.monsters) {
    if (monster.is_seen)
      paint(monster.at, is_hallucinating ? hallucinated_tile(run, monster.at) : tile_of(monster));
  }
  paint(run.at, {'@', style::speech});
}

Text draw_map(const Run& run, Point corner, Point size) {
  Screen screen(size.x, size.y);
  paint_map(run, corner, size, screen, {});
  Text text;
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const Screen::Cell& cell = screen.at(column, row);
      text.add(cell.style, cell.glyph());
    }
    text.line();
  }
  return text;
}

}  // namespace mudlark::dungeon
