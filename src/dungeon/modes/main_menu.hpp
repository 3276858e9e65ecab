#pragma once

#include "dungeon/modes/shared_state.hpp"

// Where a player is between runs: the scores, the news, and who can be watched.
namespace mudlark::dungeon {

class MainMenu : public Mode {
 public:
  MainMenu(SharedState& its_shared, Session& its_session, Identity identity)
      : shared(its_shared),
        session(its_session),
        who(std::move(identity)),
        in_lines(!session.client().can_show_screens()),
        had_screen_reader_(session.client().screen_reader()) {}

  void on_line(std::string_view line) override;
  Prompt prompt() const override { return {.text = {style::plain, "> "}, .spaced = true}; }

  void show_choices();
  /// Whether a screen reader has been turned on or off since `follow_screen_reader`.
  bool screen_reader_changed() const {
    return session.client().screen_reader() != had_screen_reader_;
  }
  /// Such a change overrides the choice that was made with `lines`.
  void follow_screen_reader();
  /// Pops the mode above this one.
  void come_back(const Text& parting);

  SharedState& shared;
  Session& session;
  const Identity who;
  bool in_lines;
  bool hears_watchers = true;

 private:
  bool had_screen_reader_;
};

}  // namespace mudlark::dungeon
