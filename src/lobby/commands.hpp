#pragma once

#include <span>

#include "lobby/lobby.hpp"
#include "lobby/staff_actions.hpp"

// How the commands that work in every game are declared, and what each is given.
namespace mudlark::lobby {

struct CommandCall {
  Lobby& lobby;
  Session& session;
  const HostCommand& command;
  std::string_view name;  ///< Which of its names was typed.
  std::string_view rest;

  std::string word();
  template <class... Args>
  void reply(fmt::format_string<Args...> format, Args&&... args) const {
    session.send_line(fmt::format(format, std::forward<Args>(args)...));
  }
  void usage() const;
  /// Takes what is left as a duration, if it starts with one, and a reason. If the duration cannot
  /// be read, it says so and returns false.
  bool take_terms(std::optional<Duration>& duration, std::string& reason);
  /// Asks for a staff action, and shows what comes of it.
  void request(const StaffRequest& wanted) const;
};

struct LobbyCommand {
  HostCommand about;
  void (*run)(CommandCall&);
};

// Each file of commands has its own rows.
std::span<const LobbyCommand> talk_commands();
std::span<const LobbyCommand> account_commands();
std::span<const LobbyCommand> staff_commands();

}  // namespace mudlark::lobby
