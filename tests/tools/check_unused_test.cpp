#include "base/failure.hpp"
#include "tools/checking.hpp"

// What a world has that will not be used.
namespace mudlark::test {
namespace {

TEST(Unused, HelpOutsideItsFolder) {
  const TestWorld world;
  for (const char* file : {"text/help/a.hlp", "text/hedit/b.hlp", "help/swim", "text/old/motd"}) {
    world.folder().write(file, "FEN\nWet.\n#\n$\n");
  }
  EXPECT_THAT(found(world, "unused-file"),
              ElementsAre(StartsWith("help:0"), StartsWith("hedit:0")));
}

TEST(Unused, HelpAmongTheWorldsOwnFolders) {
  const TempFolder world;
  world.write("wld/1.wld", room(100) + "$\n");
  world.write("text/help/a.hlp", "FEN\nWet.\n#\n$\n");
  EXPECT_THAT(found(world.path(), "unused-file"), ElementsAre(StartsWith("help:0")));
}

TEST(Unused, ASecondSettingsFile) {
  TestWorld world;
  world.folder().write("world/world.toml", "");
  EXPECT_THAT(found(world, "unused-file"), IsEmpty());
  EXPECT_THAT(found(world.with("world.toml", ""), "unused-file"),
              ElementsAre(HasSubstr("not read")));
}

TEST(Unused, SettingsForAFileThatIsNotThere) {
  TestWorld world;
  world.with("world.toml",
             "[files.'1.ZON']\nslots = 'circle'\n[files.'1.zone']\nslots = 'circle'\n");
  EXPECT_THAT(found(world, "unused-file"), ElementsAre(HasSubstr("1.zone")));
}

TEST(Unused, ColourCodesThatWillPrintRaw) {
  TestWorld world;
  const auto raw_in = [&](const std::string& text, const std::string& codes) {
    world.with("1.wld", room(100) + room(101, "E\nsign~\n" + text + "~\n") + "$\n")
        .with("world.toml", "colour_codes = '" + codes + "'\n");
    return found(world, "raw-colour");
  };
  EXPECT_THAT(raw_in("A &rred&n sign.", "none"),
              ElementsAre(AllOf(StartsWith("1.wld:7"), HasSubstr(R"(colour_codes = "&")"))));
  EXPECT_THAT(raw_in("@RDanger", "&"), ElementsAre(HasSubstr("both")));
  EXPECT_THAT(raw_in("A &1red&0 sign.", "&"), ElementsAre(HasSubstr("not among")));
  EXPECT_THAT(raw_in("A /crred/c0 sign.", "both"), ElementsAre(HasSubstr("/c")));
  EXPECT_THAT(raw_in("A &rred&n and @ggreen@n sign.", "both"), IsEmpty());
  EXPECT_THAT(raw_in("@gGreen@n ends with @@n, or so @*n says.", "@"), IsEmpty());
  EXPECT_THAT(raw_in("Write to ada@north.example for R&D, bed & board.", "none"), IsEmpty());
}

TEST(OtherServers, AreNamed) {
  for (const auto& [file, text, server] :
       {std::tuple("area/fen.are", "#AREA\t{ 1 5} Ada  Fen~\n\n#MOBILES\n#0\n", "Merc"),
        {"area/fen.are", "#AREA\nfen.are~\nFen~\n{ 1 5} Ada  Fen~\n100 199\n\n#MOBILES\n", "ROM"},
        {"area/fen.are", "#AREA   Fen~\n\n#AUTHOR Ada~\n\n#MOBILES\n", "SMAUG"},
        {"area/FEN.ARE", "#FUSSAREA\r\n#AREADATA\r\nName Fen~\r\n", "SMAUG"},
        {"lib/tinyworld.wld", "#1\nFen~\n~\n0 0 0\nS\n#2\n$~\n", "the original DikuMUD"}}) {
    const TempFolder game;
    game.write(file, text);
    const std::string path = game / file;
    for (const std::string& given : {game.path(), path.substr(0, path.rfind('/')), path}) {
      EXPECT_THAT([&] { check_path(given); },
                  testing::ThrowsMessage<Failure>(HasSubstr(std::string("format of ") + server)));
    }
  }
}

}  // namespace
}  // namespace mudlark::test
