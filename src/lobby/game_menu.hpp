#pragma once

#include "session/session.hpp"

// The menu of games that follows login.
namespace mudlark::lobby {

class Lobby;

/// The mode at the bottom of a session that has logged in. With no game above it, it is the menu.
class GameMenu : public Mode {
 public:
  GameMenu(Lobby& lobby, Session& session) : lobby_(lobby), session_(session) {}

  void on_line(std::string_view line) override;
  /// It is chat, unless it is a tell, a reply or `who`.
  void on_talk(std::string_view line) override;
  void on_hang_up() override;
  Prompt prompt() const override { return {{style::plain, "Which game? "}}; }
  void report(Client& client) const override;

 private:
  Lobby& lobby_;
  Session& session_;
};

Text menu_of(const Lobby& lobby, const Client& client);

}  // namespace mudlark::lobby
