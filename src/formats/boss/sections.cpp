#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/boss/readers.hpp"

namespace mudlark::boss {
namespace {

std::optional<std::string> heading_of(std::string_view line) {
  if (!line.starts_with('[') || !line.ends_with(']')) return std::nullopt;
  return lowered(trim(line.substr(1, line.size() - 2)));
}

}  // namespace

Words read_words(const Source& source) {
  Words words;
  std::optional<std::string> section;
  for (const Line& line : source.lines) {
    if (line.text.starts_with('#')) continue;
    if (const auto heading = heading_of(line.text)) {
      section = heading;
    } else if (section) {
      words[*section].push_back(printable(line.text));
    } else {
      source.report({code::stray_line, line, "this comes before the first [section]"});
    }
  }
  return words;
}

Films read_films(const std::string& path, std::string_view text, Diagnostics& diagnostics) {
  Films films;
  std::optional<std::string> title;
  Frame* frame = nullptr;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trim_end(take_line(text));
    if (const auto heading = heading_of(line)) {
      title = heading;
      frame = nullptr;
    } else if (title && line.starts_with("--")) {
      frame = &films[*title].emplace_back(Frame{printable(trim(line.substr(2)))});
    } else if (frame) {
      frame->rows.push_back(printable(line));
    } else if (!line.empty() && !line.starts_with('#')) {
      diagnostics.report(code::stray_line, {path, number},
                         "this comes before a [film] and its first -- caption");
    }
  }
  for (auto& [name, frames] : films) {
    for (Frame& one : frames) {
      while (!one.rows.empty() && one.rows.back().empty()) one.rows.pop_back();
    }
  }
  return films;
}

}  // namespace mudlark::boss
