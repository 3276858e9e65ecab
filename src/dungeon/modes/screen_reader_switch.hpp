#pragma once

#include "dungeon/modes/main_menu.hpp"

// Heeds a screen reader that is turned on in the middle of a full-screen mode.
namespace mudlark::dungeon {

/// Replaces a full-screen mode with one in lines, as soon as a screen reader is turned on.
class ScreenReaderSwitch {
 public:
  ScreenReaderSwitch(MainMenu& menu, const Mode& mode, std::function<void()> go_on_in_lines)
      : menu_(menu),
        mode_(mode),
        go_on_in_lines_(std::move(go_on_in_lines)),
        alarm_(menu.shared.hub.timers) {}

  /// A change of display only redraws, and drawing may not change the mode, so this sets an alarm.
  void check_while_drawing() const {
    if (menu_.screen_reader_changed())
      alarm_.set(menu_.shared.hub.timers.now(), [this] { follow(); });
  }

 private:
  void follow() const {
    if (!menu_.session.is_open() || &menu_.session.top() != &mode_) return;
    menu_.follow_screen_reader();
    if (!menu_.in_lines) return;
    menu_.session.pop();
    go_on_in_lines_();
  }

  MainMenu& menu_;
  const Mode& mode_;
  std::function<void()> go_on_in_lines_;
  mutable Alarm alarm_;
};

}  // namespace mudlark::dungeon
