#include "formats/circle/reading/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"

namespace mudlark::circle {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr Vnum closing_vnum = 99999;

bool is_end_marker(std::string_view line) { return line == "$" || line == "$~"; }

/// A letter, or the word that was written for one.
std::string_view section_name(std::string_view line) {
  const auto letters =
      static_cast<std::size_t>(std::ranges::find_if_not(line, is_letter) - line.begin());
  return line.substr(0, std::clamp<std::size_t>(letters, 1, 20));
}

std::string_view excerpt(std::string_view line) { return line.substr(0, 40); }

bool is_bare_header(std::string_view line) {
  return header_vnum(line) && trim_end(line).find_first_of(" \t") == npos;
}

bool is_only_end_marker(std::string_view rest) {
  return is_end_marker(take_word(rest)) && std::ranges::all_of(rest, is_space);
}

/// Removes the last line from `text` and returns it, trimmed at its end.
std::string_view take_last_line(std::string_view& text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  const std::size_t start = text.rfind('\n') + 1;
  const std::string_view line = text.substr(start);
  text = text.substr(0, start);
  return trim_end(line);
}

/// A string that has run on, less the lines at its end that are its record's and not its own.
std::string_view without_structure(std::string_view text, const RecordLayout& layout) {
  for (std::string_view rest = text; layout.is_structure && !rest.empty();) {
    const std::string_view line = take_last_line(rest);
    if (line.empty()) continue;
    if (!layout.is_structure(line)) break;
    text = rest;
  }
  return text;
}

/// What comes before the exit or extra description whose first string ends `text`, if one does.
std::optional<std::string_view> before_last_section(std::string_view text,
                                                    const RecordLayout& layout) {
  const std::size_t last_line = text.rfind('\n') + 1;
  for (std::string_view rest = text.substr(0, last_line); !rest.empty();) {
    const bool before_keywords = rest.size() == last_line;
    const std::string_view line = take_last_line(rest);
    const bool opens = line == "E" ? before_keywords : line.starts_with('D');
    if (opens && layout.is_structure(line)) return rest;
  }
  return std::nullopt;
}

/// Whether a line could be the first line of numbers of any kind of record.
bool is_numbers_line(std::string_view line) {
  const auto words = split_words(line.substr(0, 255));
  return words.size() >= 2 && line.find('~') == npos &&
         (parse_long(words.front()) ||
          (words.back().size() == 1 && parse_long(words[words.size() - 2])));
}

}  // namespace

std::optional<Vnum> header_vnum(std::string_view line) {
  if (!line.starts_with('#')) return std::nullopt;
  line.remove_prefix(1);
  std::string_view word = take_word(line);
  if (word.ends_with('~')) word.remove_suffix(1);
  const auto vnum = parse_int(word);
  return vnum && *vnum >= 0 ? vnum : std::nullopt;
}

Dialect sniff_dialect(std::string_view text) {
  // A line of flags follows a string, and starts or ends as no sentence does.
  bool after_string = false;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.empty() || line[0] == '*') continue;
    if (after_string && line.find('~') == npos) {
      const auto words = split_words(line.substr(0, 255));
      const auto numbers =
          std::ranges::count_if(words, [](auto w) { return parse_long(w).has_value(); });
      if (words.size() >= 6 && numbers >= 4) return Dialect::tba;
      if (words.size() >= 3 && words.size() <= 4 && numbers >= 2) return Dialect::circle;
    }
    after_string = line.find('~') != npos;
  }
  return Dialect::circle;
}

Fields::Fields(std::string_view line, SourceLocation location, std::string_view shape)
    : line_(line), location_(location), shape_(shape) {
  for (std::uint32_t at = 0; at < line.size() && size_ < words_.size(); ++at) {
    if (is_space(line[at])) continue;
    const std::uint32_t start = at;
    while (at < line.size() && !is_space(line[at])) ++at;
    words_[size_++] = {start, at - start};
  }
}

SourceLocation Fields::location(std::size_t index) const {
  const std::size_t offset = index < size_ ? words_[index].start : line_.size();
  return {location_.file, location_.line, static_cast<int>(offset) + 1};
}

void Fields::reject(std::size_t index) const {
  throw ParseError(codes::bad_record, location(index),
                   fmt::format("expected `{}` but found `{}`", shape_, excerpt(line_)));
}

