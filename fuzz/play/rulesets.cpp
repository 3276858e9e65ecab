// Record layouts, MOBprograms, and the C source from which a ruleset is drafted.

#include "base/failure.hpp"
#include "bundle.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "play/readers.hpp"
#include "play/tiny_world.hpp"
#include "seeds.hpp"
#include "support/worlds.hpp"
#include "tools/ruleset/draft/drafter.hpp"

namespace mudlark::fuzz {
namespace {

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

bool run_source_input(std::string_view input) {
  c::Source source;
  source.add("structs.h", std::string(input));
  const test::TempFolder folder;
  folder.write("ruleset.toml", tools::draft::draft_from(source).text);
  // It throws if the draft does not load.
  return circle::read_ruleset(folder / "ruleset.toml")->levels.last_mortal() != 30;
}

}  // namespace

Reader layout_loader() { return {"layouts", run_layout_input, layout_seeds}; }
Reader program_player() { return {"programs", run_program_input, program_seeds}; }
Reader draft_loader() { return {"drafts", run_source_input, source_seeds}; }

}  // namespace mudlark::fuzz
