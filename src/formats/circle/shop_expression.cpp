#include "formats/circle/shop_expression.hpp"

#include "base/strings.hpp"
#include "formats/circle/keywords.hpp"

namespace mudlark::circle {
namespace {

constexpr std::string_view spellings = "^'&*|+([{)]}";
constexpr std::string_view meanings = "^^&&||((()))";

/// Of an operator; a bracket holds back everything.
int precedence(char symbol) { return static_cast<int>(std::string_view("(|&^").find(symbol)); }

std::string_view take_token(std::string_view& rest) {
  rest = trim(rest);
  if (rest.empty()) return rest;
  if (const auto at = spellings.find(rest[0]); at != std::string_view::npos) {
    rest.remove_prefix(1);
    return meanings.substr(at, 1);
  }
  std::size_t end = 0;
  while (end < rest.size() && !is_space(rest[end]) &&
         spellings.find(rest[end]) == std::string::npos) {
    ++end;
  }
  const std::string_view word = rest.substr(0, end);
  rest.remove_prefix(end);
  return word;
}

}  // namespace

ShopExpression::ShopExpression(std::string_view source) : source_(trim(source)) {
  if (!source_.empty() && !compile()) well_formed_ = false;
}

// Dijkstra's shunting yard, which needs no recursion however deep the brackets go.
bool ShopExpression::compile() {
  std::string waiting;
  const auto release = [&](int min) {
    for (; !waiting.empty() && precedence(waiting.back()) >= min; waiting.pop_back()) {
      postfix_.emplace_back(1, waiting.back());
    }
  };

  bool wants_operand = true;
  std::string_view rest = source_;
  for (auto token = take_token(rest); !token.empty(); token = take_token(rest)) {
    const char symbol = token[0];
    const bool follows_operand = symbol == '&' || symbol == '|' || symbol == ')';
    if (follows_operand == wants_operand) return false;
    if (symbol == ')') {
      release(precedence('|'));
      if (waiting.empty()) return false;
      waiting.pop_back();
    } else if (meanings.find(symbol) != std::string_view::npos) {
      if (follows_operand) release(precedence(symbol));
      waiting += symbol;
      wants_operand = true;
    } else {
      postfix_.emplace_back(token);
      wants_operand = false;
    }
  }
  release(precedence('|'));
  return !wants_operand && waiting.empty();
}

bool ShopExpression::matches(std::string_view keywords, Flags<ItemFlag> flags) const {
  if (!well_formed_) return false;
  std::vector<bool> values{true};
  for (const std::string& token : postfix_) {
    const bool last = values.back();
    if (token == "^") {
      values.back() = !last;
    } else if (token == "&" || token == "|") {
      values.pop_back();
      values.back() = token == "&" ? values.back() && last : values.back() || last;
    } else if (const auto flag = position_of(token, item_flag_names)) {
      values.push_back(flags.has(static_cast<ItemFlag>(*flag)));
    } else {
      values.push_back(has_keyword(keywords, token));
    }
  }
  return values.back();
}

}  // namespace mudlark::circle