int Fields::number(std::size_t index) const {
  std::string_view digits = word(index);
  if (digits.size() > 1 && digits[0] == '+' && is_digit(digits[1])) digits.remove_prefix(1);
  // As with the originals' scanf, a remark may touch the last digit.
  std::int64_t value = 0;
  if (std::from_chars(digits.begin(), digits.end(), value).ec != std::errc()) reject(index);
  return static_cast<int>(std::clamp<std::int64_t>(value, -INT_MAX, INT_MAX));
}

std::uint64_t Fields::wide_bits(std::size_t index) const {
  if (word(index) == "0") return 0;
  if (const auto value = parse_long(word(index))) return static_cast<std::uint64_t>(*value);
  std::uint64_t bits = 0;
  for (const char c : word(index)) {
    if (is_letter(c)) bits |= std::uint64_t{1} << (is_lower(c) ? c - 'a' : 26 + c - 'A');
    if (c == '~') reject(index);
  }
  return bits;
}

void Fields::shorten(std::size_t index, std::size_t bytes) {
  if (word(index).size() <= bytes) reject(index);
  words_[index].start += static_cast<std::uint32_t>(bytes);
  words_[index].size -= static_cast<std::uint32_t>(bytes);
}

Scanner::Scanner(std::string_view file, std::string_view text, Dialect dialect,
                 int max_string_bytes, StringInterner& interner, Diagnostics& diagnostics)
    : file_(file),
      dialect_(dialect),
      max_string_bytes_(max_string_bytes),
      interner_(interner),
      diagnostics_(&diagnostics),
      cursor_{text} {
  const std::string_view first = take_line(text);
  padded_ = trim_end(first).size() < first.size();
}

Scanner Scanner::reporting_to(Diagnostics& diagnostics) const {
  Scanner copy = *this;
  copy.diagnostics_ = &diagnostics;
  return copy;
}

std::string_view Scanner::take_raw() {
  ++cursor_.line;
  return take_line(cursor_.rest);
}

void Scanner::note_words(const Fields& fields, std::string_view names, std::size_t first) const {
  for (const std::string_view name : split_words(names)) {
    if (first < fields.size() && name != "_") note(name, fields.word(first));
    ++first;
  }
}

const char* Scanner::start_of_next() {
  peek();
  return cursor_.rest.data();
}

std::optional<std::string_view> Scanner::comment(std::string_view start) {
  if (!cursor_.rest.starts_with(start)) return std::nullopt;
  return trim_end(take_raw()).substr(trim_end(start).size());
}

std::string_view Scanner::find_line() {
  peeked_ = {};
  before_peek_ = cursor_.rest.data();
  while (!cursor_.rest.empty()) {
    after_peeked_ = cursor_.rest;
    const std::string_view next = trim(take_line(after_peeked_));
    if (!next.empty() && next[0] != '*') {
      peeked_ = next;
      break;
    }
    cursor_ = {after_peeked_, cursor_.line + 1};
  }
  peeked_at_ = cursor_.rest.data();
  return peeked_;
}

std::string_view Scanner::line(std::string_view what) {
  const std::string_view next = peek();
  if (next.empty()) {
    throw ParseError(codes::cut_off, location(), fmt::format("the file ends before `{}`", what));
  }
  retry_ = std::exchange(cursor_, {after_peeked_, cursor_.line + 1});
  return next;
}

bool Scanner::at_boundary() {
  const std::string_view next = peek();
  return next.empty() || next[0] == '#' || next[0] == '$';
}

std::size_t Scanner::terminator(std::string_view line, bool one_line) const {
  if (dialect_ == Dialect::circle) return line.find('~');
  // tbaMUD lets text hold tildes, and a picture may end a line with one and a space. Elsewhere a
  // space after the tilde can only be a slip.
  if (line.ends_with('~')) return line.size() - 1;
  if (line.empty() || !is_space(line.back())) return npos;
  const std::string_view trimmed = trim_end(line);
  if (!trimmed.ends_with('~')) return npos;
  const bool ends = one_line || padded_ || trimmed.size() == 1;
  return ends ? trimmed.size() - 1 : npos;
}

