#include <filesystem>

#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

TEST(LanguageServer, ServesNeovimOnUnsavedText) {
  TestWorld world;
  world
      .with("1.wld",
            "#100\r\nThe Yard~\r\nChaff.\r\n~\r\n1 ad 0\r\nD0\r\n~\r\ndoor~\r\n1 100 "
            "-1\r\nS\r\n$\r\n")
      .with("1.mob", mob(100) + "$\n")
      .with("1.obj", object(100) + "$\n")
      .with("1.trg", "#100\nGift~\n0 g 100\n~\nsay Here.\n%load% obj 100\n~\n$~\n")
      .with("ruleset.toml", "extends = \"circle\"\n[spells.harm]\ndamage = \"level\"\n")
      .resets("M 0 100 100 100\nG 1 100 100\n");
  const auto before = read_folder(world.folder().path());

  const TempFolder logs;
  Process neovim(
      "sh",
      {"-c",
       R"(cd "$1" && PATH="$2:$PATH" XDG_CACHE_HOME="$5" exec nvim --headless -n -i NONE -u "$3" -S "$4" </dev/null)",
       "sh", world.folder().path(), std::filesystem::path(mudlark_program()).parent_path(),
       project("clients/neovim/mudlark.lua"), project("tests/lsp/neovim.lua"), logs.path()});
  const std::string told = neovim.output.until_closed();
  for (const std::string line :
       {"hover: Mob 100: a newt\nIn zone 1, One\nLevel 1", "definition: 1.wld:1[]",
        "hints: a newt The Yard", "references: 1.trg:6[100] 1.wld:9[100] 1.zon:5[100]",
        "vnums: a newt (100)", "dangling-vnum: 777", "column: 12", "renamed: G 1 150 100",
        "script: %load% obj 150", "dangling-vnum: 555", "fields: hitp maxhitp",
        "flags: Flags: dark indoors", "symbols: 100 The Yard", "Add the missing $: $",
        "keys: damage", "ended: well"})
    EXPECT_THAT(told, testing::HasSubstr(line + '\n'));
  EXPECT_EQ(read_folder(world.folder().path()), before);
}

}  // namespace
}  // namespace mudlark::test
