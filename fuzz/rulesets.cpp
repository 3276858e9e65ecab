// Formulas, record layouts, MOBprograms, and the C source from which a ruleset is drafted.

#include <cmath>

#include "base/failure.hpp"
#include "bundle.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "support/worlds.hpp"
#include "targets.hpp"
#include "tiny_world.hpp"
#include "tools/ruleset/draft/drafter.hpp"

namespace mudlark::fuzz {
namespace {

bool run_formula_input(std::string_view input) {
  const auto table = std::make_shared<const std::vector<double>>(std::vector{1.0, -5.0, 1e9});
  const formula::Names names{
      [](std::string_view name) { return static_cast<int>(name.size() % 4); },
      [&](std::string_view) { return formula::Table(table); }};
  try {
    const double result = formula::evaluate_with({input, names}, std::array{0.0, 7.0, -3.0, 1e9});
    require(std::isfinite(result), "a formula's result is finite");
  } catch (const formula::SyntaxError& error) {
    require(error.offset <= input.size(), "a mistake is within the formula");
    return false;
  }
  return true;
}

Seeds formula_seeds() {
  Seeds seeds;
  for (const auto& one : circle::stock_ruleset()->formulas) seeds.push_back(one->text());
  return seeds;
}

/// A world that has a ruleset.
bool run_layout_input(std::string_view input) {
  const test::TempFolder folder;
  Bundle::read(input).write_to(folder);
  try {
    Diagnostics diagnostics;
    return circle::load_lib(folder.path(), {}, diagnostics)->mobs.size() > 0;
  } catch (const Failure&) {
    return false;
  }
}

Seeds layout_seeds() {
  const Bundle world{
      .files = {{"ruleset.toml", "extends = 'circle'\n" + test::read_file(test::project(
                                                              "examples/deltamud/records.toml"))},
                {"world/zon/1.zon", "#1\nOne~\nWren~\n199 10 2\n1 9 1\nM 0 100 1 100 25\nS\n$\n"},
                {"world/wld/1.wld", test::room(100, "O\n~\n~\ngap~\n~\n0 -1 100\n") + "$\n"},
                {"world/mob/1.mob", test::mob(100) + "$\n"},
                {"world/obj/1.obj", test::object(100) + "L 5\nBV 3\n$\n"}}};
  return {world.bytes()};
}

bool run_program_input(std::string_view input) {
  const test::TempFolder folder;
  write_tiny_world(folder);
  folder.write("mob/1.mob", test::mob(100) + std::string(input) + "$\n");
  auto setting = load_bare(folder);
  const circle::MobRecord* newt = setting->lib->mobs.find(100);
  const bool has_programs = newt && !newt->programs.empty();
  play_lines(std::move(setting), {"say hello", "emote jigs", "get sack", "give sack newt", "north",
                                  "south", "kill newt"});
  return has_programs;
}

Seeds program_seeds() {
  return {
      ">speech_prog hello~\nif level($n) > 3\nor rand(50)\nmpforce $n north\nelse\nmpmload "
      "100\nendif\n~\n|\n",
      ">give_prog all~\nmpjunk $o\nwait\nmpat 101 mppurge\n~\n>act_prog p jigs~\nmpkill $n\n~\n|\n",
      ">greet_prog 100~\nmptransfer all 101\n~\n>death_prog 100~\nmpcast 'heal' $r\nmpoload "
      "100\n~\n|\n"};
}

bool run_source_input(std::string_view input) {
  c::Source source;
  source.add("structs.h", std::string(input));
  const test::TempFolder folder;
  folder.write("ruleset.toml", tools::draft::draft_from(source).text);
  // It throws if the draft does not load.
  return circle::read_ruleset(folder / "ruleset.toml")->levels.last_mortal() != 30;
}

Seeds source_seeds() {
  const std::string folder = test::project("tests/data/fork-source/");
  return {test::read_file(folder + "structs.h") + test::read_file(folder + "game.c")};
}

}  // namespace

const Target formulas{"formulas", run_formula_input, formula_seeds};
const Target layouts{"layouts", run_layout_input, layout_seeds};
const Target mob_programs{"programs", run_program_input, program_seeds};
const Target c_source{"source", run_source_input, source_seeds};

}  // namespace mudlark::fuzz
