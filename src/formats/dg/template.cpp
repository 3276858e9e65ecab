#include "formats/dg/template.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"

namespace mudlark::dg {
namespace {

/// An argument that lies within more arguments than this is plain text.
constexpr int max_template_nesting = 16;

Template parse_nested_template(std::string_view text, int depth);

template <char... Stops>
std::string_view take_until(std::string_view& text) {
  const auto stop = std::ranges::find_if(text, [](char c) { return ((c == Stops) || ...); });
  const std::string_view taken(text.begin(), stop);
  text.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

/// Takes what lies before the parenthesis that closes one already taken.
std::string_view take_argument(std::string_view& text) {
  std::size_t end = 0;
  for (int open = 1; end < text.size(); ++end) {
    if (text[end] == '(') ++open;
    if (text[end] == ')' && --open == 0) break;
  }
  const std::string_view argument = text.substr(0, end);
  text.remove_prefix(end);
  return argument;
}

Segment take_variable(std::string_view& text, int depth) {
  Segment variable{.text = lowered(take_until<'%', '.'>(text)), .is_variable = true};
  while (take(text, '.')) {
    Field field{.name = lowered(take_until<'%', '.', '(', ')'>(text))};
    if (take(text, '(')) field.argument = parse_nested_template(take_argument(text), depth + 1);
    take_until<'%', '.'>(text);
    if (!field.name.empty()) variable.fields.push_back(std::move(field));
  }
  take(text, '%');
  return variable;
}

Template parse_nested_template(std::string_view text, int depth) {
  Template text_template;
  // Each `%` ends a piece.
  if (!text.empty())
    text_template.reserve(static_cast<std::size_t>(std::ranges::count(text, '%')) + 1);
  const auto add_text = [&](std::string_view plain) {
    if (plain.empty()) return;
    if (text_template.empty() || text_template.back().is_variable) text_template.emplace_back();
    text_template.back().text += plain;
  };
  if (depth > max_template_nesting) add_text(std::exchange(text, {}));
  for (add_text(take_until<'%'>(text)); take(text, '%'); add_text(take_until<'%'>(text))) {
    if (take(text, '%')) {
      add_text("%");
    } else if (!text.empty()) {
      text_template.push_back(take_variable(text, depth));
    }
  }
  text_template.shrink_to_fit();
  return text_template;
}

}  // namespace

Template parse_template(std::string_view text) { return parse_nested_template(text, 0); }

}  // namespace mudlark::dg
