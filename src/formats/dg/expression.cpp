#include "formats/dg/expression.hpp"

#include <algorithm>
#include <charconv>
#include <compare>

#include "base/strings.hpp"
#include "formats/dg/constants.hpp"

namespace mudlark::dg {
namespace {

constexpr Names<14> symbols{"||", "&&", "==", "!=", "<=", ">=", "<",
                            ">",  "/=", "-",  "+",  "/",  "*",  "!"};

/// What lies deeper than this is not split any further.
constexpr int max_nesting = 200;

/// The position of what closes the quote or parenthesis that `text` starts with, or else its size.
std::size_t closing(std::string_view text) {
  int open = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') quoted = !quoted;
    if (quoted && text[at] == '\\') ++at;
    if (quoted) continue;
    if (text[at] == '(') ++open;
    if (text[at] == ')') --open;
    if (open == 0) return at;
  }
  return text.size();
}

struct Split {
  std::size_t symbol = symbols.size();
  std::size_t at = 0;
};

bool starts_a_symbol(char c) {
  static constexpr auto initials = [] {
    std::array<bool, 256> all{};
    for (const std::string_view symbol : symbols)
      all.at(static_cast<unsigned char>(symbol[0])) = true;
    return all;
  }();
  return initials.at(static_cast<unsigned char>(c));
}

Split find_split(std::string_view text) {
  Split best;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '"') {
      at += closing(text.substr(at));
    } else if (starts_a_symbol(text[at])) {
      for (std::size_t symbol = 0; symbol < best.symbol; ++symbol) {
        if (text.substr(at).starts_with(symbols.at(symbol))) best = {symbol, at};
      }
    }
  }
  return best;
}

Expression parse(std::string_view text, int depth) {
  text = trim(text);
  if (depth > max_nesting) return {parse_template(text)};
  if (const auto [symbol, at] = find_split(text); symbol < symbols.size()) {
    Expression whole{.operation = static_cast<Operator>(symbol)};
    whole.sides.reserve(2);
    whole.sides.push_back(parse(text.substr(0, at), depth + 1));
    whole.sides.push_back(parse(text.substr(at + symbols.at(symbol).size()), depth + 1));
    return whole;
  }
  if (text.starts_with('(')) return parse(text.substr(1, closing(text) - 1), depth + 1);
  return {parse_template(text)};
}

/// Sums wrap round, since no script may stop the server.
std::int64_t calculate(Operator operation, std::int64_t left, std::int64_t right) {
  const auto a = static_cast<std::uint64_t>(left);
  const auto b = static_cast<std::uint64_t>(right);
  if (operation == Operator::minus) return static_cast<std::int64_t>(a - b);
  if (operation == Operator::plus) return static_cast<std::int64_t>(a + b);
  if (operation == Operator::multiply || right == -1) return static_cast<std::int64_t>(a * b);
  return right == 0 ? 0 : left / right;
}

bool holds(Operator operation, std::string_view left, std::string_view right) {
  const auto a = parse_long(left);
  const auto b = parse_long(right);
  const bool numeric = a && b;
  const auto order = [&] { return numeric ? *a <=> *b : lowered(left) <=> lowered(right); };
  switch (operation) {
    case Operator::logical_or:
      return is_true(left) || is_true(right);
    case Operator::logical_and:
      return is_true(left) && is_true(right);
    case Operator::equal:
      return std::is_eq(order());
    case Operator::not_equal:
      return std::is_neq(order());
    case Operator::less_equal:
      return std::is_lteq(order());
    case Operator::greater_equal:  // On text tbaMUD has it backwards, and worlds were tested there.
      return numeric ? std::is_gteq(order()) : std::is_lteq(order());
    case Operator::less:
      return std::is_lt(order());
    case Operator::greater:
      return std::is_gt(order());
    case Operator::contains:
      return contains(left, right);
    default:
      return right.empty() || b == 0;
  }
}

}  // namespace

Expression parse_expression(std::string_view text) { return parse(text, 0); }

std::string apply(Operator operation, std::string_view left, std::string_view right) {
  if (operation >= Operator::minus && operation <= Operator::multiply) {
    return std::to_string(calculate(operation, number_in(left), number_in(right)));
  }
  return holds(operation, trim(left), trim(right)) ? "1" : "0";
}

bool is_true(std::string_view value) {
  value = trim(value);
  return !value.empty() && value[0] != '0';
}

std::int64_t number_in(std::string_view value) {
  value = trim(value);
  if (value.starts_with('+')) value.remove_prefix(1);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(value.begin(), value.end(), number);
  if (error == std::errc::result_out_of_range) return value[0] == '-' ? INT64_MIN : INT64_MAX;
  return number;
}

bool contains(std::string_view whole, std::string_view part) {
  return !part.empty() && icontains(whole, part);
}

}  // namespace mudlark::dg
