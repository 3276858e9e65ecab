#pragma once

#include <string>

#include "realm/interpreter/interpreter.hpp"
#include "session/session.hpp"

// The mode of a session that is in the realm: aliases, commands and the prompt.
namespace mudlark::realm {

/// A session that is driving a character.
class Playing : public Mode {
 public:
  Playing(Interpreter& interpreter, Session& session, const Character& player)
      : interpreter_(interpreter), session_(session), player_(player.id) {}

  void on_line(std::string_view line) override;
  bool takes_commands() const override { return true; }
  /// The character stays in the world for a while, to be taken up again.
  void on_hang_up() override;
  Prompt prompt() const override;
  void report(Client& client) const override;

 private:
  /// Returns whether the line was an alias, whose first command is done and the rest waiting.
  bool expand_alias(const Player& player, std::string_view line);

  Interpreter& interpreter_;
  Session& session_;
  Id<const Character> player_;
  std::string last_line_;
};

}  // namespace mudlark::realm
