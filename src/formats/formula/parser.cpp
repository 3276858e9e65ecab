#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/formula/formula.hpp"

// Turns a formula's text into its nodes.
namespace mudlark::formula {
namespace {

using Op = Formula::Op;

constexpr int max_brackets = 50;

struct Function {
  std::string_view name;
  Op op;
  std::size_t arguments;
};

// `min` and `max` take any more than two. `clamp` is made of them.
constexpr auto functions = std::to_array<Function>({{"if", Op::choose, 3},
                                                    {"min", Op::min, 2},
                                                    {"max", Op::max, 2},
                                                    {"clamp", Op::number, 3},
                                                    {"abs", Op::abs, 1},
                                                    {"floor", Op::floor, 1},
                                                    {"pow", Op::power, 2},
                                                    {"log", Op::logarithm, 2},
                                                    {"dice", Op::dice, 2},
                                                    {"roll", Op::roll, 2}});

struct Sign {
  std::string_view text;
  int precedence;
  Op op;
  bool is_negated = false;
};

constexpr int comparison = 3;
// A sign comes before those that it starts with.
constexpr auto signs = std::to_array<Sign>({{"or", 1, Op::either},
                                            {"and", 2, Op::both},
                                            {"<=", comparison, Op::at_most},
                                            {"<", comparison, Op::less},
                                            {">=", comparison, Op::less, true},
                                            {">", comparison, Op::at_most, true},
                                            {"==", comparison, Op::equal},
                                            {"!=", comparison, Op::equal, true},
                                            {"+", 4, Op::add},
                                            {"-", 4, Op::subtract},
                                            {"*", 5, Op::multiply},
                                            {"//", 5, Op::quotient},
                                            {"/", 5, Op::divide},
                                            {"%", 5, Op::remainder}});

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.'; }

}  // namespace

class Formula::Parser {
 public:
  Parser(Formula& formula, const Names& names)
      : formula_(formula), names_(names), rest_(formula.text_) {}

  void parse() {
    if (rest_.size() > max_formula_bytes)
      fail(fmt::format("it is longer than {}", format_bytes(max_formula_bytes)));
    statement();
    if (!upcoming().empty()) fail("a sign such as + is expected here");
  }

 private:
  /// "die = 1d20; die + die", or just an expression.
  int statement() {
    const std::string_view start = rest_;
    const std::string_view name = take_name();
    if (name.empty() || upcoming().starts_with("==") || !take("=")) {
      rest_ = start;
      return expression();
    }
    if (locals_.size() == max_locals) fail(fmt::format("it names over {} values", max_locals));
    if (position_of(name, locals_)) fail(fmt::format("it names `{}` twice", name));
    const int value = expression();
    expect(";");
    const auto index = static_cast<int>(locals_.size());
    locals_.push_back(name);
    return add({.op = Op::let, .index = index, .operands = {value, statement()}});
  }

  int expression(int precedence = 0) {
    if (++depth_ > max_brackets) fail("it is nested too deeply");
    int left = take("not") ? add(Op::negation, expression(comparison - 1)) : operand();
    while (const Sign* sign = take_sign(precedence)) {
      left = add(sign->op, left, expression(sign->precedence));
      if (sign->is_negated) left = add(Op::negation, left);
    }
    --depth_;
    return left;
  }

  const Sign* take_sign(int above) {
    const auto* sign =
        std::ranges::find_if(signs, [&](const Sign& one) { return is_at(one.text); });
    return sign != signs.end() && sign->precedence > above && take(sign->text) ? sign : nullptr;
  }

  int operand() {
    if (take("-")) {
      const int zero = add({});
      return add(Op::subtract, zero, expression(signs.back().precedence));
    }
    if (take("(")) {
      const int inner = expression();
      expect(")");
      return inner;
    }
    if (!upcoming().empty() && is_digit(rest_[0])) return number_or_dice();
    const std::string_view name = take_name();
    if (name.empty()) fail("a number or a name is expected here");
    try {
      return take("(") ? call(name) : variable(name);
    } catch (const Failure& unknown) {
      fail_at(name, unknown.what());
    }
  }

  int number() {
    double value = 0;
    const auto [end, error] =
        std::from_chars(rest_.begin(), rest_.end(), value, std::chars_format::fixed);
    if (error != std::errc()) fail("this number is too large");
    rest_ = {end, rest_.end()};
    return add({.number = value});
  }

  int number_or_dice() {
    const int count = number();
    if (rest_.size() < 2 || to_lower(rest_[0]) != 'd' || !is_digit(rest_[1])) return count;
    rest_.remove_prefix(1);
    return add(Op::dice, count, number());
  }

  int variable(std::string_view name) {
    if (const auto local = position_of(name, locals_))
      return add({.op = Op::local, .index = static_cast<int>(*local)});
    return add({.op = Op::input, .index = names_.input(name)});
  }

  int call(std::string_view name) {
    std::vector<int> given{expression()};
    while (take(",")) given.push_back(expression());
    expect(")");
    const auto* function = std::ranges::find_if(
        functions, [&](const Function& one) { return iequals(one.name, name); });
    if (function == functions.end()) {
      formula_.tables_.push_back(names_.table(name));
      if (given.size() != 1) fail_at(name, "a table takes one number");
      const auto index = static_cast<int>(formula_.tables_.size()) - 1;
      return add({.op = Op::lookup, .index = index, .operands = {given[0]}});
    }
    while ((function->op == Op::min || function->op == Op::max) && given.size() > 2) {
      given[0] = add(function->op, given[0], given[1]);
      given.erase(given.begin() + 1);
    }
    if (given.size() != function->arguments) {
      const auto count = static_cast<int>(function->arguments);
      fail_at(name, fmt::format("`{}` takes {}", name, counted(count, "number")));
    }
    given.resize(3);
    if (function->name == "clamp") return add(Op::min, add(Op::max, given[0], given[1]), given[2]);
    return add({.op = function->op, .operands = {given[0], given[1], given[2]}});
  }

  int add(const Node& node) {
    formula_.nodes_.push_back(node);
    return static_cast<int>(formula_.nodes_.size()) - 1;
  }
  int add(Op op, int first, int second = 0) { return add({.op = op, .operands = {first, second}}); }

  std::string_view upcoming() {
    while (!rest_.empty() && is_space(rest_[0])) rest_.remove_prefix(1);
    return rest_;
  }

  bool is_at(std::string_view token) {
    if (!abbreviates(token, upcoming())) return false;
    return !is_letter(token[0]) || rest_.size() == token.size() || !is_in_name(rest_[token.size()]);
  }

  bool take(std::string_view token) {
    const bool is_there = is_at(token);
    if (is_there) rest_.remove_prefix(token.size());
    return is_there;
  }

  void expect(std::string_view token) {
    if (!take(token)) fail(fmt::format("`{}` is expected here", token));
  }

  std::string_view take_name() {
    if (upcoming().empty() || !is_letter(rest_[0])) return {};
    const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, is_in_name));
    rest_.remove_prefix(name.size());
    return name;
  }

  [[noreturn]] void fail_at(std::string_view place, const std::string& message) const {
    throw SyntaxError(static_cast<std::size_t>(place.data() - formula_.text_.data()), message);
  }
  [[noreturn]] void fail(const std::string& message) const { fail_at(rest_, message); }

  Formula& formula_;
  const Names& names_;
  std::string_view rest_;
  std::vector<std::string_view> locals_;
  int depth_ = 0;
};

Formula::Formula(std::string_view text, const Names& names) : text_(text) {
  Parser(*this, names).parse();
}

}  // namespace mudlark::formula
