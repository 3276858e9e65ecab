#include "dungeon/view/pages.hpp"

#include <ranges>

#include "base/strings.hpp"
#include "dungeon/actions/melee.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/town/building_table.hpp"
#include "dungeon/view/descriptions.hpp"
#include "dungeon/view/tiles.hpp"

namespace mudlark::dungeon {
namespace {

Dialogue page(std::string title, Text body) {
  return {Dialogue::Kind::page, std::move(title), std::move(body)};
}

void add_entry(Text& text, Tile tile, std::string_view what) {
  text.add(tile.style, {&tile.glyph, 1}).add("  ").line(what);
}

/// The one glyph that stands for a block of squares.
Tile summarise(const Run& run, Point corner, Point size) {
  Tile best;
  int best_rank = 0;
  run.level.each(corner, corner + size - Point{1, 1}, [&](Point at) {
    const Square& square = run.level[at];
    int rank = square.is_wall() ? 1 : 2;
    if (square.ground == Ground::up_stairs || square.ground == Ground::down_stairs ||
        square.ground == Ground::entrance)
      rank = 3;
    if (at == run.at) rank = 4;
    if (!square.has(Mark::known) || rank <= best_rank) return;
    best_rank = rank;
    best = at == run.at ? Tile{'@', style::good} : ground_tile(run, at);
  });
  return best;
}

std::string overview_title(const Run& run) { return capitalised(describe_location(run)); }

Dialogue overview_within(int columns, const Run& run) {
  Point block = run.in_town() ? Point{1, 1} : Point{3, 4};
  block.x = std::max(block.x, (run.level.width() + columns - 1) / columns);
  Text picture;
  for (int y = 0; y < run.level.height(); y += block.y) {
    for (int x = 0; x < run.level.width(); x += block.x) {
      const Tile tile = summarise(run, {x, y}, block);
      picture.add(tile.style, {&tile.glyph, 1});
    }
    picture.line();
  }
  const std::string position = fmt::format(
      "You are {} squares from the west edge, and {} from the north.\n", run.at.x, run.at.y);
  return page(overview_title(run), std::move(Text().add_picture(picture, position)));
}

}  // namespace

std::string goal_of(const Run& run) {
  return fmt::format(
      "A boss waits at the bottom of each city. Beat one, and the hotel sells you a bus ticket to "
      "the next. Beat the Boss, 2,500 m under New York, before day {}. You have one life, and the "
      "game saves itself.",
      run.constants().last_day);
}

Text survival_advice() {
  Text text;
  text.line().line(style::notice, "To go on living");
  text.line(
      "Carry food, flashlights and healing potions. Stairs may drop four levels at once, and there "
      "are always stairs up. Examine a monster before you fight it. Disks need a computer in use, "
      "and cheap computers eat them. Selling a thing tells you what it was.");
  text.line().line(
      "Stores shut from 18:00 to 06:00, and some give training. The offices, whose door is a <, "
      "hold the hotel, the bank, the hospital, the news and an apartment. Leave the innocent "
      "alone: they are drawn in white, and the police are fond of them.");
  return text;
}

Dialogue help_page(const Run& run) {
  Text text;
  text.line(goal_of(run));
  text.line().add_picture(Text(style::plain,
                               "  y k u    7 8 9    or arrows, Home, End,\n"
                               "  h @ l    4 5 6    Page Up and Page Down.\n"
                               "  b j n    1 2 3    A capital letter runs.\n"),
                          "Type n, ne, e, se, s, sw, w or nw to step.\n");
  text.line("Walk into things to hit, open, dig or disarm them.");
  text.line().line(style::notice, "To begin with");
  text.line(
      "Explore (Tab or 0) and rest (R). Go (_) walks you to a store, and down (>) to the stairs. "
      "Your inventory (i) says what can be done with each thing. Examine (X) sizes up a monster. "
      "Enter lists every command. In a browser, or playing alone, click the map to go there.");
  text.add(survival_advice());
  return page("How to play", std::move(text));
}

Dialogue legend_page(const Run& run) {
  Text text;
  text.line("@ you       . floor     # wall      + door     ' doorway   : rubble")
      .line("< stairs up > down      ^ trap      $ cash     & chest     ; remains")
      .line("| / weapon  } gun       { rounds    \\ digger   ( [ ] ) armour")
      .line("! potion    , food      ? disk, book           = ring      \" amulet")
      .line("- ray gun   _ device    % computer, batteries")
      .line();
  text.add("Others are ");
  for (const auto& [colour, name] :
       std::to_array<std::pair<Colour, std::string_view>>({{Colour::red, "scum "},
                                                           {Colour::green, "alien "},
                                                           {Colour::magenta, "mutant "},
                                                           {Colour::cyan, "robot "},
                                                           {Colour::yellow, "creature "},
                                                           {Colour::white, "innocent "},
                                                           {Colour::blue, "ally"}}))
    text.add({colour, true}, name);
  text.line().line();
  if (run.in_town()) {
    for (const BuildingInfo& front : building_table.all)
      add_entry(text, {front.glyph, style::place}, front.name);
  }
  return page("Legend", std::move(text));
}

Dialogue character_page(const Run& run) {
  const Hero& hero = run.hero;
  Text text;
  text.line(fmt::format("{}, {}, level {}. Score {}.", qualities.at(hero.quality).name,
                        hero.female ? "female" : "male", hero.level, with_commas(score_of(run))));
  text.line(fmt::format(
      "Experience {}{}.", with_commas(hero.experience),
      hero.level < highest_level
          ? fmt::format(", next level at {}", with_commas(experience_to_leave(hero, hero.level)))
          : ""));
  text.line(fmt::format("Health {} of {}. Resources {} of {}. Armour {}. Speed {:+}.", hero.health,
                        hero.max_health(), hero.resources, hero.max_resources(), hero.armour(),
                        hero.speed()));
  text.line(fmt::format("{} a turn, {:+} to hit and {:+} to damage, before your weapon's own.",
                        counted(blows_of(hero), "blow"), hero.plus_to_hit(),
                        run.constants().damage_per_plus * hero.plus_to_damage()));
  text.line(fmt::format("Cash {}, savings {}, debt {}.", dollars(hero.cash),
                        dollars(run.bank.savings), dollars(run.bank.debt)))
      .line();
  for (const Talent talent : all_talents) {
    std::string left;
    if (ordinal(talent) < all_stats.size()) {
      const Stat stat = all_stats.at(ordinal(talent));
      left = fmt::format("{:<13}{:>3}{}", capitalised(stat_names[stat]), hero.stat(stat),
                         hero.stats[stat] < hero.peak_stats[stat] ? " (drained)" : "");
    }
    text.line(fmt::format("{:<27}{:<13}{:>4}", left, capitalised(talent_names[talent]),
                          hero.talent(talent)));
  }
  for (const Injury injury : all_injuries) {
    if (hero.injuries.has(injury))
      text.line(style::harm,
                fmt::format("A {}: {}.", info_of(injury).name, info_of(injury).effect));
  }
  if (hero.diseases > 0) text.line(style::harm, "You are ill: restoring potions will not work.");
  return page(hero.title(), std::move(text));
}

Dialogue kills_page(const Run& run) {
  Text text;
  int total = 0;
  for (const auto& [name, number] : run.kills) {
    text.line(fmt::format("{:>5}  {}", number, name));
    total += number;
  }
  return page(fmt::format("You have beaten {}", total), std::move(text));
}

Dialogue messages_page(const Run& run) {
  Text text;
  for (const Message& message : std::views::reverse(run.messages))
    text.line(style_of(message.tone), text_of(message));
  return page("Messages, latest first", std::move(text));
}

Dialogue view_page(const Run& run) {
  constexpr std::size_t max_listed = 12;
  Text text;
  const auto list = [&](Tile tile, std::string_view what, Point at) {
    add_entry(text, tile, fmt::format("{}: {}", capitalised(what), offset_of(run, at)));
  };
  for (const Monster* monster : monsters_in_view(run))
    list(tile_of(*monster), describe(run, *monster), monster->at);
  std::vector<Point> floor_items = floor_items_by_distance(run);
  floor_items.resize(std::min(floor_items.size(), max_listed));
  for (const Point at : floor_items)
    list(tile_of(run.level.floor_items.at(at).item),
         describe(run, run.level.floor_items.at(at).item), at);

  std::vector<Point> features;
  run.level.each_near(run.at, run.in_town() ? run.level.width() : sight_range, [&](Point at) {
    if (run.level[at].has(Mark::known) && !describe(run.level[at]).empty()) features.push_back(at);
  });
  std::ranges::stable_sort(features, {}, [&](Point at) { return distance(run.at, at); });
  features.resize(std::min(features.size(), max_listed + 3));
  for (const Point at : features) list(ground_tile(run, at), describe(run.level[at]), at);
  if (text.empty()) text.line("Nothing but architecture.");
  return page("You are " + describe_location(run), std::move(text));
}

Dialogue overview_page(const Run& run) { return overview_within(run.level.width(), run); }

Dialogue fitted_to(int columns, const Run& run, Dialogue dialogue) {
  if (dialogue.kind != Dialogue::Kind::page || dialogue.title != overview_title(run))
    return dialogue;
  return overview_within(std::max(columns, 1), run);
}

Dialogue last_page(const Run& run) {
  const bool is_dead = run.hero.health < 0;
  Text text;
  text.line(fmt::format("{}, on day {}.", describe_fate(run), run.day()));
  text.line(
          fmt::format("Level {}, with a score of {}.", run.hero.level, with_commas(score_of(run))))
      .line();
  if (is_dead) {
    Dice dice(run.seed + run.keys);
    const std::string& epitaph = dice.pick(run.data->words("epitaphs"));
    Text stone(faint, fmt::format("    .{:-^40}.\n", ""));
    for (const std::string& line :
         {std::string(), run.hero.name, std::string(), epitaph, std::string()})
      stone.add(faint, "  |").add(style::heading, fmt::format("{:^44}", line)).line(faint, "|");
    stone.line(style::thing, fmt::format("\\|/{:_^44}\\|/", ""));
    text.add_picture(stone, fmt::format("The stone says: {}.\n", epitaph));
  }
  return page(run.hero.title(), std::move(text));
}

}  // namespace mudlark::dungeon
