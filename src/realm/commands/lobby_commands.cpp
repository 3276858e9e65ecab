#include "realm/commands/lobby_commands.hpp"

namespace mudlark::realm {
namespace {

void do_lobby_command(Call& call, Host& host) {
  pass_to_lobby(call, host, fmt::format("{} {}", call.name(), call.rest()));
}

/// By itself, `report` is CircleMUD's, and tells a group how one is doing.
bool report_player(Call& call, Host& host) {
  if (!call.rest().empty()) {
    do_lobby_command(call, host);
  } else if (call.actor.standing().is_muted) {
    call.reply("{}", muted_refusal);
  }
  return !call.rest().empty() || call.actor.standing().is_muted;
}

}  // namespace

bool pass_to_lobby(const Call& call, Host& host, std::string_view line) {
  Session* session = call.own_session();
  if (!session) call.reply("That has to be typed by its user.");
  return !session || host.run_command(*session, line, HostCommands::all);
}

void add_lobby_commands(Interpreter& interpreter, Host& host) {
  Commands& commands = interpreter.commands;
  for (const HostCommand* hosts : host.commands()) {
    for (const std::string_view name : split_words(hosts->names)) {
      const std::string_view plain = name.substr(0, name.find('!'));
      if (const Commands::Entry* own = commands.find(plain); own && own->name == plain) continue;
      commands.add({.names = name,
                    .who = hosts->needs ? Who::immortals : Who::players,
                    .run = with(do_lobby_command, host),
                    .usage = hosts->usage,
                    .help = hosts->help,
                    .speaks = hosts->speaks,
                    .needs = hosts->needs,
                    .is_lobbys = true});
    }
  }
  interpreter.intercept("report", with(report_player, host));
}

}  // namespace mudlark::realm
