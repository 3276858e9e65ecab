#include <filesystem>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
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

using Json = boost::json::object;

Json opening(const std::string& path, std::string_view text) {
  return {{"method", "textDocument/didOpen"},
          {"params", {{"textDocument", {{"uri", "file://" + path}, {"text", text}}}}}};
}

/// A pause follows each message, in which findings are published.
std::string answers_to(const std::vector<Json>& messages) {
  const TempFolder home;
  std::string script;
  for (std::size_t i = 0; i < messages.size(); ++i) {
    const std::string text = serialize(messages[i]);
    home.write(std::to_string(i), fmt::format("Content-Length: {}\r\n\r\n{}", text.size(), text));
    script += fmt::format("cat {}; sleep 1; ", home / std::to_string(i));
  }
  return Process("sh", {"-c", fmt::format("({}) | \"$0\" lsp", script), mudlark_program()})
      .output.until_closed();
}

TEST(LanguageServer, ChecksAFileThatIsInNoWorldAndWasNeverSaved) {
  const TempFolder folder;
  const std::string path = folder / "1.trg";
  const Json closing{{"method", "textDocument/didClose"},
                     {"params", {{"textDocument", {{"uri", "file://" + path}}}}}};
  EXPECT_THAT(
      answers_to({opening(path, "#100\nGift~\n0 g 100\n~\nif 1\n~\n$~\n"), closing}),
      AllOf(testing::HasSubstr("unbalanced-if"), testing::Not(testing::HasSubstr("-32700"))));
}

TEST(LanguageServer, RenamesNothingWhileTheWorldDoesNotLoad) {
  const TestWorld world;
  const std::string rooms = world.folder() / "world/wld/1.wld";
  const Json renaming{{"id", 1},
                      {"method", "textDocument/rename"},
                      {"params",
                       {{"textDocument", {{"uri", "file://" + rooms}}},
                        {"position", {{"line", 0}, {"character", 2}}},
                        {"newName", "150"}}}};
  EXPECT_THAT(answers_to({opening(rooms, read_file(rooms)),
                          opening(world.folder() / "world.toml", "name = "), renaming}),
              testing::HasSubstr("needs a whole world"));
}

}  // namespace
}  // namespace mudlark::test
