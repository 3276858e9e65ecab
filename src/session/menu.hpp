#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "base/strings.hpp"
#include "session/game.hpp"
#include "session/session.hpp"

// Menus of commands, and other helpers that every game uses to answer a typed line.
namespace mudlark {

/// A line of a menu: the word to type, and what comes of it.
/// A tap offers the word, after `prefix`.
Text menu_line(std::string_view word, std::string_view summary, Style style = style::notice,
               std::string_view prefix = {});

/// One of the few words that a mode of type `User` answers to.
template <class User>
struct MenuEntry {
  std::string_view word;
  std::string_view summary;
  void (*run)(User&, std::string_view rest);
  bool is_for_staff = false;

  bool is_open_to(const Identity& who) const { return who.is_staff() || !is_for_staff; }
};

template <class Entries>
Text list_menu(const Entries& entries, const Identity& who) {
  Text text;
  text.line();
  for (const auto& entry : entries) {
    if (entry.is_open_to(who)) text.add(menu_line(entry.word, entry.summary));
  }
  return text;
}

/// Acts on the first entry that the line's first word abbreviates. Returns whether there was one.
template <class Entries, class User>
bool run_menu_command(const Entries& entries, const Identity& who, User& user,
                      std::string_view line) {
  const std::string_view word = take_word(line);
  const auto meant = std::ranges::find_if(entries, [&](const MenuEntry<User>& entry) {
    return entry.is_open_to(who) && abbreviates(word, entry.word);
  });
  if (meant == entries.end()) return false;
  meant->run(user, trim(line));
  return true;
}

/// The names of the lobby's commands that a player may use.
std::vector<std::string_view> host_command_names(const Host& host, const Standing& standing);
/// Explains one of them; or, if `name` is not one, lists them.
Text help_on_host_commands(const Host& host, const Standing& standing, std::string_view name);

inline constexpr int max_text_width = 80;
/// The columns that help and lists may fill.
int text_width(const Client& client);
/// The names of commands, in columns and in alphabetical order.
Text list_commands(std::vector<std::string_view> names, int width);
/// The answer to a word that is no command, and that may be a typo for `meant`.
std::string no_such_command(std::optional<std::string_view> meant);

}  // namespace mudlark
