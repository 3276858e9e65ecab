#include "dungeon/input/line_help.hpp"

#include "dungeon/input/commands.hpp"
#include "dungeon/view/line_view.hpp"
#include "dungeon/view/pages.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::string_view help_in_a_store =
    "Type 'buy' or 'sell', and a thing's letter or some of its name. Put a number or 'all' first "
    "to trade several, as in 'buy 3 lunches'. 'sell' alone lists what they would take. Until you "
    "leave, 'undo' takes back the last trade, and then the one before. 'list' reads the list "
    "again, and 'back' leaves.";

std::string_view help_on(const Dialogue& question) {
  if (question.is_store) return help_in_a_store;
  if (question.kind == Dialogue::Kind::words) return "Type your answer, or 'back'.";
  if (question.targets)
    return "Type a target's number or name, a direction, a place such as '3 n 2 e', or 'back'.";
  if (question.kind == Dialogue::Kind::direction)
    return "Type a direction, such as n or sw, or 'back'.";
  return "Type a choice's letter or some of its words. 'list' reads the choices again, and 'back' "
         "closes them.";
}

}  // namespace

Text help_in_lines(const Run& run) {
  Text text;
  if (const auto question = open_dialogue(run)) return std::move(text.line(help_on(*question)));
  text.line(style::place, "How to play").line(goal_of(run));
  text.line().line(style::notice, "To begin with");
  text.line(
      "Type n, ne, e, se, s, sw, w or nw to step, or 'ne 5' to take five steps. Step into things "
      "to hit, open, dig or disarm them. 'explore' finds the way for you, and 'look' says what is "
      "in view. 'go' walks you to a store, and 'down' to the stairs. 'rest' heals.");
  text.line(
      "'inventory' says what can be done with each thing. Name a thing after a command, as in "
      "'drink patching' or 'go temple'. 'commands' lists them all.");
  return std::move(text.add(survival_advice()));
}

Text commands_in_lines(const Run& run) {
  Text text;
  const auto list = [&](std::string_view word, std::string_view summary) {
    text.add(style::notice, word).line(": " + without_keys(summary));
  };
  list("n, ne, e and so on", "take a step; add a number for several");
  for (const Command& command : commands()) {
    if (command.word != "wizard" || run.is_staff) list(command.word, command.summary);
  }
  list("buy, sell, undo", "in a store, trade or take a trade back");
  list("say, hush", "speak to those who are watching, or stop hearing them");
  list("list, back", "at a menu, read it again or close it");
  return text;
}

}  // namespace mudlark::dungeon
