#include "formats/editing/source_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::editing {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::vector<std::size_t> line_starts(std::string_view text, std::size_t first) {
  std::vector<std::size_t> starts{first};
  for (const std::string_view line : lines_of(text.substr(first)))
    starts.push_back(starts.back() + line.size());
  return starts;
}

/// What comes before and after a line's own characters.
std::pair<std::string_view, std::string_view> edges_of(std::string_view line) {
  const std::size_t end = line.find_last_not_of("\r\n") + 1;
  return {line.substr(0, std::min(line.find_first_not_of('\r'), end)), line.substr(end)};
}

}  // namespace

std::string plain_text(std::string_view bytes, const std::string& encoding) {
  return formats::with_plain_spaces(
      formats::with_plain_lines(decode(std::string(bytes), encoding).text));
}

SourceFile::SourceFile(RecordType type, FileForm form, std::string bytes)
    : type_(type), form_(std::move(form)), bytes_(std::move(bytes)) {
  const std::string& encoding = *form_.options.encoding;
  if (encode("\n", encoding) != "\n")
    throw Failure(
        fmt::format("files in {} cannot be edited here: convert them to UTF-8", encoding));
  text_ = plain_text(bytes_, encoding);
  text_lines_ = line_starts(text_, 0);
  byte_lines_ =
      line_starts(bytes_, bytes_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  records_ = outline_file(type, text_, form_);
  if (byte_lines_.size() < 2) return;
  const std::size_t model = byte_lines_.size() > 3 ? 1 : 0;
  const auto [start, end] = edges_of(Span{byte_lines_[model], byte_lines_[model + 1]}.in(bytes_));
  if (!end.empty()) std::tie(form_.line_start, form_.line_end) = std::pair(start, end);
}

std::vector<const Outline*> SourceFile::with_key(std::string_view key) const {
  std::vector<const Outline*> found;
  for (const Outline& one : records_) {
    if (is_whole_file(type_) || one.key == key) found.push_back(&one);
  }
  return found;
}

RecordText SourceFile::record(const Outline& outline) const {
  if (!outline.is_whole)
    throw Failure(fmt::format("{} {} cannot be read from its file: `mudlark check` says why",
                              name_of(type_), outline.key));
  return {type_, form_, std::string(outline.lines.in(text_))};
}

std::size_t SourceFile::byte_at(std::size_t in_text) const {
  return byte_lines_.at(static_cast<std::size_t>(std::ranges::lower_bound(text_lines_, in_text) -
                                                 text_lines_.begin()));
}

std::string_view SourceFile::bytes_of(const Outline& outline) const {
  return Span{byte_at(outline.lines.begin), byte_at(outline.lines.end)}.in(bytes_);
}

std::string SourceFile::line_bytes(std::string_view line, std::string_view replaced) const {
  const std::string& encoding = *form_.options.encoding;
  if (line.find(replacement_character) != std::string_view::npos)
    throw Failure(
        fmt::format("a changed line has bytes that are not {}. Retype it, or name the file's "
                    "encoding in world.toml",
                    encoding));
  const bool has_end = line.ends_with('\n');
  const auto own = encode(std::string(line.substr(0, line.size() - (has_end ? 1 : 0))), encoding);
  if (!own)
    throw Failure(
        fmt::format("the file is in {}, which lacks a letter of this: {}", encoding, trim(line)));
  auto [start, end] = edges_of(replaced);
  if (end.empty() || end.size() == replaced.size())
    std::tie(start, end) = std::tie(form_.line_start, form_.line_end);
  return fmt::format("{}{}{}", start, *own, has_end ? end : "");
}

std::string SourceFile::bytes_for(std::string_view text, std::string_view original) const {
  const std::string old_text = plain_text(original, *form_.options.encoding);
  const std::vector<std::string_view> old_bytes = lines_of(original);
  const std::vector<std::string_view> lines = lines_of(text);
  std::string bytes;
  std::size_t next = 0;
  for (const Hunk& hunk : diff_lines(lines_of(old_text), lines)) {
    for (; next < hunk.from; ++next) bytes += old_bytes.at(next);
    for (std::size_t i = 0; i < hunk.added; ++i)
      bytes += line_bytes(lines[hunk.to + i], i < hunk.removed ? old_bytes.at(next + i) : "");
    next += hunk.removed;
  }
  for (; next < old_bytes.size(); ++next) bytes += old_bytes[next];
  return bytes;
}

std::size_t SourceFile::place_for(std::string_view key) const {
  // The old servers need vnums in order.
  const Outline* before = nullptr;
  for (const Outline& one : records_) {
    if (one.is_whole && (!has_vnum(type_) || parse_int(one.key) < parse_int(key))) before = &one;
  }
  std::size_t at = text_.size();
  if (before) {
    at = before->lines.end;
  } else if (!records_.empty()) {
    at = records_[0].lines.begin;
  } else if (const auto end = std::ranges::find(text_lines_, '$',
                                                [&](std::size_t start) { return text_[start]; });
             end != text_lines_.end()) {
    at = *end;
  }
  if (at > 0 && text_[at - 1] != '\n')
    throw Failure("the file's last line has no end, so nothing can follow it");
  return byte_at(at);
}

}  // namespace mudlark::editing
