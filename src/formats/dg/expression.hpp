#pragma once

#include <cstdint>

#include "formats/dg/template.hpp"

// Parses and evaluates the expressions of DG Scripts.
namespace mudlark::dg {

/// From loosest to tightest.
// clang-format off
enum class Operator : std::uint8_t {
  logical_or, logical_and, equal, not_equal, less_equal, greater_equal, less, greater, contains,
  minus, plus, divide, multiply, logical_not };
// clang-format on

/// A template, or an operator and its two operands.
struct Expression {
  Template text_template;
  Operator operation = Operator::logical_or;
  std::vector<Expression> sides;
};

/// Splits at the first of the loosest operators, so that `10 - 3 - 2` is 9. It accepts any text.
Expression parse_expression(std::string_view text);

std::string apply(Operator operation, std::string_view left, std::string_view right);

/// False is empty text, or text that starts with 0.
bool is_true(std::string_view value);
/// The number that text starts with, or 0. It stops at the limits of 64 bits.
std::int64_t number_in(std::string_view value);
/// Whether `part` occurs in `whole`, in any case. Empty text occurs in nothing.
bool contains(std::string_view whole, std::string_view part);

}  // namespace mudlark::dg
