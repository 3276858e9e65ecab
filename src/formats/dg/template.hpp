#pragma once

#include <string>
#include <string_view>
#include <vector>

// Parses the %variable.field% substitutions in a line of a DG script.
namespace mudlark::dg {

struct Segment;

/// Text with substitutions in it: "Good day, %actor.name%."
using Template = std::vector<Segment>;

/// `.eq(wield)`.
struct Field {
  std::string name;  ///< In lower case.
  Template argument;
};

/// Plain text, or a variable and the fields that are read from it in turn.
struct Segment {
  std::string text;  ///< A variable's name is in lower case.
  bool is_variable = false;
  std::vector<Field> fields;
};

/// It accepts any text: `%%` is a percent sign, and a `%` that is never closed takes all the rest.
Template parse_template(std::string_view text);

}  // namespace mudlark::dg
