#include "formats/c/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace mudlark::c {
namespace {

constexpr std::array<std::string_view, 17> pairs{
    "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "->",
    "+=", "-=", "*=", "/=", "|=", "&=", "++", "--"};

bool is_word_letter(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// A quote that is never closed ends with its line: dead blocks often hold prose.
std::size_t quoted_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n')
    at += text[at] == '\\' ? 2U : 1U;
  return at < text.size() && text[at] == text[0] ? at + 1 : std::min(at, text.size());
}

std::size_t token_length(std::string_view text) {
  if (text[0] == '"' || text[0] == '\'') return quoted_length(text);
  const bool is_number =
      is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]));
  std::size_t at = 0;
  while (at < text.size() && (is_word_letter(text[at]) || (is_number && text[at] == '.'))) ++at;
  if (at > 0) return at;
  return std::ranges::count(pairs, text.substr(0, 2)) > 0 ? 2 : 1;
}

/// That of a comment, or of a backslash that joins two lines. Otherwise 0.
std::size_t gap_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (!text.starts_with('\\')) return 0;
  const std::size_t end = text.find_first_not_of(" \t\r", 1);
  return end != std::string_view::npos && text[end] == '\n' ? end + 1 : 0;
}

}  // namespace

bool Token::is_name() const { return is_letter(text[0]) || text[0] == '_'; }

std::vector<Token> tokenise(std::string_view text, std::uint16_t file) {
  std::vector<Token> tokens;
  int line = 1;
  bool starts_line = true;
  while (!text.empty()) {
    std::size_t length = gap_length(text);
    if (length == 0 && !is_space(text[0]) && is_plain(text[0])) {
      length = token_length(text);
      tokens.push_back({text.substr(0, length), line, 0, file, starts_line});
      starts_line = false;
    } else if (length == 0) {
      length = 1;
      starts_line |= text[0] == '\n';
    }
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  }
  return tokens;
}

void pair_brackets(std::span<Token> tokens) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const char sign = tokens[i].text[0];
    if (openers.find(sign) != std::string_view::npos) {
      open.push_back(i);
    } else if (!open.empty() && closers.find(sign) == openers.find(tokens[open.back()].text[0])) {
      tokens[open.back()].reach = static_cast<std::uint32_t>(i - open.back());
      open.pop_back();
    }
  }
}

Tokens take_group(Tokens& rest) {
  const Tokens group =
      rest.first(rest.empty() ? 0 : std::min<std::size_t>(rest[0].reach + 1, rest.size()));
  rest = rest.subspan(group.size());
  return group;
}

bool take(Tokens& rest, std::string_view text) {
  if (rest.empty() || rest[0] != text) return false;
  rest = rest.subspan(1);
  return true;
}

Tokens take_until(Tokens& rest, std::string_view end) {
  const Tokens all = rest;
  while (!rest.empty() && rest[0] != end) take_group(rest);
  const Tokens before = all.first(all.size() - rest.size());
  take(rest, end);
  return before;
}

Tokens inside(Tokens group) {
  const bool is_group = group.size() > 1 && group[0].reach == group.size() - 1;
  return is_group ? group.subspan(1, group.size() - 2) : Tokens();
}

std::vector<Tokens> items(Tokens group) {
  std::vector<Tokens> all;
  for (Tokens rest = inside(group); !rest.empty();) all.push_back(take_until(rest, ","));
  return all;
}

std::string_view first_word(Tokens tokens) { return tokens.empty() ? "" : tokens[0].text; }

}  // namespace mudlark::c
