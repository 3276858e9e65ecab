#include "dungeon/test_room.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/town/buildings.hpp"
#include "dungeon/view/line_view.hpp"
#include "support/paths.hpp"
#include "tools/dungeon.hpp"

namespace mudlark::test {

using namespace dungeon;

const Data& own_data() {
  static const auto data = tools::load_dungeon({"", project("content")});
  return *data;
}

const Data& real_data() {
  static const auto data = tools::load_dungeon({corpus("boss"), project("content")});
  return *data;
}

std::string glyphs_on(const Screen& screen) {
  std::string glyphs;
  for (int row = 0; row < screen.rows(); ++row) {
    for (int column = 0; column < screen.columns(); ++column)
      glyphs += screen.at(column, row).bytes[0];
    glyphs += '\n';
  }
  return glyphs;
}

Run new_run(const Data& data, std::uint64_t seed, Class character_class, int quality) {
  Run run(data, "Ada", seed);
  begin(run);
  for (const char key :
       {menu_letters.at(quality), 'f', menu_letters.at(ordinal(character_class)), '.', answer_key})
    press(run, {&key, 1});
  return run;
}

TestRoom::TestRoom(std::uint64_t seed, Class character_class)
    : run(new_run(own_data(), seed, character_class)) {
  run.depth = run.deepest = 3;
  run.level = Level(120, 60);
  run.level.each(home - Point{25, 12}, home + Point{25, 12}, [&](Point at) {
    const Point offset = at - home;
    if (std::abs(offset.x) < 25 && std::abs(offset.y) < 12) run.level[at].become(Ground::floor);
    run.level[at].set(Mark::room);
    run.level[at].set(Mark::lit);
  });
  run.at = home;
  hero.pack.clear();
  hero.worn = {};
  wear({.name = "& Lamp", .tval = Tval::light, .p1 = 5000});
  hero.stats.all.fill(12);
  hero.peak_stats = hero.stats;
  hero.talents[Talent::perception] = 0;
  hero.extra_health = 2000;
  hero.health = hero.max_health();
  hero.resources = hero.max_resources();
}

std::string TestRoom::press(std::string_view key) {
  dungeon::press(run, key);
  return fresh_messages(run).str();
}

std::string TestRoom::keys(std::string_view keys) {
  std::string said;
  for (const char key : keys) said += press(key == '\x1b' ? "escape" : std::string_view(&key, 1));
  return said;
}

std::string TestRoom::choose(std::string_view words) {
  const Dialogue menu = open_dialogue(run).value();
  for (const Choice& choice : menu.choices) {
    if (choice.label.find(words) != std::string::npos) return press({&choice.key, 1});
  }
  ADD_FAILURE() << "no choice has '" << words << "' in:\n" << shown();
  return {};
}

std::string TestRoom::answer(std::string_view words) {
  return press(answer_key + std::string(words));
}

std::string TestRoom::shown() const { return describe_situation(run).str(); }

Monster& TestRoom::monster(Point offset, const std::function<void(Species&)>& change) {
  Species& species = species_.emplace_back();
  species.name = "dummy";
  species.glyph = 'd';
  species.habits = {Habit::stays_put};
  species.notice_range = 20;
  species.hit_dice = {1, 1};
  if (change) change(species);
  Monster& made = run.level.monsters.emplace_back(
      Monster{&species, run.at + offset, 1000, 1000, species.ac, species.speed});
  update_seen_monsters(run);
  return made;
}

Item& TestRoom::give(const boss::Object& record) {
  return hero.pack.at(add_to(run, hero.pack, {record}));
}

Item& TestRoom::wear(const boss::Object& record) {
  return hero.worn[Item{record}.slot().value()].emplace(Item{record});
}

FloorItem& TestRoom::leave(Point offset, const boss::Object& record) {
  return run.level.floor_items[home + offset] = {{record}};
}

std::string TestRoom::enter(Building building) {
  if (!run.in_town()) go_to_depth(run, 0);
  run.level.monsters.clear();
  run.dialogues.clear();
  run.fresh_messages = 0;
  dungeon::enter(run, building);
  return fresh_messages(run).str();
}

boss::Object with_bit(Tval tval, int bit, int p1) {
  return {.name = "& Thing~| of Testing",
          .flags = 1U << (bit - 1),
          .tval = tval,
          .subval = 1,
          .weight = 10,
          .p1 = p1,
          .dice = {1, 1}};
}

}  // namespace mudlark::test
