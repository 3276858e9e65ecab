#include "formats/c/evaluator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <exception>
#include <set>
#include <string>

#include "base/strings.hpp"

namespace mudlark::c {
namespace {

constexpr int max_depth = 200;
/// Room for a flag of 63 bits.
constexpr double max_value = 0x1p62;

struct NoValue : std::exception {};

struct Number {
  double value = 0;
  bool is_real = false;
};

Number whole(double value) { return {std::trunc(value)}; }
Number truth(bool value) { return {value ? 1.0 : 0.0}; }

std::int64_t as_integer(Number number) {
  if (std::isnan(number.value) || std::abs(number.value) > max_value) throw NoValue();
  return static_cast<std::int64_t>(number.value);
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

bool is_real_type(std::string_view word) { return word == "float" || word == "double"; }

bool is_type(std::string_view word) {
  return is_real_type(word) ||
         is_among(word, {"int", "long", "short", "unsigned", "byte", "sh_int", "bitvector_t"});
}

/// From 1, for the loosest. It is 0 for what is no operator.
int precedence(std::string_view sign) {
  constexpr auto levels = std::to_array<std::array<std::string_view, 4>>({{"||"},
                                                                          {"&&"},
                                                                          {"|"},
                                                                          {"&"},
                                                                          {"==", "!="},
                                                                          {"<", ">", "<=", ">="},
                                                                          {"<<", ">>"},
                                                                          {"+", "-"},
                                                                          {"*", "/", "%"}});
  const auto* found = std::ranges::find_if(
      levels, [&](const auto& signs) { return std::ranges::count(signs, sign) > 0; });
  return sign.empty() || found == levels.end() ? 0 : static_cast<int>(found - levels.begin()) + 1;
}

Number apply(std::string_view sign, Number left, Number right) {
  const double a = left.value;
  const double b = right.value;
  const bool is_real = left.is_real || right.is_real;
  if (sign == "+") return {a + b, is_real};
  if (sign == "-") return {a - b, is_real};
  if (sign == "*") return {a * b, is_real};
  if ((sign == "/" || sign == "%") && b == 0) throw NoValue();
  if (sign == "/") return is_real ? Number{a / b, true} : whole(a / b);
  if (sign == "%") return {std::fmod(a, b)};
  if (sign == "<<") return whole(a * std::exp2(b));
  if (sign == ">>") return whole(a / std::exp2(b));
  if (sign == "|") return {static_cast<double>(as_integer(left) | as_integer(right))};
  if (sign == "&") return {static_cast<double>(as_integer(left) & as_integer(right))};
  if (sign == "&&") return truth(a != 0 && b != 0);
  if (sign == "||") return truth(a != 0 || b != 0);
  if (sign == "!=") return truth(a != b);
  return truth((a < b && sign[0] == '<') || (a > b && sign[0] == '>') ||
               (a == b && sign.ends_with('=')));
}

Number literal(std::string_view text) {
  const std::string digits(text);
  const bool is_hex = lowered(text).starts_with("0x");
  if (!is_hex && text.find_first_of(".eE") != std::string_view::npos)
    return {std::strtod(digits.c_str(), nullptr), true};
  return {static_cast<double>(std::strtoll(digits.c_str(), nullptr, 0))};
}

}  // namespace

/// One evaluation. Its functions throw NoValue.
class Evaluator::Run {
 public:
  Run(Evaluator& owner, bool is_condition) : owner_(owner), is_condition_(is_condition) {}

  Number evaluate(Tokens tokens) {
    const Number number = conditional(tokens);
    if (!tokens.empty()) throw NoValue();
    return number;
  }

  Number call(Tokens body, const Bindings& arguments) {
    for (const auto& [name, value] : arguments) locals_[name] = {static_cast<double>(value)};
    if (block(inside(body)) != Flow::returned) throw NoValue();
    return returned_;
  }

 private:
  enum class Flow : std::uint8_t { next, broke, returned };

  /// Counts a step, and a level of depth while it lives.
  class Step {
   public:
    explicit Step(Run& run) : run_(run) {
      if (--run.owner_.steps_left_ < 0 || run.depth_ == max_depth) throw NoValue();
      ++run.depth_;
    }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() { --run_.depth_; }

   private:
    Run& run_;
  };

  Number conditional(Tokens& rest) {
    const Step step(*this);
    const Number test = binary(rest, 1);
    if (!take(rest, "?")) return test;
    const Number chosen = conditional(rest);
    if (!take(rest, ":")) throw NoValue();
    const Number other = conditional(rest);
    return test.value != 0 ? chosen : other;
  }

  Number binary(Tokens& rest, int loosest) {
    Number left = unary(rest);
    while (precedence(first_word(rest)) >= loosest) {
      const std::string_view sign = first_word(take_group(rest));
      left = apply(sign, left, binary(rest, precedence(sign) + 1));
    }
    return left;
  }

