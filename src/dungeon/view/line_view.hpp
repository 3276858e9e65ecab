#pragma once

#include "dungeon/state/run.hpp"

// A run in lines of text, for clients with no cursor and for screen readers.
namespace mudlark::dungeon {

/// Hints give a command's word and then its key, as in "Eat (E)". This leaves out the keys.
std::string without_keys(std::string_view text);

/// The messages of the last key.
Text fresh_messages(const Run& run);
/// The open question; or with none, what is round the hero.
Text describe_situation(const Run& run);
Text status_prompt(const Run& run);

/// One person's memory of the open menus, so that a store's stock is read out only once.
class LineView {
 public:
  /// As `describe_situation`; but of a menu that has been read, only its title and what is new.
  Text describe(const Run& run);
  void forget() { heard_.clear(); }

 private:
  struct Heard {
    std::string subject;
    std::string body;
    std::set<std::string> rows;
  };

  std::vector<Heard> heard_;  ///< By position among the open dialogues.
};

}  // namespace mudlark::dungeon
