#include <csignal>
#include <filesystem>
#include <functional>

#include <CLI/CLI.hpp>

#include "app/check.hpp"
#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/door_commands.hpp"
#include "app/dungeon.hpp"
#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "net/door/keeper.hpp"
#include "tools/arena_odds.hpp"
#include "tools/check.hpp"
#include "tools/export.hpp"
#include "tools/map/map.hpp"
#include "tools/simulate.hpp"

namespace mudlark::app {
namespace {

using tools::Status;

/// Declares the subcommands, and runs the one that was chosen.
class CommandLine {
 public:
  CommandLine() {
    world_.content =
        std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "share/mudlark";
    world_.path = world_.content + "/starter";
    app_.set_version_flag("--version", "mudlark " MUDLARK_VERSION);
    app_.require_subcommand(1);
    add_serve();
    add_play();
    add_check();
    add_simulate();
    add_map();
    add_export();
    add_arena();
    add_door_commands(app_, world_.content, chosen_);
    add_dungeon();
    add_admin();
  }

  Status run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Status::fine : Status::unusable;
    }
    return chosen_();
  }

 private:
  CLI::App& command(CLI::App& parent, const char* name, const char* description,
                    std::function<Status()> action) {
    return *parent.add_subcommand(name, description)->callback([this, action = std::move(action)] {
      chosen_ = action;
    });
  }

  void add_reading(CLI::App& command) {
    add_choice<circle::Dialect>(command, "--dialect", world_.reading.dialect, circle::dialect_names,
                                "The world's dialect, if it cannot be told from the files");
    add_choice<circle::Dialect>(command, "--slots", world_.reading.slots, circle::dialect_names,
                                "Whose numbers a Darkover zone uses for equipment (darkover)");
    command
        .add_option("--encoding", world_.reading.encoding,
                    "The encoding of the world's files (UTF-8)")
        ->check([](const std::string& name) {
          return is_known_encoding(name) ? "" : "`iconv --list` shows the known encodings";
        });
  }

  void add_serve() {
    CLI::App& serve =
        command(app_, "serve", "Run the server", [this] { return app::serve(world_, serve_); });
    serve.add_option("--world", serve_.world,
                     "A lib folder, or its world folder (the starter world)");
    serve.add_option("--data", serve_.data, "Where accounts and characters are kept (./data)");
    serve.add_option("--config", serve_.config, "A TOML file of settings");
    serve.add_option("--bind", serve_.bind, "The address to listen on (127.0.0.1)");
    serve.add_option("--port", serve_.port, "The telnet port; 0 picks a free one (4000)")
        ->check(CLI::Range(0, 65535));
    serve
        .add_option("--web-port", serve_.web_port,
                    "The port for browsers; 0 picks a free one (8080)")
        ->check(CLI::Range(0, 65535));
    serve.add_option("--seed", serve_.seed, "Makes the dice repeatable");
    add_choice<Log::Level>(serve, "--log-level", serve_.log_level, log_level_names,
                           "The least that is logged (info)");
    serve.add_flag("--check", serve_.only_check,
                   "Only see whether the settings, the world and the data would do");
    add_reading(serve);
  }

  void add_play() {
    CLI::App& play = command(app_, "play", "Play a script through the realm, with no network",
                             [this] { return app::play(world_, script_, seed_); });
    play.add_option("--world", world_.path,
                    "A lib folder, or its world folder (the starter world)");
    play.add_option("--script", script_, "The lines to type (standard input)");
    play.add_option("--seed", seed_, "Chooses the dice (1)");
    add_reading(play);
    play.footer(
        "A line is typed by the current character, except for these:\n"
        "  /join NAME [class=C] [level=N] [room=VNUM] [sex=S]\n"
        "  /as NAME\n  /wait 90s\n  /expect TEXT\n  /reject TEXT\n  # a comment");
  }

