#include "play/tiny_world.hpp"

#include "base/strings.hpp"
#include "support/worlds.hpp"
#include "targets.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::fuzz {

void write_tiny_world(const test::TempFolder& folder) {
  using test::mob, test::object, test::room;
  folder.write("world.toml", "dialect = 'tba'\npreset = 'none'\n");
  folder.write("zon/1.zon",
               "#1\nOne~\n100 199 1 2\nM 0 100 1 100\nG 1 100 9\nO 0 101 1 100\nS\n$\n");
  folder.write("wld/1.wld", room(100, "D0\n~\ndoor~\n1 -1 101\n") + "T 102\n" +
                                room(101, "D2\n~\ndoor~\n1 -1 100\n") + "$\n");
  folder.write("mob/1.mob", mob(100) + "T 100\n" + mob(101) + "$\n");
  folder.write("obj/1.obj", object(100) +
                                "#101\nsack~\na sack~\nA sack is here.~\n~\n15 0 ao\n50 1 -1 0\n"
                                "1 20 3\nT 101\n$\n");
}

std::unique_ptr<realm::LoadedWorld> load_bare(const test::TempFolder& folder) {
  Diagnostics diagnostics;
  return realm::LoadedWorld::load(folder.path(), {}, "", diagnostics);
}

void play_lines(std::unique_ptr<realm::LoadedWorld> loaded, const std::vector<std::string>& lines) {
  MemoryStorage storage;
  tools::Sandbox sandbox(std::move(loaded), storage, 1,
                         [](const std::string&, const std::string&) {});
  sandbox.join("Ada", {.level = 20});
  for (const std::string& line : lines) {
    if (sandbox.is_playing("Ada")) sandbox.type("Ada", line);
  }
  sandbox.wait(15s);
  require(sandbox.errors().empty(), join(sandbox.errors(), "\n"));
  const std::vector<std::string> faults = sandbox.realm().audit();
  require(faults.empty(), join(faults, "\n"));
}

}  // namespace mudlark::fuzz