  Number unary(Tokens& rest) {
    const Step step(*this);
    if (take(rest, "-")) return apply("-", {}, unary(rest));
    if (take(rest, "+")) return unary(rest);
    if (take(rest, "!")) return truth(unary(rest).value == 0);
    const Tokens group = take_group(rest);
    const std::string_view word = first_word(group);
    if (word == "(") {
      const std::string_view type = first_word(inside(group));
      if (!is_type(type)) return evaluate(inside(group));
      return is_real_type(type) ? Number{unary(rest).value, true} : whole(unary(rest).value);
    }
    if (word.empty()) throw NoValue();
    if (is_digit(word[0]) || word[0] == '.') return literal(word);
    if (is_condition_ && word == "defined") {
      const Tokens name = take_group(rest);
      return truth(owner_.lookup_(first_word(name.size() > 1 ? inside(name) : name)).has_value());
    }
    return first_word(rest) == "(" ? function(word, items(take_group(rest))) : named(word);
  }

  Number named(std::string_view name) {
    if (const auto local = locals_.find(name); local != locals_.end()) return local->second;
    if (const auto definition = owner_.lookup_(name)) return evaluate(*definition);
    if (!is_condition_) throw NoValue();
    return {};
  }

  Number function(std::string_view name, const std::vector<Tokens>& arguments) {
    if (arguments.size() != 2) throw NoValue();
    const Number a = evaluate(arguments[0]);
    const Number b = evaluate(arguments[1]);
    if (iequals(name, "MIN")) return a.value < b.value ? a : b;
    if (iequals(name, "MAX")) return a.value > b.value ? a : b;
    if (name != "pow") throw NoValue();
    return {std::pow(a.value, b.value), true};
  }

  Tokens take_statement(Tokens& rest) {
    const Step step(*this);
    const Tokens all = rest;
    const std::string_view word = first_word(rest);
    if (word == "{") {
      take_group(rest);
    } else if (word == "case" || word == "default") {
      take_until(rest, ":");
    } else if (is_among(word, {"if", "switch", "for", "while"})) {
      take_group(rest);
      take_group(rest);
      take_statement(rest);
      if (word == "if" && take(rest, "else")) take_statement(rest);
    } else {
      owner_.steps_left_ -= std::ssize(take_until(rest, ";"));
    }
    return all.first(all.size() - rest.size());
  }

  Flow block(Tokens rest) {
    Flow flow = Flow::next;
    while (flow == Flow::next && !rest.empty()) flow = execute(take_statement(rest));
    return flow;
  }

  Flow execute(Tokens statement) {
    const Step step(*this);
    const std::string_view word = first_word(statement);
    if (is_among(word, {"for", "while", "do", "goto"})) throw NoValue();
    if (word == "{") return block(inside(statement));
    if (word == "break") return Flow::broke;
    if (take(statement, "return")) {
      returned_ = evaluate(take_until(statement, ";"));
      return Flow::returned;
    }
    if (take(statement, "if")) {
      const bool is_true = evaluate(take_group(statement)).value != 0;
      const Tokens then = take_statement(statement);
      take(statement, "else");
      return block(is_true ? then : statement);
    }
    if (take(statement, "switch")) {
      const Number value = evaluate(take_group(statement));
      const Flow flow = block(from_case(inside(statement), value));
      return flow == Flow::broke ? Flow::next : flow;
    }
    while (is_among(first_word(statement), {"const", "static", "register", "long"}))
      take_group(statement);
    const bool declares_real = is_real_type(first_word(statement));
    for (Tokens rest = take_until(statement, ";"); !rest.empty();)
      assign(take_until(rest, ","), declares_real);
    return Flow::next;
  }

  Tokens from_case(Tokens rest, Number value) {
    Tokens otherwise;
    while (!rest.empty()) {
      Tokens label = take_statement(rest);
      if (first_word(label) == "default") otherwise = rest;
      if (take(label, "case") && evaluate(take_until(label, ":")).value == value.value) return rest;
    }
    return otherwise;
  }

  /// What is no assignment, such as a call that logs, is passed over.
  void assign(Tokens rest, bool declares_real) {
    std::string_view name;
    while (!rest.empty() && !is_among(first_word(rest), {"=", "+=", "-=", "*=", "/="})) {
      const bool follows_a_local = locals_.contains(name);
      name = first_word(take_group(rest));
      if (name == "++" || name == "--") throw NoValue();
      if (follows_a_local && is_among(name, {"|=", "&=", "%", "^", "<<", ">>"})) throw NoValue();
    }
    if (declares_real) reals_.insert(name);
    if (rest.empty()) return;
    const std::string_view sign = first_word(take_group(rest));
    Number value = evaluate(rest);
    if (sign != "=") value = apply(sign.substr(0, 1), named(name), value);
    locals_[name] = reals_.contains(name) ? Number{value.value, true} : whole(value.value);
  }

  Evaluator& owner_;
  bool is_condition_;
  int depth_ = 0;
  std::map<std::string_view, Number> locals_;
  std::set<std::string_view> reals_;
  Number returned_;
};

std::optional<std::int64_t> Evaluator::value(Tokens expression) {
  try {
    return as_integer(Run(*this, false).evaluate(expression));
  } catch (const NoValue&) {
    return std::nullopt;
  }
}

bool Evaluator::holds(Tokens condition) {
  try {
    return Run(*this, true).evaluate(condition).value != 0;
  } catch (const NoValue&) {
    return false;
  }
}

std::optional<std::int64_t> Evaluator::result(Tokens body, const Bindings& arguments) {
  try {
    return as_integer(Run(*this, false).call(body, arguments));
  } catch (const NoValue&) {
    return std::nullopt;
  }
}

}  // namespace mudlark::c
