#include "formats/circle/ruleset/layouts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark::circle {
namespace {

std::string field_name(std::string_view word) {
  const auto is_allowed = [](char c) { return is_lower(c) || is_digit(c) || c == '_'; };
  if (word.empty() || !std::ranges::all_of(word, is_allowed))
    throw Failure(fmt::format("`{}` is no name for a field: use a to z, digits and _", word));
  return std::string(word);
}

bool take_ending(std::string_view& text, std::string_view ending) {
  const bool is_there = text.ends_with(ending);
  if (is_there) text.remove_suffix(ending.size());
  return is_there;
}

LayoutWord parse_layout_word(std::string_view text, bool is_tag) {
  LayoutWord word;
  word.is_optional = text.size() > 1 && take_ending(text, "?");
  if (const std::size_t open = text.find('<'); open != std::string_view::npos) {
    if (!take_ending(text, ">")) throw Failure("a `<` has no `>`");
    word.literal = text.substr(0, open);
    text.remove_prefix(open + 1);
  } else if (is_tag || (!is_lower(text[0]) && text[0] != '_')) {
    return {.literal = std::string(text), .is_optional = word.is_optional, .is_whole = true};
  }
  word.takes_rest = take_ending(text, "...");
  if (const std::size_t star = text.find('*'); star != std::string_view::npos) {
    word.count = static_cast<std::size_t>(parse_int(text.substr(star + 1)).value_or(0));
    if (word.count < 1 || word.count > max_words_in_a_line)
      throw Failure(fmt::format("a count from 1 to {} must follow `*`", max_words_in_a_line));
    text = text.substr(0, star);
  }
  if (text != "_") word.field = field_name(text);
  return word;
}

LayoutLine::Form parse_form(std::string_view text, bool starts_section) {
  LayoutLine::Form form{.shape = std::string(trim(text))};
  std::size_t count = 0;
  for (const std::string_view word : split_words(text)) {
    const bool follows_optional = !form.words.empty() && form.words.back().is_optional;
    form.words.push_back(parse_layout_word(word, starts_section && form.words.empty()));
    form.words.back().is_optional |= follows_optional;
    count += form.words.back().count;
  }
  if (count == 0 || count > max_words_in_a_line)
    throw Failure(fmt::format("a line has from 1 to {} words", max_words_in_a_line));
  return form;
}

/// "[sector = -1, 7]".
void take_condition(std::string_view& text, LayoutLine& line) {
  const std::size_t equals = text.find('=');
  const std::size_t close = text.find(']');
  if (close == std::string_view::npos || equals > close)
    throw Failure("a condition is written as [field = value, value]");
  line.condition = field_name(trim(text.substr(1, equals - 1)));
  std::string values(text.substr(equals + 1, close - equals - 1));
  std::ranges::replace(values, ',', ' ');
  for (const std::string_view value : split_words(values)) line.values.emplace_back(value);
  text = trim(text.substr(close + 1));
}

bool has_field(const LayoutLines& lines, std::string_view field) {
  return std::ranges::any_of(lines, [&](const LayoutLine& line) {
    return line.text_field == field ||
           std::ranges::any_of(line.forms, [&](const LayoutLine::Form& form) {
             return std::ranges::count(form.words, field, &LayoutWord::field) > 0;
           });
  });
}

}  // namespace

LayoutLine parse_layout_line(std::string_view text, bool starts_section) {
  LayoutLine line;
  text = trim(text);
  if (text.starts_with('[')) take_condition(text, line);
  if (take_ending(text, "~")) {
    line.text_field = field_name(text);
    return line;
  }
  for (std::size_t bar = 0; bar != std::string_view::npos; text.remove_prefix(bar + 1)) {
    bar = text.find('|');
    line.forms.push_back(parse_form(text.substr(0, bar), starts_section));
  }
  return line;
}

bool Layouts::declares(std::string_view field) const {
  const auto is_in = [&](const LayoutLines& lines) { return has_field(lines, field); };
  return std::ranges::any_of(std::array{&zone, &room, &mob, &object}, [&](const auto* layout) {
    return is_in(layout->head) || is_in(layout->part) ||
           std::ranges::any_of(layout->sections, is_in) ||
           std::ranges::any_of(layout->keywords,
                               [&](const auto& keyword) { return keyword.second == field; });
  });
}

}  // namespace mudlark::circle
