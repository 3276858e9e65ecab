#include "app/door_commands.hpp"

#include <CLI/CLI.hpp>

#include "app/console.hpp"
#include "app/door_run.hpp"
#include "app/options.hpp"
#include "asylum/files/igms.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "tools/asylum_admin.hpp"

namespace mudlark::app {
namespace {

using tools::Status;

class DoorCommands : public std::enable_shared_from_this<DoorCommands> {
 public:
  DoorCommands(std::string content, std::function<Status()>& chosen)
      : content_(std::move(content)), chosen_(chosen) {}

  void declare(CLI::App& door) {
    CLI::App& init = command(door, "init", "Make a game", &DoorCommands::init);
    add_settings(init);
    init.add_option("--nodes", nodes_, "How many node folders to make now (1)")
        ->check(CLI::Range(0, 999));
    add_settings(command(door, "set", "Change a game's settings", &DoorCommands::set));
    declare_run(
        command(door, "run", "Play with one caller, for a BBS or locally", &DoorCommands::run));
    add_format(command(door, "players", "List the players", &DoorCommands::players), format_);

    CLI::App& igm =
        *door.add_subcommand("igm", "Look after the elevator's floors")->require_subcommand(1);
    CLI::App& install = command(igm, "install", "Add an IGM", &DoorCommands::install);
    install.add_option("title", title_, "What players see; it may have colour codes")->required();
    install.add_option("command", igm_command_, "Its program and any arguments, as one word")
        ->required();
    command(igm, "uninstall", "Remove an IGM", &DoorCommands::uninstall)
        .add_option("title", title_, "With or without its colour codes")
        ->required();
    add_format(command(igm, "list", "List the IGMs", &DoorCommands::list), format_);
  }

 private:
  CLI::App& command(CLI::App& parent, const char* name, const char* description,
                    Status (DoorCommands::*action)()) {
    CLI::App& added = *parent.add_subcommand(name, description);
    added.callback([self = shared_from_this(), action] {
      self->chosen_ = [self, action] { return (*self.*action)(); };
    });
    added.add_option("dir", run_.folder, "The game's master folder, or one of its nodes")
        ->required(action != &DoorCommands::run);
    return added;
  }

  static void add_duration(CLI::App& command, const char* flag, Duration& into,
                           const char* description) {
    const auto set = [&into](const std::string& text) { into = parse_duration(text).value(); };
    command.add_option_function<std::string>(flag, set, description)
        ->check([](const std::string& text) {
          return parse_duration(text) > 0ms ? "" : "a time is like 90s, 30m or 2h";
        });
  }

  void add_settings(CLI::App& command) {
    command.add_option("--clinic", clinic_, "What the place is called");
    command.add_option("--closet-fights", closet_fights_, "For each player each day (20)")
        ->check(CLI::Range(1, 99));
    command.add_option("--player-fights", player_fights_, "For each player each day (3)")
        ->check(CLI::Range(0, 9));
  }

  void declare_run(CLI::App& run) {
    using net::door::Link;
    static constexpr std::array<std::string_view, 2> inputs{"keys", "lines"};
    CLI::Option* drop = run.add_option(
        "--drop", run_.drop_file, "The drop file, or its folder (the one that LINKTO.BBS names)");
    CLI::Option* local =
        run.add_flag("--local", run_.local, "Play at this terminal")->excludes(drop);
    run.add_option("--name", run_.name, "Who is playing locally (Sysop)")->needs(local);
    run.add_option("--node", run_.node, "Which NODEn to run IGMs in (the drop file's, if free)")
        ->check(CLI::Range(1, 9999));
    CLI::Option* stdio = run.add_flag("--stdio", run_.stdio, "Use standard input and output");
    CLI::Option* socket =
        run.add_option("--socket", run_.socket, "Use this inherited socket")->excludes(stdio);
    run.add_option("--connect", run_.port, "Connect to this port of 127.0.0.1")
        ->check(CLI::Range(1, 65535))
        ->excludes(stdio)
        ->excludes(socket);
    add_choice<Link::Telnet>(run, "--telnet", run_.telnet, Link::telnet_names,
                             "What to do about telnet (ignore on a socket, else off)");
    add_choice<net::door::Encoding>(run, "--encoding", run_.encoding, net::door::encoding_names,
                                    "The caller's (cp437, or utf-8 locally)");
    add_choice<bool>(run, "--input", run_.whole_lines, inputs,
                     "With lines, nothing is echoed, cleared or paged (keys)");
    run.add_option("--columns", run_.columns, "The width of the caller's window (80)");
    add_duration(run, "--time-limit", run_.time_limit, "The most that a call may last (1h)");
    add_duration(run, "--idle", run_.idle_time, "How long a caller or an IGM may be silent (5m)");
    run.add_option("--seed", run_.seed, "Makes the dice repeatable");
  }

  lunatix::Settings changed(lunatix::Settings settings) const {
    if (clinic_) settings.clinic = cp437::from_utf8(printable(*clinic_));
    settings.closet_fights = closet_fights_.value_or(settings.closet_fights);
    settings.player_fights = player_fights_.value_or(settings.player_fights);
    return settings;
  }

  Status init() {
    asylum::Home::create(run_.folder, changed({}), nodes_);
    print(
        fmt::format("Made a game in {0}. To try it: mudlark door run {0} --local\n", run_.folder));
    return Status::fine;
  }

  Status set() {
    asylum::Home home(run_.folder);
    const lunatix::Settings settings = changed(home.settings);
    home.reconfigure(settings);
    print(fmt::format("{}: {} and {} a day\n", printable(cp437::to_utf8(settings.clinic)),
                      counted(settings.closet_fights, "closet fight"),
                      counted(settings.player_fights, "player fight")));
    return Status::fine;
  }

  Status run() { return run_door(run_, content_); }

  Status players() {
    std::vector<std::string> faults;
    const tools::Report report = tools::list_players(run_.folder, format_, faults);
    print(report.text);
    for (const std::string& fault : faults) complain(fault);
    return report.status;
  }

  Status install() {
    asylum::Home home(run_.folder);
    install_igm(home, cp437::from_utf8(title_), igm_command_);
    try {
      invocation_of(home, igm_command_);
    } catch (const Failure& failure) {
      complain(fmt::format("It is installed, but as yet {}", failure.what()));
    }
    return list();
  }

  Status uninstall() {
    asylum::Home home(run_.folder);
    uninstall_igm(home, cp437::from_utf8(title_));
    return list();
  }

  Status list() {
    print(tools::list_igms(run_.folder, format_).text);
    return Status::fine;
  }

  std::string content_;
  std::function<Status()>& chosen_;
  DoorRun run_;
  tools::Format format_ = tools::Format::text;
  int nodes_ = 1;
  std::optional<std::string> clinic_;
  std::optional<int> closet_fights_;
  std::optional<int> player_fights_;
  std::string title_;
  std::string igm_command_;
};

}  // namespace

void add_door_commands(CLI::App& app, const std::string& content, std::function<Status()>& chosen) {
  std::make_shared<DoorCommands>(content, chosen)
      ->declare(*app.add_subcommand("door", "The asylum, a BBS door game")->require_subcommand(1));
}

}  // namespace mudlark::app
