#pragma once

#include "arena/commands/interpreter.hpp"

// Joins a session to the arena: its lines, its idle time and its leaving.
namespace mudlark::arena {

class VisitorMode : public Mode {
 public:
  /// This changes nothing in the world, since the mode is lost if pushing it throws.
  VisitorMode(World& world, const Interpreter& interpreter, Session& session, Identity identity);

  /// Adds the visitor to the world, once the mode has been pushed.
  const Visitor& arrive();

  void on_line(std::string_view line) override;
  bool takes_commands() const override { return true; }
  void on_hang_up() override;
  Prompt prompt() const override;
  void report(Client& client) const override;

 private:
  void restart_idle_clock();
  void show_healing();

  World& world_;
  const Interpreter& interpreter_;
  Visitor visitor_;
  UndoableAlarm idle_;
  UndoableAlarm healing_;
};

}  // namespace mudlark::arena
