#include "tools/lint/excerpts.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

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

}  // namespace

std::optional<Excerpt> Excerpts::of(const Diagnostic& diagnostic) {
  if (diagnostic.line <= 0) return std::nullopt;
  if (diagnostic.file != path_ || !file_) {
    path_ = diagnostic.file;
    file_ = editing::OutlinedFile::read(world_, path_);
  }
  if (std::cmp_greater(diagnostic.line, file_->line_count())) return std::nullopt;
  const circle::Span span = file_->span_of(diagnostic);
  const std::size_t index = file_->line_at(span.begin);
  return mark(index, trim_end(file_->line(index).in(file_->text())), span.in(file_->text()));
}

}  // namespace mudlark::tools::lint
