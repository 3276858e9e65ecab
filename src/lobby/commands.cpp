#include "lobby/commands.hpp"

#include "base/strings.hpp"
#include "session/command_table.hpp"

namespace mudlark::lobby {
namespace {

std::array<std::span<const LobbyCommand>, 3> command_tables() {
  return {talk_commands(), account_commands(), staff_commands()};
}

const LobbyCommand* command_named(std::string_view word) {
  for (const auto rows : command_tables()) {
    for (const LobbyCommand& row : rows) {
      if (position_of(word, row.about.plain_names())) return &row;
    }
  }
  return nullptr;
}

}  // namespace

std::string CommandCall::word() {
  std::string taken(take_word(rest));
  rest = trim(rest);
  return taken;
}

void CommandCall::usage() const {
  reply("Type: {}", join(usage_forms(lowered(name), command.usage), ", or "));
}

bool CommandCall::take_terms(std::optional<Duration>& duration, std::string& reason) {
  // A slip such as "2w" must not be taken for a reason, and so make it last for ever.
  if (!rest.empty() && is_digit(rest[0])) {
    duration = parse_duration(word());
    if (!duration) reply("A duration is a number and then s, m, h or d, as in 30m or 7d.");
    if (!duration) return false;
  }
  reason = std::exchange(rest, {});
  return true;
}

void CommandCall::request(const StaffRequest& wanted) const {
  session.set_busy(true);
  const auto show = [&hub = lobby.hub, id = session.id,
                     may_page = !command.is_quick](const StaffOutcome& outcome) {
    Session* asker = id.get();
    if (!asker || !asker->is_open()) return;
    hub.turn(asker, [&] {
      asker->set_busy(false);
      may_page ? asker->page(outcome.text) : asker->send(outcome.text);
    });
  };
  perform(lobby, {session.account, session.client().address(), session.id}, wanted, show);
}

std::vector<const HostCommand*> Lobby::commands() const {
  std::vector<const HostCommand*> all;
  for (const auto rows : command_tables()) {
    for (const LobbyCommand& row : rows) all.push_back(&row.about);
  }
  return all;
}

bool Lobby::run_command(Session& session, std::string_view line, HostCommands which) {
  const std::string_view name = take_word(line);
  const LobbyCommand* row = command_named(name);
  const Standing& standing = *session.standing;
  if (!row || !row->about.is_open_to(standing) ||
      (which == HostCommands::quick && !row->about.is_quick))
    return false;
  if (standing.is_frozen) {
    session.send_line(frozen_refusal);
  } else if (row->about.speaks && standing.is_muted) {
    session.send_line(muted_refusal);
  } else {
    CommandCall call{*this, session, row->about, name, trim(line)};
    row->run(call);
  }
  return true;
}

}  // namespace mudlark::lobby
