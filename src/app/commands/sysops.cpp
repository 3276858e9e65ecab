#include "app/commands/commands.hpp"
#include "app/door_admin.hpp"
#include "app/door_run.hpp"
#include "base/failure.hpp"

namespace mudlark::app {

using namespace cli;

namespace {

using SharedDoorAdmin = std::shared_ptr<DoorAdmin>;

constexpr const char* any_folder = "The game's master folder, or one of its nodes";

Argument folder_of(const SharedDoorAdmin& own) {
  return required(text("DIR", "DIR", own->folder, any_folder));
}

std::vector<Argument> with_settings(const SharedDoorAdmin& own, std::vector<Argument> arguments) {
  arguments.insert(
      arguments.end(),
      {text("--clinic", "NAME", own->clinic, "What the place is called (St Bother's)"),
       number("--closet-fights", own->closet_fights, {1, 99}, "For each player each day (20)"),
       number("--player-fights", own->player_fights, {0, 9}, "For each player each day (3)")});
  return arguments;
}

Command init_command(const SharedDoorAdmin& own) {
  return {.name = "init",
          .summary = "Make a game",
          .arguments = with_settings(
              own, {required(text("DIR", "DIR", own->folder, "Its master folder")),
                    number("--nodes", own->nodes, {0, 999},
                           "How many node folders to make now; more are made as needed (1)")}),
          .examples = {{R"(mudlark door init /srv/asylum --clinic "Shady Pines")",
                        "Makes the folder too, if need be."}},
          .run = [own] { return own->init(); }};
}

Command set_command(const SharedDoorAdmin& own) {
  return {.name = "set",
          .summary = "Change a game's settings, or show them",
          .details = "What is not given stays as it is. Each NODEn in the folder is changed too.",
          .arguments = with_settings(own, {folder_of(own)}),
          .examples = {{"mudlark door set /srv/asylum --player-fights 0", "Keeps the peace."}},
          .run = [own] { return own->set(); }};
}

Command players_command(const SharedDoorAdmin& own) {
  return {.name = "players",
          .summary = "List the players, and any damage to their files",
          .arguments = {folder_of(own), format_option(own->format)},
          .examples = {{"mudlark door players /srv/asylum --format json",
                        "Gives every field of every record."}},
          .faulty = "a file is damaged",
          .run = [own] { return own->players(); }};
}

Command callers_command(const SharedDoorAdmin& own) {
  return {.name = "callers",
          .summary = "List whose each player is, with those who are away",
          .details =
              "An unclaimed player goes to the first caller whose drop file has the listed name.",
          .arguments = {folder_of(own), format_option(own->format)},
          .examples = {{"mudlark door callers /srv/asylum", "Shows who has claimed whom."}},
          .run = [own] { return own->callers(); }};
}

Command assign_command(const SharedDoorAdmin& own) {
  return {.name = "assign",
          .summary = "Give a player to an account",
          .details = "A player that the account had before is kept, and can be assigned again.",
          .arguments = {folder_of(own), required(text("ALIAS", "ALIAS", own->alias, "The player")),
                        required(text("NAME", "NAME", own->account, "The account's user name")),
                        number("--user", own->user_number, {1},
                               "Its user number on the BBS, unless the drop file is DORINFO"),
                        flag("--server", own->on_server, "It is an account on Mudlark's server"),
                        flag("--also", own->also, "The player's present account keeps them too")},
          .rivals = {{"--user", "--server"}},
          .examples = {{"mudlark door assign /srv/asylum Plum countess --user 7",
                        "Gives Plum to the BBS's user 7, and to nobody else."},
                       {"mudlark door assign /srv/asylum Plum Ada --server --also",
                        "Lets her play Plum from Mudlark's server as well."}},
          .run = [own] { return own->assign(); }};
}

Command igm_command(const SharedDoorAdmin& own) {
  return {
      .name = "igm",
      .summary = "Look after the IGMs, which are the elevator's floors",
      .commands = {
          {.name = "install",
           .summary = "Add an IGM, or change its command",
           .details = "An IGM has all the rights of the game, so install only what you trust.",
           .arguments = {folder_of(own),
                         required(text("TITLE", "TITLE", own->title,
                                       "What players see; it may have colour codes")),
                         required(text("COMMAND", "FILE", own->command,
                                       "Its program and any arguments, as one word"))},
           .examples = {{"mudlark door igm install /srv/asylum '`@My `0IGM' '/opt/igm/run --hard'",
                         "The quotes keep the backticks from the shell."}},
           .run = [own] { return own->install(); }},
          {.name = "uninstall",
           .summary = "Remove an IGM",
           .arguments = {folder_of(own), required(text("TITLE", "TITLE", own->title,
                                                       "With or without its colour codes"))},
           .examples = {{"mudlark door igm uninstall /srv/asylum 'My IGM'",
                         "Takes it off the list, and leaves its files."}},
           .run = [own] { return own->uninstall(); }},
          {.name = "list",
           .summary = "List the IGMs",
           .arguments = {folder_of(own), format_option(own->format)},
           .examples = {{"mudlark door igm list /srv/asylum", "Shows what IGM.DAT holds."}},
           .run = [own] { return own->list(); }}}};
}

Command run_command(const std::string& content) {
  using net::door::CallerConnection;
  static constexpr std::array<std::string_view, 2> inputs{"keys", "lines"};
  static constexpr std::array<std::string_view, 2> no_or_yes{"no", "yes"};
  const auto own = std::make_shared<DoorRun>();
  return {.name = "run",
          .summary = "Play with one caller, for a BBS or locally",
          .details =
              "The drop file is DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CALLINFO.BBS or CHAIN.TXT. "
              "The caller is on DOOR32.SYS's socket if that is open, and otherwise on standard "
              "input and output. A call that is refused is noted in ASYLUM.LOG.",
          .arguments =
              {text("DIR", "DIR", own->folder, std::string(any_folder) + " (.)"),
               text("--drop", "PATH", own->drop_file,
                    "The drop file, or its folder (the one that LINKTO.BBS names)"),
               flag("--local", own->local, "Play at this terminal, with no drop file"),
               text("--name", "NAME", own->name, "Who is playing, with --local (Sysop)"),
               number("--node", own->node, {1, 9999},
                      "Which NODEn to run IGMs in (the drop file's, if free)"),
               flag("--stdio", own->stdio, "Use standard input and output"),
               number("--socket", own->socket, {}, "Use this inherited socket"),
               number("--connect", own->port, {1, 65535}, "Connect to this port of 127.0.0.1"),
               choice<CallerConnection::Telnet>(
                   "--telnet", own->telnet, CallerConnection::telnet_names,
                   "What to do about telnet (ignore on a socket, else off)"),
               choice<net::door::Encoding>("--encoding", own->encoding, net::door::encoding_names,
                                           "The caller's (cp437, or utf-8 locally)"),
               choice<bool>("--input", own->whole_lines, inputs,
                            "With lines, nothing is echoed, cleared or paged (keys)"),
               number("--columns", own->columns, {}, "The width of the caller's window (80)"),
               choice<bool>("--muted", own->is_muted, no_or_yes,
                            "Whether the caller is kept from writing to others (no)"),
               text("--notices", "FILE", own->notices,
                    "Where to leave news for other accounts, such as a raid"),
               text("--fossil", "FILE", own->fossil,
                    "A FOSSIL driver and its arguments, to load before each DOS IGM"),
               duration("--time-limit", own->time_limit, "The most that a call may last (1h)"),
               duration("--idle", own->idle_time, "How long a caller or an IGM may be silent (5m)"),
               seed(own->seed, "Makes the dice repeatable")},
          .rivals = {{"--local", "--drop"}, {"--stdio", "--socket", "--connect"}},
          .examples = {{"mudlark door run /srv/asylum --local", "Tries the game."},
                       {"mudlark door run /srv/asylum --drop /bbs/node1/DOOR32.SYS",
                        "What a BBS runs."}},
          .run = [own, content] {
            if (own->name && !own->local) throw Failure("--name goes only with --local");
            return run_door(*own, content);
          }};
}

}  // namespace

Command door_command(const std::string& content) {
  const auto own = std::make_shared<DoorAdmin>();
  return {
      .name = "door",
      .summary = "The asylum, a BBS door game",
      .commands = {init_command(own), set_command(own), run_command(content), players_command(own),
                   callers_command(own), assign_command(own), igm_command(own)}};
}

}  // namespace mudlark::app
