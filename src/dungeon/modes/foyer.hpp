#pragma once

#include "dungeon/dungeon.hpp"

namespace mudlark::dungeon {

/// Where a player is between runs: the scores, the news, and who can be watched.
class Foyer : public Mode {
 public:
  Foyer(Dungeon& its_dungeon, Session& its_session, Identity identity)
      : dungeon(its_dungeon),
        session(its_session),
        who(std::move(identity)),
        in_lines(!session.client().can_show_screens()) {}

  void on_line(std::string_view line) override;
  Prompt prompt() const override { return {{style::plain, "> "}, false, true}; }

  void show_choices();
  /// Pops the mode above this one.
  void come_back(const Text& parting);
  /// Returns whether the line was a tell, chat or `who`.
  bool talk(std::string_view line);

  Dungeon& dungeon;
  Session& session;
  const Identity who;
  bool in_lines;
};

}  // namespace mudlark::dungeon
