#include "app/commands/commands.hpp"
#include "app/dungeon.hpp"
#include "app/output.hpp"
#include "tools/arena_odds.hpp"

namespace mudlark::app {

using namespace cli;

namespace {

Command odds_command() {
  const auto own = std::make_shared<tools::OddsOptions>();
  return {.name = "odds",
          .summary = "The exact chance that one build beats another, under classic rules",
          .arguments = {required(text("FIRST", "BUILD", own->first,
                                      "STR-DEX-STA-SIZ-WIT, such as 4-9-2-6-9")),
                        required(text("SECOND", "BUILD", own->second, "The other build")),
                        number("--kick-margin", own->kick_margin, {1, 20},
                               "The margin that makes a kick; the original program's is 6 (5)"),
                        format_option(own->format)},
          .examples = {{"mudlark arena odds 4-9-2-6-9 2-9-1-9-9",
                        "Either is as likely to strike first."}},
          .run = [own] { return print_report(tools::arena_odds(*own)); }};
}

using Files = std::shared_ptr<tools::DungeonSource>;

Argument folder_of(const Files& files) {
  return text("DIR", "DIR", files->folder, "A folder of BOSS data files (Mudlark's own)");
}

Command solo_command(const Files& files) {
  const auto own = std::make_shared<SoloOptions>();
  return {
      .name = "play",
      .summary = "Play alone, in this terminal",
      .arguments = {folder_of(files),
                    text("--data", "DIR", own->data,
                         "Where the run, the scores and the morgue files are kept "
                         "(~/.local/share/mudlark/dungeon)"),
                    seed(own->seed, "Makes a new run repeatable"),
                    flag("--wizard", own->wizard, "Play as staff, with wizard mode and restoring")},
      .examples = {{"mudlark dungeon play", "Starts a run, or goes on with the last."}},
      .faulty = "the run could not be stored",
      .run = [files, own] { return play_dungeon(*files, *own); }};
}

Command check_files_command(const Files& files) {
  const auto format = std::make_shared<tools::OutputFormat>();
  return {.name = "check",
          .summary = "Find the mistakes in data files",
          .arguments = {folder_of(files), format_option(*format)},
          .examples = {{"mudlark dungeon check boss", "Gives each fault, with its line."}},
          .faulty = "the files have errors",
          .run = [files, format] { return print_report(tools::check_dungeon(*files, *format)); }};
}

Command bot_command(const Files& files) {
  const auto own = std::make_shared<tools::BotOptions>();
  return {.name = "bot",
          .summary = "Have bots play, and say how they fared",
          .arguments = {folder_of(files),
                        number("--turns", own->turns, {1, 1'000'000'000},
                               "How many turns to play in all (1000000)"),
                        seed(own->seed, "The first run's seed (1)"), format_option(own->format)},
          .examples = {{"mudlark dungeon bot boss --turns 100000",
                        "Shows how hard your data files are."}},
          .faulty = "a run broke one of the game's own rules",
          .run = [files, own] { return print_report(tools::run_bots(*files, *own)); }};
}

}  // namespace

Command arena_command() {
  return {.name = "arena", .summary = "Tools for the gladiator game", .commands = {odds_command()}};
}

Command dungeon_command(const std::string& content) {
  const auto files = std::make_shared<tools::DungeonSource>();
  files->content = content;
  return {.name = "dungeon",
          .summary = "The roguelike",
          .commands = {solo_command(files), check_files_command(files), bot_command(files)}};
}

}  // namespace mudlark::app
