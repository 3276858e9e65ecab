#include "realm/actions/narrow.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/model/colour.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

/// 0 if lines are never broken.
int window_columns(const Character& reader) {
  return reader.session() ? reader.session()->client().wrap_at() : 0;
}

}  // namespace

bool fits_window(const Character& reader, const Text& text) {
  const int columns = window_columns(reader);
  for (std::string_view rest = text.str(); columns > 0 && !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (std::ssize(line) > columns && display_width(without_colour(line)) > columns) return false;
  }
  return true;
}

Text figures_for(const Character& reader, std::string_view lines) {
  constexpr std::string_view gap = "   ";
  const int columns = window_columns(reader);
  Text text;
  while (!lines.empty()) {
    std::string_view line = take_line(lines);
    while (columns > 0 && display_width(line) > columns) {
      const std::size_t at = line.rfind(gap, static_cast<std::size_t>(columns));
      if (at == std::string_view::npos) break;
      text.line(line.substr(0, at));
      line.remove_prefix(at + gap.size());
    }
    text.line(line);
  }
  return text;
}

Text indented_for(const Character& reader, std::string_view words) {
  const Text broken = wrapped(Text().line(words), std::max(window_columns(reader) - 2, 0));
  Text text;
  for (std::string_view rest = broken.str(); !rest.empty();) text.add("  ").line(take_line(rest));
  return text;
}

}  // namespace mudlark::realm
