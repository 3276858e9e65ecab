#include <csignal>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

/// A guide gives each file as its name in backquotes, and then a fenced block. Returns their lines.
std::ptrdiff_t write_files_of(const std::string& page, const std::string& start,
                              const TempFolder& folder) {
  const std::string guide = read_file(project(page));
  std::ptrdiff_t lines = 0;
  for (auto at = guide.find("\n`" + start); at != std::string::npos;
       at = guide.find("\n`" + start, at + 1)) {
    const std::size_t name = at + 2;
    const std::size_t first = guide.find('\n', guide.find("```", name)) + 1;
    const std::string text = guide.substr(first, guide.find("```", first) - first);
    folder.write(guide.substr(name, guide.find('`', name) - name), text);
    lines += std::ranges::count(text, '\n');
  }
  return lines;
}

TEST(ClassGuide, MakesAClassAndASpellInUnderFortyLines) {
  const TempFolder folder;
  EXPECT_LT(write_files_of("docs/first-class.md", "lamps/", folder), 40);
  const std::string guide = read_file(project("docs/first-class.md"));
  std::string commands =
      "set -e; cd " + folder.path() + "; PATH=$(dirname " + mudlark_program() + "):$PATH\n";
  for (std::string_view rest = guide; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line.starts_with("    cp ") || line.starts_with("    mudlark "))
      commands.append(line) += '\n';
  }
  const std::string installed = "/usr/share/mudlark";
  commands.replace(commands.find(installed), installed.size(), project("content"));
  Process shell("/bin/sh", {"-c", commands});
  const std::string output = shell.output.until_closed();
  EXPECT_EQ(shell.wait(), 0) << output;
  EXPECT_THAT(output, testing::AllOf(testing::HasSubstr("0 errors, 0 warnings"),
                                     testing::HasSubstr("lamplighter 1"),
                                     testing::HasSubstr("Level 1 human lamplighter")));

  LiveServer server(folder / "data",
                    {"--world", folder / "game", "--ruleset", folder / "lamps/ruleset.toml"});
  Stream ada = server.log_in("Ada");
  ada.ask("help lamplighter", "flare");
  folder.write("lamps/ruleset.toml", read_file(folder / "lamps/ruleset.toml") +
                                         "\n[classes.warrior]\nname = \"linkboy\"\n");
  server.process.signal(SIGHUP);
  server.process.output.until("The world is reloaded");
  EXPECT_THAT(ada.ask("help classes", "Lamplighter carries"), testing::HasSubstr("Linkboy"));
}

TEST(BuildersGuide, MakesAZoneThatPassesItsOwnTest) {
  const TempFolder folder;
  write_files_of("docs/zone-files.md", "mill/", folder);
  const RunResult check = run_mudlark({"check", folder / "mill", "--strict"});
  EXPECT_THAT(check.output, testing::HasSubstr("0 errors, 0 warnings, 0 notes"));
  const RunResult play =
      run_mudlark({"play", "--world", folder / "mill", "--script", folder / "mill/rat.play"});
  EXPECT_EQ(play.status, 0) << play.output;
}

TEST(Guide, AScriptPlaysTheSameHoweverItWasSaved) {
  const TempFolder folder;
  for (const char* script : {"/join Ada\r\r/wait 1m\r/expect a unicorn\r",
                             "\uFEFF/join Ada\r\n\r\n/wait\u00A01m\r\n/expect a unicorn"}) {
    folder.write("1.play", script);
    const RunResult play = run_mudlark({"play", "--script", folder / "1.play"});
    EXPECT_EQ(play.status, 1);
    EXPECT_THAT(play.output, testing::HasSubstr("--- 1 minute passes\n"));
    EXPECT_THAT(play.output, testing::HasSubstr("1.play:4: Ada should have seen `a unicorn`"));
  }
}

}  // namespace
}  // namespace mudlark::test