/// Whether the lines after a `#vnum` line are the strings and first numbers of a record. The first
/// string would end the one being read as well, so no line is looked ahead at more than a few
/// times.
bool Scanner::record_follows() const {
  std::string_view rest = cursor_.rest;
  for (int string = 0; string < layout_.strings; ++string) {
    for (int lines = 1;; ++lines) {
      if (rest.empty() || (string == 0 && lines > 2)) return false;
      const std::string_view line = take_line(rest);
      if (terminator(line, false) != npos) break;
      if (is_bare_header(line)) return false;
    }
  }
  while (!rest.empty()) {
    const std::string_view line = trim(take_line(rest));
    if (!line.empty() && line[0] != '*') return is_numbers_line(line);
  }
  return false;
}

/// Whether the line just taken starts a record or ends the file, although a string is still open.
/// Text may well have lines that start with # or $, so what surrounds the line decides.
bool Scanner::interrupts(std::string_view line, std::string_view before, bool one_line) const {
  if (line.starts_with('$')) {
    return is_end_marker(trim_end(line)) && std::ranges::all_of(cursor_.rest, is_space);
  }
  if (!header_vnum(line)) return false;
  // A shop's header has a ~ of its own.
  if (terminator(line, one_line) != npos) return layout_.strings == 0 && is_bare_header(line);
  if (one_line || is_only_end_marker(cursor_.rest)) return true;
  if (layout_.has_end_line && without_structure(before, layout_).size() == before.size()) {
    return false;
  }
  return record_follows();
}

Scanner::Taken Scanner::take_string(std::string_view what, StringKind string_kind) {
  const bool one_line = string_kind == StringKind::one_line;
  retry_ = cursor_;
  const std::string_view start = cursor_.rest;
  const SourceLocation opened{file_, cursor_.line + 1};
  while (!cursor_.rest.empty()) {
    const Cursor before = cursor_;
    const std::string_view next = take_raw();
    const std::string_view so_far = start.substr(0, start.size() - before.rest.size());
    const std::size_t tilde = terminator(next, one_line);
    if (next.starts_with('#') || next.starts_with('$')) {
      if (string_kind != StringKind::inner && interrupts(next, so_far, one_line)) {
        cursor_ = retry_ = before;
        return {so_far, false};
      }
      if (tilde == npos && is_bare_header(next)) header_in_text_ = before;
    }
    const std::size_t length = so_far.size() + std::min(tilde, next.size());
    if (std::cmp_greater(length, max_string_bytes_)) {
      retry_ = cursor_;
      throw ParseError(
          codes::bad_record, opened,
          fmt::format("its {} is over the limit of {}", what, format_bytes(max_string_bytes_)));
    }
    if (tilde != npos) return {start.substr(0, length), true};
    // Only tbaMUD's strings can hold one.
    if (overrun_ == 0 && dialect_ == Dialect::tba && next.find('~') != npos) {
      overrun_ = cursor_.line;
    }
  }
  retry_ = cursor_;
  throw ParseError(codes::cut_off, opened,
                   fmt::format("the file ends in the middle of its {}", what));
}

std::string_view Scanner::take_closed(std::string_view what, StringKind string_kind) {
  const SourceLocation opened{file_, cursor_.line + 1};
  const Taken taken = take_string(what, string_kind);
  if (taken.closed) return last_string_ = taken.text;
  throw ParseError(codes::missing_tilde, opened, fmt::format("its {} has no closing ~", what));
}

SharedText Scanner::name(std::string_view what) {
  const int first_line = cursor_.line + 1;
  const std::string_view found = trim(take_closed(what, StringKind::one_line));
  if (cursor_.line == first_line || found.find('\n') == npos) return interner_(found);
  if (overrun_ == 0) overrun_ = first_line;
  std::string joined(found);
  std::ranges::replace(joined, '\n', ' ');
  return joined;
}

SharedText Scanner::text(std::string_view what) {
  return shared(take_closed(what, StringKind::open));
}

SharedText Scanner::inner_text(std::string_view what) {
  return shared(take_closed(what, StringKind::inner));
}

SharedText Scanner::shared(std::string_view text) {
  return trim(text).empty() ? SharedText() : interner_(text);
}

bool Scanner::is_at_structure() {
  const std::string_view next = peek();
  return next.empty() || header_vnum(next) || is_end_marker(next) || layout_.is_structure(next);
}

