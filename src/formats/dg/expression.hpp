#pragma once

#include <cstdint>

#include "formats/dg/phrase.hpp"

namespace mudlark::dg {

/// From loosest to tightest.
// clang-format off
enum class Operator : std::uint8_t {
  either, both, equal, unequal, at_most, at_least, less, greater, contains,
  minus, plus, over, times, negation };
// clang-format on

/// A phrase, or an operator and its two sides.
struct Expression {
  Phrase phrase;
  Operator operation = Operator::either;
  std::vector<Expression> sides;
};

/// Splits at the first of the loosest operators, so that `10 - 3 - 2` is 9. Any text is one.
Expression parse_expression(std::string_view text);

std::string apply(Operator operation, std::string_view left, std::string_view right);

/// False is empty text, or text that starts with 0.
bool is_true(std::string_view value);
/// The number that text starts with, or 0. It stops at the limits of 64 bits.
std::int64_t number_in(std::string_view value);
/// Whether `part` occurs in `whole`, in any case. Empty text occurs in nothing.
bool contains(std::string_view whole, std::string_view part);

}  // namespace mudlark::dg
