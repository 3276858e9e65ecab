#include "app/admin.hpp"
#include "app/commands/commands.hpp"
#include "app/output.hpp"
#include "app/serve.hpp"
#include "base/temporary_failure.hpp"

namespace mudlark::app {

using namespace cli;

namespace {

/// What `mudlark admin` is told. --data may come before its command, or after.
struct Admin {
  std::string data = "data";

  std::string backup;
  std::string world;
  circle::ReadOptions read_options;
  ImportRequest import;

  Argument data_option() { return text("--data", "DIR", data, "The data folder (./data)"); }
};
using SharedAdmin = std::shared_ptr<Admin>;

Command import_command(const SharedAdmin& own) {
  ImportRequest& request = own->import;
  return {.name = "import",
          .summary = "Bring in the players of a CircleMUD, a tbaMUD or Gladiator Pits",
          .details =
              "The old files are only read. Stop the server first, unless it is a dry run. A "
              "second import brings only what the first did not.",
          .arguments = with_read_options(
              request.read_options,
              {{.name = "PATH",
                .value = "PATH",
                .help = "A lib folder; or gladiators' files or folders",
                .set = [&request](const std::string& path) { request.paths.push_back(path); },
                .is_required = true,
                .repeats = true},
               own->data_option(),
               flag("--dry-run", request.options.dry_run, "Say what would happen, and stop"),
               flag("--skip-faults", request.options.skip_faults,
                    "Go without whatever is damaged, instead of importing nothing"),
               text("--world", "DIR", request.world, "The world, if it is not in the lib folder"),
               text("--to", "NAME", request.account,
                    "The account that gets gladiators (none, until staff assign them)")}),
          .examples = {{"mudlark admin import /srv/mud/lib --dry-run",
                        "Says who would come, and what would not."},
                       {"mudlark admin import pits/players --to Wren",
                        "Gives a folder of gladiators to one account."}},
          .faulty = "a file is damaged, or a player cannot be brought",
          .run = [own] { return import_from(own->data, own->import); }};
}

Command backup_command(const SharedAdmin& own) {
  return {
      .name = "backup",
      .summary = "Copy the data folder, even while a server is using it",
      .details =
          "The copy appears only once it has been checked and is on the disk. The "
          "settings are not in it, and a world is only once builders have edited it.",
      .arguments = {required(text("DIR", "DIR", own->backup, "A new folder")), own->data_option()},
      .examples = {{"mudlark admin backup /backups/monday --data /srv/mud/data",
                    "Makes monday, within a folder that is there already."}},
      .run = [own] { return back_up(own->data, own->backup); }};
}

Command restore_command(const SharedAdmin& own) {
  return {
      .name = "restore",
      .summary = "Put a backup in place, and set aside what is there",
      .details = "Stop the server first, and run this as the user that it runs as.",
      .arguments = {required(text("DIR", "DIR", own->backup, "The backup")), own->data_option()},
      .examples = {{"mudlark admin restore /backups/monday --data /srv/mud/data",
                    "Leaves what it replaces in /srv/mud/data/before-restore-1."}},
      .run = [own] { return restore(own->data, own->backup); }};
}

Command set_world_command(const SharedAdmin& own) {
  return {
      .name = "set-world",
      .summary = "Let a data folder be served with another world",
      .details =
          "Stop the server first, and take a backup. Items are stored by vnum, so each "
          "becomes whatever the new world has under its number, or is set aside if there is "
          "nothing. Edits to a world never need this.",
      .arguments = with_read_options(
          own->read_options,
          {required(text("DIR", "DIR", own->world, "The new world's folder")), own->data_option()}),
      .examples = {{"mudlark admin set-world /srv/mud/new-lib --data /srv/mud/data",
                    "Moves the characters to new-lib, from the next start."}},
      .run = [own] { return set_world(own->data, own->world, own->read_options); }};
}

}  // namespace

Command admin_command() {
  const auto own = std::make_shared<Admin>();
  std::vector<Command> commands{import_command(own), backup_command(own), restore_command(own),
                                set_world_command(own)};
  std::ranges::move(staff_commands({own, &own->data}), std::back_inserter(commands));
  return {.name = "admin",
          .summary = "Look after a server and its data: accounts, staff, backups and imports",
          .details =
              "The commands for accounts and staff work while the server runs, and while it is "
              "stopped. Run them as the server's user, or as root.",
          .arguments = {own->data_option()},
          .commands = std::move(commands)};
}

Command serve_command(const std::string& content) {
  const auto world = std::make_shared<tools::WorldSource>(starter_world(content));
  const auto own = std::make_shared<ServeOptions>();
  constexpr Range ports{0, 65535};
  return {.name = "serve",
          .summary = "Run the server",
          .details =
              "It prints its addresses when it is ready, and, until somebody is staff, a "
              "one-time code that makes them so. SIGTERM stops it, SIGHUP reloads the world "
              "and the certificate, and SIGUSR2 restarts it with its players connected.",
          .arguments = with_read_options(
              world->read_options,
              {text("--world", "DIR", own->world,
                    "A lib folder, or its world folder (the starter world)"),
               text("--data", "DIR", own->data, "Where accounts and characters are kept (./data)"),
               text("--config", "FILE", own->config,
                    "Settings in TOML, such as those of TLS; options win over them"),
               text("--bind", "ADDRESS", own->bind,
                    "Where to listen; 0.0.0.0 or :: lets other machines in (127.0.0.1)"),
               number("--port", own->port, ports, "The telnet port; 0 picks a free one (4000)"),
               number("--web-port", own->web_port, ports,
                      "The port for browsers; 0 picks a free one (8080)"),
               number("--ssh-port", own->ssh_port, ports,
                      "The SSH port; 0 picks a free one (4022, if that is free)"),
               seed(own->seed, "Makes the dice repeatable"),
               choice<Log::Level>("--log-level", own->log_level, log_level_names,
                                  "The least that is logged (info)"),
               flag("--check", own->only_check,
                    "Only see whether the settings, the world and the data would do")}),
          .examples = {{"mudlark serve --world /srv/mud/lib --data /srv/mud/data --bind 0.0.0.0",
                        "Serves your own world to other machines."},
                       {"mudlark serve --config server.toml --check",
                        "Finds mistakes in the settings, while another server runs on them."}},
          .faulty = "it is worth trying again: a port is in use, or a change could not be stored",
          .run = [world, own] {
            try {
              return serve(*world, *own);
            } catch (const TemporaryFailure& failure) {
              print_error(std::string("mudlark: ") + failure.what());
              return tools::ExitStatus::failed;
            }
          }};
}

}  // namespace mudlark::app
