#include "structure/layers.hpp"

#include <filesystem>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Layout stated_layout() { return Layout::read(read_file(project("docs/architecture.md"))); }

TEST(Layers, TheSourcesKeepToThem) {
  const std::string top = project("src/");
  Sources sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
    const std::string path = entry.path();
    if (path.ends_with(".hpp") || path.ends_with(".cpp"))
      sources[path.substr(top.size())] = read_file(path);
  }
  ASSERT_TRUE(sources.contains("session/hub.hpp"));
  EXPECT_EQ(join(breaches(stated_layout(), sources), "\n"), "");
}

/// The breaches of a small, sound tree, once one file has been put into it.
std::vector<std::string> breaches_with(const std::string& file, const std::string& text) {
  Sources sources{{"app/main.cpp", "#include <CLI/CLI.hpp>\n#include \"realm/realm.hpp\""},
                  {"arena/arena.hpp", "#include \"session/hub.hpp\""},
                  {"arena/arena.cpp", "#include \"arena/status.hpp\""},
                  {"arena/status.hpp", ""},
                  {"base/dice.hpp", "// No system_clock here."},
                  {"dungeon/town/bank.hpp", ""},
                  {"net/server.hpp", "#include <sys/socket.h>"},
                  {"realm/combat/fight.hpp", "#include \"session/hub.hpp\""},
                  {"realm/realm.cpp", "#include \"realm/combat/fight.hpp\""},
                  {"realm/realm.hpp", "#include \"session/hub.hpp\""},
                  {"session/hub.hpp", "#include \"session/mode.hpp\""},
                  {"session/mode.hpp", "#include \"base/dice.hpp\""}};
  sources[file] = text;
  return breaches(stated_layout(), sources);
}

TEST(Layers, EachKindOfBreachIsFound) {
  EXPECT_THAT(breaches_with("jar/jar.hpp", "#include \"session/hub.hpp\""), ElementsAre());

  // clang-format off
  const std::vector<std::array<std::string, 3>> cases{
    {"base/log.cpp",       "#include \"session/hub.hpp\"",        "not on a lower row"},
    {"formats/zone.cpp",   "#include \"session/hub.hpp\"",        "not on a lower row"},
    {"lobby/lobby.cpp",    "#include \"arena/arena.hpp\"",        "not on a lower row"},
    {"arena/bout.cpp",     "#include \"realm/realm.hpp\"",        "not on a lower row"},
    {"arena/bout.cpp",     "#include \"../realm/realm.hpp\"",     "not on a lower row"},
    {"arena/bout.cpp",     "#  include <realm/realm.hpp>",        "not on a lower row"},
    {"jar/jar.cpp",        "#include \"arena/arena.hpp\"",        "not on a lower row"},
    {"asylum/door_io.hpp",    "#include \"session/mode.hpp\"",       "sees no sessions"},
    {"app/serve.cpp",      "#include \"realm/combat/fight.hpp\"", "sees no rules"},
    {"realm/model/room.hpp", "#include \"realm/realm.hpp\"",      "later in the game's order"},
    {"realm/attic/box.hpp",  "#include \"realm/realm.hpp\"",      "no place in the game's order"},
    {"arena/model/bout.cpp", "#include \"arena/arena.hpp\"",      "later in the game's order"},
    {"dungeon/map/sight.cpp", "#include \"dungeon/town/bank.hpp\"", "later in the game's order"},
    {"arena/status.cpp",   "#include \"arena/arena.hpp\"",        "a cycle: arena/arena > arena/status > arena/arena"},
    {"realm/reload.cpp",   "#include <boost/asio/post.hpp>",      "must not see sockets"},
    {"tools/transcript_runner.cpp",     "#include \"net/server.hpp\"",         "must not see sockets"},
    {"dungeon/save.cpp",   "#include <sqlite3.h>",                "must not see SQL"},
    {"tools/check.cpp",    "#include <CLI/CLI.hpp>",              "must not see CLI11"},
    {"asylum/maintenance.cpp",   "#include <ctime>",                    "must not see the system clock"},
    {"jar/jar.cpp",        "auto t = system_clock::now();",       "must not see the system clock"},
    {"arena/bout.cpp",     "#include <random>",                   "must not see dice of its own"},
    {"session/mode.hpp",   "#include \"hub.hpp\"",
     "a cycle: session/hub.hpp > session/mode.hpp > session/hub.hpp"},
  };
  // clang-format on
  for (const auto& [file, text, complaint] : cases)
    EXPECT_THAT(breaches_with(file, text), ElementsAre(HasSubstr(complaint)))
        << file << ": " << text;
}

}  // namespace
}  // namespace mudlark::test
