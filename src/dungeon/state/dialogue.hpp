#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/state/point.hpp"
#include "session/text.hpp"

// The menus, questions and pages that a run waits on.
namespace mudlark::dungeon {

struct Run;

/// Actions capture only values, so that a copy of a run is a run of its own.
using Action = std::function<void(Run&)>;

inline constexpr std::string_view menu_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// As a key, the answer to a question in words is this and then all of the words.
inline constexpr char answer_key = ':';

/// Before a key, this says that the player goes on to name something, so nothing may be assumed.
inline constexpr char naming_key = '!';

/// The key that points at a square of the level, to walk there or to aim at it: "at 12 30".
std::string key_for_square(Point at);
/// The two numbers of such a key, if it is one. A click has the same form, with another word.
std::optional<Point> point_in_key(std::string_view key, std::string_view word = "at");

struct Choice {
  bool is_on_offer() const { return !label.empty() && !is_gone; }

  char key;
  std::string label;   ///< With none, the choice is not listed.
  std::string detail;  ///< At the right, such as a price.
  Action act;
  bool is_gone = false;  ///< It only holds the place of what was there.
};

/// A question that a run is waiting on, or a page that it is showing. Nothing changes until it is
/// answered, so a save may leave it out.
struct Dialogue {
  enum class Kind : std::uint8_t { menu, direction, words, page, film };

  /// Adds a choice under the next letter, if one is left.
  void offer(std::string label, std::string detail, Action act);

  Kind kind = Kind::menu;
  std::string title;
  Text body;
  std::vector<Choice> choices;
  std::function<void(Run&, Point)> aim;
  std::function<void(Run&, std::string_view)> answer;
  Action next;  ///< What follows a frame of a film.
  Action on_escape;
  bool stays = false;  ///< It is still open after a choice, as a store is.
  /// Names a menu that comes back after each choice, so that in lines only its changes are read.
  std::string subject;
  bool is_store = false;  ///< It has the keys in `store_key`.
  /// Set if any square will do in place of a direction. These are the likely ones, best first.
  std::optional<std::vector<Point>> targets;
};

/// Makes a dialogue afresh whenever it is needed, so that it shows how things stand.
using DialogueSource = std::function<Dialogue(const Run&)>;

}  // namespace mudlark::dungeon
