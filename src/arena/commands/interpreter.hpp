#pragma once

#include "arena/commands/command.hpp"
#include "arena/model/world.hpp"

// Finds the command that a line names, and runs it or says why not.
namespace mudlark::arena {

class Interpreter {
 public:
  Interpreter(World& world, Host& its_host, const Game& its_game,
              std::string its_shutdown_password);

  void perform(const Visitor& visitor, std::string_view line) const;

  /// The commands of the rules in force.
  const Commands& commands() const { return commands_; }
  /// Only by a whole name, as in the original: here a slip of the finger can be a death.
  const Commands::Entry* find(std::string_view name) const;
  /// The names of those that a visitor may use just now.
  std::vector<std::string_view> names_open_to(const Visitor& visitor) const;

  Host& host;
  const Game& game;
  const std::string shutdown_password;

 private:
  Roles roles_for(const Command& command) const;
  bool is_open_to(const Command& command, const Visitor& visitor) const;

  World& world_;
  Commands commands_;
};

}  // namespace mudlark::arena
