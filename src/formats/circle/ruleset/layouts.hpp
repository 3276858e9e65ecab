#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/circle/ruleset/formulas.hpp"

// How a fork's records are laid out, where that is not as stock ones are.
namespace mudlark::circle {

constexpr std::size_t max_words_in_a_line = 32;
constexpr std::size_t max_flag_words = 5;

/// One place on a line, such as `level`, `X<level>`, `flags*4`, `timer?` or `L`.
struct LayoutWord {
  std::string literal;  ///< What must stand there; or, with a field, before it.
  std::string field;    ///< Empty if there is none to keep.
  std::size_t count = 1;
  bool is_optional = false;
  bool takes_rest = false;  ///< It is the rest of the line, as text.
  bool is_whole = false;    ///< The literal is the whole word.
};

struct LayoutLine {
  struct Form {
    std::string shape;
    std::vector<LayoutWord> words;
  };

  std::string text_field;    ///< If it is a string that ends in a tilde. `_` is not kept.
  bool is_one_line = false;  ///< The string ends with its line, if it has no tilde.
  std::vector<Form> forms;   ///< Otherwise it has one of these.
  /// If there is such a field, the line is there only when that had one of these values.
  std::string condition;
  std::vector<std::string> values;
};

using LayoutLines = std::vector<LayoutLine>;

/// Whatever is empty is read as in stock files.
struct DeclaredLayout {
  LayoutLines head;                   ///< From the line after `#vnum` to the first section.
  std::vector<LayoutLines> sections;  ///< Each starts with a literal.
  LayoutLines part;                   ///< The numbers of a room's exit, or an object's apply.
  std::vector<std::pair<std::string, std::string>> keywords;  ///< A mob's, each with its field.
  std::vector<std::pair<std::string, std::string>> defaults;  ///< Fields, each with its value.
};

struct DoorKind {
  bool door = false;
  bool pickproof = false;
  bool hidden = false;
};

struct ResetLayout {
  /// By a command's letter, which word after its stock ones is its chance, from 0.
  std::map<char, std::size_t> chance_at;
  /// Turns that number, which is its one input, into a percentage.
  std::optional<Formula> percent;
  std::string ignored;  ///< The letters of the fork's own commands.
  /// Otherwise a dependent command runs if any has worked since the last independent one.
  bool failures_break_chains = true;
};

struct Layouts {
  DeclaredLayout zone;
  DeclaredLayout room;
  DeclaredLayout mob;
  DeclaredLayout object;
  std::vector<DoorKind> doors;  ///< By number.
  ResetLayout reset;

  /// Whether any of them has a field of that name.
  bool declares(std::string_view field) const;
};

/// The first word of a section is its letter, in whichever case. Throws Failure.
LayoutLine parse_layout_line(std::string_view text, bool starts_section);

}  // namespace mudlark::circle
