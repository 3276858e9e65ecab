#pragma once

#include <optional>

#include "formats/dg/expression.hpp"

// Parses the body of a DG trigger into statements.
namespace mudlark::dg {

/// A mistake that can be seen from the script's own text.
struct SyntaxError {
  enum class Kind : std::uint8_t { unbalanced_if, unbalanced_done, words_after_else, too_long };

  Kind kind;
  std::string_view message;
};

/// One line of a script that is not blank or a comment.
struct Statement {
  // clang-format off
  enum class Kind : std::uint8_t {
    command,
    if_, elseif, else_, end,
    while_, switch_, case_, default_, break_, done,
    nothing  // A line that cannot be used, and is skipped.
  };
  // clang-format on

  Kind kind = Kind::command;
  int line = 0;  ///< In its file.
  std::string source;
  std::optional<SyntaxError> syntax_error;
  /// The words of a command, the literal text of a `case`, or else the condition.
  Expression operand;

  // Positions of other statements. One that is missing is the position after the last.

  /// For `if` and `elseif`: the next `elseif`, `else` or `end`.
  std::size_t alternative = 0;
  /// The `end` or `done` of the block that it opens or is part of. For a `done`, its opener.
  std::size_t matching = 0;
  /// For `switch`: its cases and its default, in order.
  std::vector<std::size_t> labels;
};

using Program = std::vector<Statement>;

/// Any text is a program. As in tbaMUD, `if` pairs with `end` without regard to `while`, `switch`
/// and `done`, and a block that is not closed runs to the last line.
Program parse_program(std::string_view body, int first_line);

// The two halves of that, for a reader that needs only some of the operands.
Program outline_program(std::string_view body, int first_line);
Expression operand_of(const Statement& statement);

}  // namespace mudlark::dg