  void add_check() {
    CLI::App& check = command(app_, "check", "Find the mistakes in a world", [this] {
      const bool watching = app_.get_subcommand("check")->count("--watch") > 0;
      return watching ? watch(world_, check_) : app::check(world_, check_);
    });
    check.add_option("path", world_.path, "A lib folder, its world folder, or one file")
        ->required();
    check.add_flag("--strict", check_.strict, "Fail on warnings too");
    check.add_flag("--watch")->description("Check again whenever a file is saved");
    add_format(check, check_.format);
    add_reading(check);
  }

  void add_simulate() {
    CLI::App& simulate =
        command(app_, "simulate", "Reset every zone, and count what loads", [this] {
          Diagnostics diagnostics;
          const tools::Report report = tools::simulate(world_, simulate_, diagnostics);
          summarise(diagnostics, world_.path);
          return publish(report);
        });
    simulate.add_option("path", world_.path, "A lib folder, its world folder, or one zone file")
        ->required();
    simulate.add_option("--runs", simulate_.runs, "Give the odds of each load, over so many runs")
        ->check(CLI::Range(1, 1'000'000));
    simulate.add_option("--month", simulate_.month, "The month, from 0 to 16 (0)")
        ->check(CLI::Range(0, 16));
    simulate.add_flag("--stand-ins", simulate_.stand_ins,
                      "Pretend that all that the zones name exists");
    simulate.add_option("--explain", simulate_.explain,
                        "Say why mob:VNUM or object:VNUM did or did not load");
    simulate.add_option("--resets", simulate_.resets, "How many times to reset (1)")
        ->check(CLI::Range(0, 10'000));
    simulate.add_option("--seed", simulate_.seed, "Chooses the dice (1)");
    add_format(simulate, simulate_.format);
    add_reading(simulate);
  }

  void add_map() {
    CLI::App& map = command(app_, "map", "Draw a zone, or an atlas of the world", [this] {
      Diagnostics diagnostics;
      const tools::Report report = tools::draw_map(world_, map_, diagnostics);
      summarise(diagnostics, world_.path);
      return publish(report);
    });
    map.add_option("path", world_.path, "A lib folder, or its world folder (the starter world)");
    map.add_option("--zone", map_.zone, "The one zone to draw");
    map.add_option("--output", map_.output, "A .svg file for a zone, or a .html file for the atlas")
        ->required();
    add_reading(map);
  }

  void add_export() {
    CLI::App& exporting =
        command(app_, "export", "Write a world as JSON, or for another server", [this] {
          Diagnostics diagnostics;
          const tools::Report report = tools::export_world(world_, export_, diagnostics);
          summarise(diagnostics, world_.path);
          return publish(report);
        });
    exporting.add_option("path", world_.path,
                         "A lib folder, or its world folder (the starter world)");
    add_choice<tools::ExportTarget>(exporting, "--to", export_.to, tools::export_target_names,
                                    "What to write (json)");
    exporting.add_option("--output", export_.output, "A .json file, or a new or empty folder")
        ->required();
    add_format(exporting, export_.format);
    add_reading(exporting);
  }

  void add_arena() {
    CLI::App& arena =
        *app_.add_subcommand("arena", "Tools for the gladiator game")->require_subcommand(1);
    CLI::App& odds =
        command(arena, "odds", "The exact chance that one build beats another, under classic rules",
                [this] { return publish(tools::arena_odds(odds_)); });
    odds.add_option("first", odds_.first, "STR-DEX-STA-SIZ-WIT, such as 4-9-2-6-9")->required();
    odds.add_option("second", odds_.second, "The other build")->required();
    odds.add_option("--kick-margin", odds_.kick_margin,
                    "The margin that makes a kick; the original program's is 6 (5)")
        ->check(CLI::Range(1, 20));
    add_format(odds, odds_.format);
  }

  void add_dungeon() {
    CLI::App& dungeon = *app_.add_subcommand("dungeon", "The roguelike")->require_subcommand(1);
    dungeon_.content = world_.content;
    CLI::App& play = command(dungeon, "play", "Play alone, in this terminal",
                             [this] { return play_dungeon(dungeon_, solo_); });
    play.add_option("--data", solo_.data,
                    "Where the run and the scores are kept (~/.local/share/mudlark/dungeon)");
    play.add_option("--seed", solo_.seed, "Makes a new run repeatable");
    play.add_flag("--wizard", solo_.wizard, "Play as staff, with wizard mode and restoring");
    CLI::App& check = command(dungeon, "check", "Find the mistakes in data files", [this] {
      return publish(tools::check_dungeon(dungeon_, check_.format));
    });
    add_format(check, check_.format);
    CLI::App& bot = command(dungeon, "bot", "Have bots play, and say how they fared",
                            [this] { return publish(tools::run_bots(dungeon_, bot_)); });
    bot.add_option("--turns", bot_.turns, "How many turns to play in all (1000000)")
        ->check(CLI::Range(1, 1'000'000'000));
    bot.add_option("--seed", bot_.seed, "The first run's seed (1)");
    add_format(bot, bot_.format);
    for (CLI::App* one : {&play, &check, &bot})
      one->add_option("dir", dungeon_.folder, "A folder of BOSS data files (Mudlark's own)");
  }

  void add_admin() {
    CLI::App& admin =
        *app_.add_subcommand("admin", "Look after a data folder")->require_subcommand(1);
    admin.add_option("--data", data_, "The data folder (./data)");
    admin.fallthrough();
    add_import(admin);
    command(admin, "backup", "Copy the data folder, even while a server is using it",
            [this] { return back_up(data_, backup_); })
        .add_option("folder", backup_, "A new folder")
        ->required();
    command(admin, "restore", "Put a backup in place, and set aside what is there",
            [this] { return restore(data_, backup_); })
        .add_option("folder", backup_, "The backup")
        ->required();
    for (CLI::App* one :
         {&command(admin, "grant", "Make an account staff",
                   [this] { return grant(data_, account_); }),
          &command(admin, "password", "Set an account's password, from standard input",
                   [this] { return set_password(data_, account_); })}) {
      one->add_option("name", account_, "The account")->required();
    }
  }

  void add_import(CLI::App& admin) {
    CLI::App& import = command(
        admin, "import", "Bring in the players of a CircleMUD, a tbaMUD or Gladiator Pits", [this] {
          import_.reading = world_.reading;
          return import_from(data_, import_);
        });
    import.add_option("paths", import_.paths, "A lib folder; or gladiators' files or folders")
        ->required();
    import.add_flag("--dry-run", import_.options.dry_run, "Say what would happen, and stop");
    import.add_flag("--skip-faults", import_.options.skip_faults,
                    "Go without whatever is damaged, instead of importing nothing");
    import.add_option("--world", import_.world, "The world, if it is not in the lib folder");
    add_reading(import);
    import.add_option("--to", import_.account,
                      "The account that gets gladiators (none, until staff assign them)");
  }

  static Status publish(const tools::Report& report) {
    print(report.text);
    return report.status;
  }

  CLI::App app_{"Mudlark: a server for classic text games", "mudlark"};
  std::function<Status()> chosen_;
  tools::WorldChoice world_;
  ServeOptions serve_;
  tools::CheckOptions check_;
  tools::SimulateOptions simulate_;
  tools::MapOptions map_;
  tools::ExportOptions export_;
  std::string script_;
  std::uint64_t seed_ = 1;
  std::string data_ = "data";
  std::string account_;
  std::string backup_;
  ImportRequest import_;
  tools::OddsOptions odds_;
  tools::DungeonChoice dungeon_;
  tools::BotOptions bot_;
  SoloOptions solo_;
};

}  // namespace
}  // namespace mudlark::app

int main(int argc, char** argv) {
  using namespace mudlark;
  // A full quota must be an error to report, not the end of the process.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    if (argc > 1 && argv[0] == net::door::keepers_name) return net::door::keep(argv + 1);
    return static_cast<int>(app::CommandLine().run(argc, argv));
  } catch (const std::exception& error) {
    app::complain(std::string("mudlark: ") + error.what());
    return static_cast<int>(tools::Status::unusable);
  }
}
