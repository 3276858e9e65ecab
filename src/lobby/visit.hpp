#pragma once

#include "lobby/tokens.hpp"
#include "session/session.hpp"

namespace mudlark::lobby {

/// The mode at the bottom of a session that has logged in. It lasts as long as the login does.
class Visit : public Mode {
 public:
  Visit(Session& session, Tokens& tokens);

  void on_line(std::string_view) override { session_.close(); }
  void on_hang_up() override;
  Prompt prompt() const override { return {}; }
  void report(Client& client) const override;

 private:
  Session& session_;
  Tokens& tokens_;
  std::string token_;
};

}  // namespace mudlark::lobby
