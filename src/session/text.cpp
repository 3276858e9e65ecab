#include "session/text.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

constexpr std::size_t shortest_full_line = 60;
constexpr int hanging_indent = 6;
/// The width to which worlds' descriptions and our tables are written.
constexpr int authored_columns = 80;

int widest_line(std::string_view lines) {
  int widest = 0;
  while (!lines.empty()) widest = std::max(widest, display_width(take_line(lines)));
  return widest;
}

bool is_in_columns(std::string_view line) { return line.find("   ", 4) != std::string_view::npos; }

/// How many bytes of `line` to show before a break.
std::size_t fitting(std::string_view line, int columns) {
  std::size_t last_space = 0;
  int width = 0;
  for (std::size_t at = 0; at < line.size();) {
    if (line[at] == ' ' && at > 0 && line[at - 1] != ' ') last_space = at;
    const Glyph glyph = first_glyph(line.substr(at));
    width += glyph.columns;
    if (width > columns && at > 0) return last_space > 0 ? last_space : at;
    at += glyph.bytes;
  }
  return line.size();
}

}  // namespace

void Text::reserve(std::size_t bytes) {
  characters_.reserve(bytes);
  spans_.reserve(bytes / shortest_full_line);
  soft_breaks_.reserve(bytes / shortest_full_line);
}

Text& Text::add(Style style, std::string_view text) {
  const std::size_t begin = characters_.size();
  characters_ += text;
  if (style == style::plain || text.empty()) return *this;
  if (!spans_.empty() && spans_.back().end == begin && spans_.back().style == style) {
    spans_.back().end = characters_.size();
  } else {
    spans_.push_back({begin, characters_.size(), style});
  }
  return *this;
}

Text& Text::add(const Text& other, std::size_t begin, std::size_t end) {
  for (auto link = std::ranges::upper_bound(other.links_, begin, {}, &Link::end);
       begin < end && link != other.links_.end() && link->begin < end; ++link) {
    links_.push_back({characters_.size() + std::max(link->begin, begin) - begin,
                      characters_.size() + std::min(link->end, end) - begin, link->offers});
  }
  other.each_run(begin, end, [this](Style style, std::string_view run) { add(style, run); });
  return *this;
}

Text& Text::add(const Text& other) {
  const std::size_t offset = characters_.size();
  for (const Picture& picture : other.pictures_)
    pictures_.push_back(
        {offset + picture.begin, offset + picture.end, picture.words, picture.links});
  for (const std::size_t at : other.soft_breaks_) soft_breaks_.push_back(offset + at);
  return add(other, 0, other.str().size());
}

Text& Text::prose(std::string_view text) {
  while (!text.empty()) {
    const std::string_view one = trim_end(take_line(text));
    line(one);
    // A line that is full, followed by one that is not indented, was broken only to fit.
    if (one.size() >= shortest_full_line && !text.empty() && !is_space(text[0]))
      soft_breaks_.push_back(characters_.size() - 1);
  }
  return *this;
}

Text& Text::add_picture(const Text& picture, std::string words) {
  pictures_.push_back(
      {characters_.size(), characters_.size() + picture.str().size(), std::move(words)});
  return add(picture, 0, picture.str().size());
}

Text& Text::add_picture(const Text& picture, const Text& words) {
  add_picture(picture, words.str());
  pictures_.back().links = words.links_;
  return *this;
}

Text& Text::add_link(Style style, std::string_view words, Offers offers) {
  add(style, words);
  return link(characters_.size() - words.size(), characters_.size(), std::move(offers));
}

Text& Text::link(std::size_t begin, std::size_t end, Offers offers) {
  const auto next = std::ranges::upper_bound(links_, begin, {}, &Link::end);
  if (begin < end && !offers.empty() && (next == links_.end() || next->begin >= end))
    links_.insert(next, {begin, end, std::move(offers)});
  return *this;
}

Text Text::filled() const {
  Text result = *this;
  for (const std::size_t at : std::exchange(result.soft_breaks_, {})) {
    const std::string_view before = std::string_view(characters_).substr(0, at);
    if (!is_in_columns(before.substr(before.rfind('\n') + 1))) result.characters_[at] = ' ';
  }
  return result;
}

Text Text::spoken() const {
  if (!soft_breaks_.empty()) return filled().spoken();

  Text result;
  std::size_t copied = 0;
  for (const Picture& picture : pictures_) {
    const std::size_t at = result.add(*this, copied, picture.begin).str().size();
    result.add(picture.words);
    for (const Link& link : picture.links) result.link(at + link.begin, at + link.end, link.offers);

    copied = picture.end;
  }
  return std::move(result.add(*this, copied, characters_.size()));
}

Text banner_text(std::string_view notice) {
  Text text;
  std::string words;
  for (notice = trim_end(notice); !notice.empty();) {
    const std::string_view line = take_line(notice);
    int balance = 0;
    for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(first_glyph(rest).bytes)) {
      if (!is_space(rest[0])) balance += first_glyph(rest).in_words ? 1 : -1;
    }
    if (balance < 0) {
      text.prose(std::exchange(words, {})).add_picture(Text().line(line), "");
    } else {
      words.append(line).append("\n");
    }
  }
  return std::move(text.prose(words));
}

Text& Text::line(Style style, std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (const std::size_t size = characters_.size() + text.size() + 1; size > characters_.capacity())
    characters_.reserve(std::max(size, 2 * characters_.capacity()));
  add(style, text);
  characters_ += '\n';
  return *this;
}

Text wrapped(const Text& text, int columns) {
  if (columns <= 0) return text;
  if (columns < authored_columns && !text.soft_breaks_.empty())
    return wrapped(text.filled(), columns);
  if (columns < authored_columns && !text.pictures_.empty()) {
    // A table that is broken across lines cannot be read, but its words can.
    Text told = text;
    std::erase_if(told.pictures_, [&](const Text::Picture& picture) {
      const std::string_view all = text.str();
      return picture.words.empty() ||
             widest_line(all.substr(picture.begin, picture.end - picture.begin)) <= columns;
    });
    if (!told.pictures_.empty()) return wrapped(told.spoken(), columns);
  }
  Text result;
  std::size_t copied = 0;
  for (std::string_view rest = text.str(); !rest.empty();) {
    std::string_view line = take_line(rest);
    // What spills from an indented row of columns hangs under it, so as not to read as a new row.
    const bool is_row =
        line.starts_with("  ") && is_in_columns(line) && columns > 4 * hanging_indent;
    for (int room = columns; std::ssize(line) > room;
         room = is_row ? columns - hanging_indent : columns) {
      const std::size_t shown = fitting(line, room);
      if (shown == line.size()) break;
      const auto start = static_cast<std::size_t>(line.data() - text.str().data());
      const std::size_t next = std::min(line.find_first_not_of(' ', shown), line.size());
      result.add(text, copied, start + shown);
      if (next < line.size()) result.line().add(std::string(is_row ? hanging_indent : 0, ' '));
      copied = start + next;
      line.remove_prefix(next);
    }
  }
  result.add(text, copied, text.str().size());
  return result;
}

std::vector<Text> lines_of(const Text& text) {
  std::vector<Text> lines;
  for (std::string_view rest = text.str(); !rest.empty();) {
    const std::size_t begin = text.str().size() - rest.size();
    lines.emplace_back().add(text, begin, begin + take_line(rest).size());
  }
  return lines;
}

}  // namespace mudlark
