#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mudlark::dg {

struct Piece;

/// Text with substitutions in it: "Good day, %actor.name%."
using Phrase = std::vector<Piece>;

/// `.eq(wield)`.
struct Field {
  std::string name;  ///< In lower case.
  Phrase argument;
};

/// Plain text, or a variable and the fields that are read from it in turn.
struct Piece {
  std::string text;  ///< A variable's name is in lower case.
  bool is_variable = false;
  std::vector<Field> fields;
};

/// Any text is a phrase: `%%` is a percent sign, and a `%` that is never closed takes all the rest.
Phrase parse_phrase(std::string_view text);

}  // namespace mudlark::dg
