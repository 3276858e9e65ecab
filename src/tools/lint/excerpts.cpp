#include "tools/lint/excerpts.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/reading/scanner.hpp"
#include "formats/text_file.hpp"

namespace mudlark::tools::lint {
namespace {

constexpr int tab_stop = 8;
constexpr std::string_view ellipsis = "...";

/// Adds text that takes the same columns on any terminal.
void append(Excerpt& excerpt, int& columns, std::string_view text) {
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    if (text[0] == '\t') {
      const int spaces = tab_stop - columns % tab_stop;
      excerpt.text.append(static_cast<std::size_t>(spaces), ' ');
      columns += spaces;
    } else {
      excerpt.text += glyph.control ? replacement_character : text.substr(0, glyph.bytes);
      columns += glyph.control ? 1 : glyph.columns;
    }
    text.remove_prefix(glyph.bytes);
  }
}

/// `part` is a piece of `line`. If it is empty, the caret stands where it would begin.
Excerpt mark(std::size_t index, std::string_view line, std::string_view part) {
  const auto begin = static_cast<std::size_t>(part.data() - line.data());
  const std::size_t lead = Excerpts::max_bytes / 2;
  const bool keeps_start = line.size() <= Excerpts::max_bytes || begin <= lead;
  const std::size_t from = keeps_start ? 0 : cut_to(line, begin - lead).size();
  const std::size_t to = cut_to(line, from + Excerpts::max_bytes).size();
  const std::size_t end = std::min(begin + part.size(), to);

  Excerpt excerpt{.line = static_cast<int>(index) + 1};
  int columns = 0;
  if (from > 0) append(excerpt, columns, ellipsis);
  append(excerpt, columns, line.substr(from, begin - from));
  excerpt.indent = columns;
  append(excerpt, columns, line.substr(begin, end - begin));
  excerpt.width = std::max(columns - excerpt.indent, 1);
  append(excerpt, columns, line.substr(end, to - end));
  if (to < line.size()) append(excerpt, columns, ellipsis);
  return excerpt;
}

std::string_view from_first_word(std::string_view line) {
  while (!line.empty() && is_space(line[0])) line.remove_prefix(1);
  return line;
}

std::string_view first_word(std::string_view text) {
  text = from_first_word(text);
  return {text.begin(), std::ranges::find_if(text, is_space)};
}

/// The number that `word` starts with. A remark may touch its last digit.
std::string_view digits_of(std::string_view word) {
  return word.substr(0, word.find_first_not_of("0123456789", 1));
}

std::optional<std::string_view> find_in(std::string_view line, const LocationHint& hint) {
  if (hint.first_letter != '\0' && !iequals(first_word(line), {&hint.first_letter, 1}))
    return std::nullopt;
  if (hint.field) {
    for (int skipped = 0; skipped < *hint.field; ++skipped) take_word(line);
    const std::string_view word = digits_of(take_word(line));
    const bool fits = hint.number ? parse_int(word) == hint.number : !word.empty();
    return fits ? std::optional(word) : std::nullopt;
  }
  while (true) {
    line = {std::ranges::find_if(line, is_digit), line.end()};
    if (line.empty()) return std::nullopt;
    const std::string_view number = digits_of(line);
    if (parse_int(number) == hint.number) return number;
    line.remove_prefix(number.size());
  }
}

}  // namespace

void Excerpts::open(const std::string& file) {
  if (file == file_) return;
  file_ = file;
  is_toml_ = lowered(file).ends_with(".toml");
  Diagnostics said_already;
  const std::string encoding = is_toml_ ? "UTF-8" : *settings_.options_for(file, chosen_).encoding;
  const auto read = is_toml_ ? formats::read_text : formats::read_spaced_text;
  text_ = read(file, encoding, said_already, settings_.limits.file_bytes).value_or("");
  unsplit_ = text_;
  lines_.clear();
}

bool Excerpts::has_line(std::size_t index) {
  while (lines_.size() <= index && !unsplit_.empty()) lines_.push_back(take_line(unsplit_));
  return index < lines_.size();
}

std::optional<Excerpt> Excerpts::follow(const LocationHint& hint, std::size_t first) {
  int skip = hint.skip;
  for (std::size_t index = first; has_line(index); ++index) {
    const std::string_view line = trim_end(lines_[index]);
    if (index > first && circle::header_vnum(trim(line))) break;
    const auto part = find_in(line, hint);
    if (part && skip-- == 0) return mark(index, line, *part);
  }
  return std::nullopt;
}

std::optional<Excerpt> Excerpts::of(const Diagnostic& diagnostic) {
  if (diagnostic.line <= 0) return std::nullopt;
  open(diagnostic.file);
  const auto index = static_cast<std::size_t>(diagnostic.line) - 1;
  if (!has_line(index)) return std::nullopt;
  if (diagnostic.hint) {
    if (auto found = follow(*diagnostic.hint, index)) return found;
  }

  const std::string_view line = trim_end(lines_[index]);
  std::string_view rest = from_first_word(line);
  if (diagnostic.column == 0) return mark(index, line, rest);
  // The TOML parser counts characters, from the very start of the line.
  if (is_toml_) rest = line;
  for (int column = 1; column < diagnostic.column && !rest.empty(); ++column) {
    rest.remove_prefix(is_toml_ ? first_glyph(rest).bytes : 1);
  }
  return mark(index, line, first_word(rest));
}

}  // namespace mudlark::tools::lint