SharedText Scanner::last_text(std::string_view what) {
  const Cursor start = cursor_;
  auto [found, closed] = take_string(what, StringKind::open);
  if (closed && layout_.is_structure && !is_at_structure()) {
    // The ~ that was found may be the next section's.
    const auto own = before_last_section(found, layout_);
    closed = !own;
    found = own.value_or(found);
  }
  if (!closed) {
    found = without_structure(found, layout_);
    cursor_ = retry_ = {start.rest.substr(found.size()),
                        start.line + static_cast<int>(std::ranges::count(found, '\n'))};
    diagnostics_->report(
        codes::missing_tilde, {file_, start.line + 1},
        fmt::format("the {} of {} {} has no closing ~, and is taken to end before line {}{}", what,
                    layout_.kind, vnum_, cursor_.line + 1, likely_cause()),
        MissingLine{cursor_.line, "~"});
  }
  return shared(last_string_ = found);
}

std::string Scanner::likely_cause() const {
  return overrun_ == 0 ? "" : fmt::format("; should line {} end in ~?", overrun_);
}

void Scanner::skip_section(std::string_view kind,
                           const std::function<bool(std::string_view)>& known) {
  if (outliner) outliner->begin_part("unknown", start_of_next());
  const std::string_view first = line("a section");
  if (header_in_text_) {
    throw ParseError(codes::missing_tilde, {file_, header_in_text_->line},
                     "a text with no closing ~ runs on into the next record");
  }
  diagnostics_->tally(codes::fork_extension, location(),
                      first[0] == '>' ? fmt::format("a program on a {} is not run", kind)
                                      : fmt::format("unknown {} section `{}` is skipped", kind,
                                                    section_name(first)));
  for (auto next = peek(); !next.empty(); next = peek()) {
    if (header_vnum(next) || is_end_marker(next) || known(next)) break;
    take_raw();
  }
  if (outliner) outliner->end_part(end_of_taken());
}

void Scanner::ignore_extra(const Fields& fields, std::size_t used, std::string_view what) {
  if (fields.size() <= used || !parse_long(fields.word(used))) return;
  diagnostics_->tally(codes::fork_extension, fields.location(used),
                      fmt::format("extra fields on {} are ignored", what));
}

bool Scanner::ends_file(Vnum vnum) {
  // Nearly always the record's first string follows.
  if (!cursor_.rest.empty() && is_letter(cursor_.rest[0])) return false;
  Scanner ahead = *this;
  return is_end_marker(ahead.peek()) || (vnum >= closing_vnum && ahead.peek().empty());
}

void Scanner::skip_to_header() {
  while (!peek().empty() && !header_vnum(peek()) && !is_end_marker(peek())) take_raw();
}

void Scanner::each_record(const RecordLayout& layout,
                          const std::function<void(Vnum, SourceLocation)>& read) {
  layout_ = layout;
  const std::string_view kind = layout.kind;
  bool whole = true;
  while (!peek().empty()) {
    const char* const start = start_of_next();
    const std::string_view first = line("a record");
    if (first[0] == '$') {
      if (!peek().empty() && !is_end_marker(peek())) {
        diagnostics_->report(codes::text_after_end, {file_, cursor_.line + 1},
                             "text after the $ that ends the file is not read");
      }
      return;
    }
    const auto vnum = header_vnum(first);
    if (!vnum) {
      diagnostics_->report(
          codes::bad_record, location(),
          fmt::format("expected a {}'s #vnum but found `{}`", kind, excerpt(first)));
      skip_to_header();
      continue;
    }
    if (ends_file(*vnum)) {
      closing_record_ = location();
      return;
    }
    try {
      vnum_ = *vnum;
      retry_ = cursor_;
      header_in_text_.reset();
      overrun_ = 0;
      if (outliner) outliner->begin_record(std::to_string(*vnum), start);
      note("vnum",
           first.substr(1, first.find_first_of("~ \t", first.find_first_not_of(" \t", 1)) - 1));
      read(*vnum, location());
      if (outliner && !outliner->records.back().is_whole) outliner->end_record(end_of_taken());
      whole = true;
    } catch (const ParseError& error) {
      diagnostics_->report(
          error.code, error.location,
          fmt::format("{} {} is dropped: {}{}", kind, *vnum, error.what(), likely_cause()));
      cursor_ = header_in_text_.value_or(retry_);
      skip_to_header();
      whole = false;
    }
  }
  if (whole) {
    diagnostics_->report(codes::no_terminator, location(),
                         cursor_.line == 0
                             ? "the file is empty, so it may not have been saved"
                             : "the file does not end with $, so it may have been cut off",
                         MissingLine{cursor_.line, "$"});
  }
}

}  // namespace mudlark::circle
