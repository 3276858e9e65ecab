#include <gmock/gmock.h>

#include "app/cli/completion.hpp"
#include "app/cli/help.hpp"
#include "app/cli/parse.hpp"
#include "app/commands/commands.hpp"
#include "base/failure.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

using app::cli::Command;
using testing::HasSubstr;
using testing::StartsWith;

/// Calls `visit` with each command that does something, and how it is typed.
void each_command(const Command& group, const std::string& title, const auto& visit) {
  for (const Command& command : group.commands) {
    const std::string own = title + " " + command.name;
    command.run ? visit(command, own) : each_command(command, own, visit);
  }
}

/// The arguments that a shell would pass to the program.
Arguments words_of(const std::string& line) {
  Process shell("/bin/bash", {"-c", R"(mudlark() { printf '%s\n' "$@"; }; )" + line});
  const std::string lines = shell.output.until_closed();
  Arguments words;
  for (std::string_view rest = lines; !rest.empty();) words.emplace_back(take_line(rest));
  return words;
}

std::string objection_to(const std::string& line) {
  try {
    app::cli::parse(app::program(""), words_of(line));
    return "";
  } catch (const Failure& failure) {
    return failure.what();
  }
}

TEST(CommandLine, EveryCommandHasAnExampleThatItAccepts) {
  each_command(app::program(""), "mudlark", [](const Command& command, const std::string& title) {
    EXPECT_FALSE(command.examples.empty()) << title;
    for (const auto& example : command.examples) {
      EXPECT_THAT(example.line, StartsWith(title));
      EXPECT_EQ(objection_to(example.line), "") << example.line;
    }
  });
}

TEST(CommandLine, EveryCommandsHelpFitsATerminalAndIsInTheManual) {
  std::string manual = run_mudlark({"help", "--man"}).output;
  std::erase(manual, '\\');
  each_command(app::program(""), "mudlark", [&](const Command& command, const std::string& title) {
    const RunResult ran = run_mudlark(words_of(title + " --help"));
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.output, AllOf(HasSubstr("Usage: " + title), HasSubstr("Exit status:")));
    for (std::string_view rest = ran.output; !rest.empty();)
      EXPECT_LT(take_line(rest).size(), 80) << title;

    const std::size_t start = manual.find(".SS &" + title + " ");
    ASSERT_NE(start, std::string::npos) << title;
    const std::string part = manual.substr(start, manual.find("\n.SS", start) - start);
    for (const auto& argument : command.arguments) {
      EXPECT_THAT(ran.output, HasSubstr("\n  " + spelling(argument)));
      EXPECT_THAT(part, HasSubstr(".B &" + spelling(argument)));
    }
  });
}

TEST(CommandLine, BadUsageIsNamed) {
  for (const auto& [line, objection] : std::map<std::string, std::string>{
           {"chek lib", "no command `chek` (did you mean check?); see `mudlark --help`"},
           {"door igm remove a b", "no command `remove`; see `mudlark door igm --help`"},
           {"serve --wrold=lib", "no option --wrold (did you mean --world?)"},
           {"serve lib", "`lib` is one word too many"},
           {"serve --port", "--port needs a value"},
           {"serve --port 65536", "--port must be a whole number from 0 to 65,535, not `65536`"},
           {"serve --seed 1x", "--seed must be a whole number"},
           {"check", "PATH is required"},
           {"check lib --format xml", "--format must be one of text, json"},
           {"check lib --encoding klingon", "iconv --list"},
           {"map lib", "--output is required"},
           {"map lib --outpt a", "no option --outpt (did you mean --output?)"},
           {"door run --idle 0s", "--idle must be a length of time"},
           {"door run --stdio --connect 9", "--stdio excludes --connect"},
           {"door run --connect 9 --socket 3", "--socket excludes --connect"}})
    EXPECT_THAT(objection_to("mudlark " + line), HasSubstr(objection));
}

TEST(CommandLine, TakesOptionsInAnyOrderAndForm) {
  for (const char* line :
       {"check map", "check -- -odd", "check --format=JSON lib --strict",
        "map --zone 08 --output a", "admin --data d grant Wren", "admin grant --data d Wren",
        "admin import a --to Wren b c", "serve --check --check", "play --seed 18446744073709551615",
        "check --help"})
    EXPECT_EQ(objection_to(std::string("mudlark ") + line), "") << line;
  EXPECT_THAT(run_mudlark({"admin", "--data", "/absent", "grant", "Wren"}).output,
              HasSubstr("no data folder /absent"));
}

TEST(CommandLine, SaysItsVersionAndWithNoCommandListsThem) {
  EXPECT_THAT(run_mudlark({"--version"}).output, testing::MatchesRegex("mudlark [0-9.]+\n"));
  const RunResult ran = run_mudlark({"door"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.output, run_mudlark({"help", "door"}).output);
  EXPECT_THAT(ran.output, HasSubstr("  players "));
}

TEST(CommandLine, CompletesCommandsOptionsAndValues) {
  const auto complete = [](const Arguments& words) {
    return app::cli::completions(app::program(""), words);
  };
  EXPECT_EQ(complete({"se"}), "serve\tRun the server\n");
  EXPECT_THAT(complete({"admin", "--data", "import", "res"}), StartsWith("restore\t"));
  EXPECT_THAT(complete({"door", "igm", "list", "game", ""}), StartsWith("--format\t"));
  EXPECT_THAT(complete({"serve", "--web"}), StartsWith("--web-port\t"));
  EXPECT_EQ(complete({"export", "--to", ""}), "json\ncircle\ntba\n");
  EXPECT_EQ(complete({"export", "--to", "=", "t"}), "tba\n");
  EXPECT_EQ(complete({"serve", "--check", "--world", "li"}), ":folders\n");
  EXPECT_EQ(complete({"admin", "import", "one", ""}), ":files\n");
  EXPECT_EQ(complete({"serve", "--port", ""}), "");
}

}  // namespace
}  // namespace mudlark::test
