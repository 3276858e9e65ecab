#pragma once

#include "dungeon/state/run.hpp"
#include "dungeon/view/aim_cursor.hpp"
#include "session/screen.hpp"

// Draws a run on a whole screen.
namespace mudlark::dungeon {

/// One person's window on a run. It holds what depends on the window's size, such as scrolling, so
/// that the run itself does not.
class View {
 public:
  /// Deals with a key that only moves the cursor, scrolls or types. Else returns what to `press`.
  std::optional<std::string> interpret(const Run& run, std::string_view key);
  /// `footer`, if any, stands in place of the hints.
  void draw(const Run& run, Screen& screen, const Text& footer = {});

 private:
  std::optional<std::string> in_menu(const Dialogue& menu, std::string_view key);
  std::optional<std::string> in_page(std::string_view key);
  std::optional<std::string> in_words(std::string_view key);
  std::optional<std::string> on_click(const std::optional<Dialogue>& dialogue, Point cell);
  void reset_if_new(const Run& run, const Dialogue& dialogue);

  void draw_level(const Run& run, Screen& screen, Point corner, Point size);
  void draw_aim(const Run& run, Point target, Screen& screen) const;
  void draw_dialogue(const Dialogue& dialogue, Screen& screen, int top, int rows);

  bool is_on_map(Point offset) const;

  // As they were last drawn.
  Point origin_;      ///< The square in the map's top left corner.
  Point map_corner_;  ///< Where that is on the screen.
  Point map_size_;
  int first_choice_row_ = 0;

  AimCursor aim_;
  std::size_t dialogue_id_ = 0;  ///< Tells one dialogue from the next.
  int cursor_ = 0;
  int scroll_ = 0;
  int max_scroll_ = 0;
  int page_rows_ = 1;
  std::string typed_;
};

}  // namespace mudlark::dungeon
