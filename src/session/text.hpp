#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Styled text, and word wrapping.
namespace mudlark {

enum class Colour : std::uint8_t { normal, red, green, yellow, blue, magenta, cyan, white };

struct Style {
  Colour colour = Colour::normal;
  bool bold = false;
  std::uint32_t shade = 0;  ///< 0xRRGGBB, in place of `colour` where a terminal has more than 16.

  bool operator==(const Style&) const = default;
};

/// The house style, so that every game means the same by a colour.
namespace style {
inline constexpr Style plain{};
inline constexpr Style heading{Colour::normal, true};
inline constexpr Style place{Colour::cyan, true};
inline constexpr Style exits{Colour::cyan};
inline constexpr Style thing{Colour::green};
inline constexpr Style person{Colour::yellow};
inline constexpr Style speech{Colour::white, true};
inline constexpr Style whisper{Colour::magenta, true};
inline constexpr Style channel{Colour::magenta};
inline constexpr Style strike{Colour::yellow};
inline constexpr Style harm{Colour::red, true};
inline constexpr Style good{Colour::green, true};
inline constexpr Style notice{Colour::yellow, true};
}  // namespace style

/// What a tap on some text offers to type, the likeliest first.
using Offers = std::vector<std::string>;

/// Styled text. Styles are kept beside the characters, never among them, so no string can style
/// itself, or make itself a link. Lines end in LF.
class Text {
 public:
  struct Link {
    std::size_t begin;
    std::size_t end;
    Offers offers;
  };

  Text() = default;
  Text(Style style, std::string_view text) { add(style, text); }

  Text& add(Style style, std::string_view text);
  Text& add(std::string_view text) { return add(style::plain, text); }
  Text& add(const Text& other);
  /// Adds the bytes of `other` from `begin` up to `end`, with their styles and links.
  Text& add(const Text& other, std::size_t begin, std::size_t end);
  /// Adds text, and a line break unless it ends in one.
  Text& line(Style style, std::string_view text);
  Text& line(std::string_view text = {}) { return line(style::plain, text); }

  /// Adds paragraphs that were wrapped for 80 columns, and that a narrower window may fill afresh.
  Text& prose(std::string_view text);
  /// Adds what is meant for the eye, such as a table, with the words that a screen reader gets.
  Text& add_picture(const Text& picture, std::string words);
  Text& add_picture(const Text& picture, const Text& words);
  /// Adds words that can be tapped, unless there is nothing to offer.
  Text& add_link(Style style, std::string_view words, Offers offers);
  /// Lets these bytes be tapped, unless some of them already can be.
  Text& link(std::size_t begin, std::size_t end, Offers offers);

  /// With each picture replaced by its words, and each paragraph on one line.
  Text spoken() const;

  /// Makes room for a page of so many bytes.
  void reserve(std::size_t bytes);

  const std::string& str() const { return characters_; }
  bool empty() const { return characters_.empty(); }
  /// In order, and apart.
  const std::vector<Link>& links() const { return links_; }

  /// Calls `visit(Style, std::string_view)` for each stretch of one style.
  template <class Visit>
  void each_run(Visit visit) const {
    each_run(0, characters_.size(), visit);
  }
  /// The same for the bytes from `begin` up to `end`.
  template <class Visit>
  void each_run(std::size_t begin, std::size_t end, Visit visit) const {
    const std::string_view all = characters_;
    for (auto span = std::ranges::upper_bound(spans_, begin, {}, &Span::end);
         begin < end && span != spans_.end() && span->begin < end; ++span) {
      const std::size_t from = std::max(span->begin, begin);
      if (from > begin) visit(style::plain, all.substr(begin, from - begin));
      begin = std::min(span->end, end);
      visit(span->style, all.substr(from, begin - from));
    }
    if (begin < end) visit(style::plain, all.substr(begin, end - begin));
  }

 private:
  friend Text wrapped(const Text& text, int columns);

  /// With no line broken only to fit.
  Text filled() const;

  struct Span {
    std::size_t begin;
    std::size_t end;
    Style style;
  };

  struct Picture {
    std::size_t begin;
    std::size_t end;
    std::string words;
    std::vector<Link> links = {};  ///< Of the words.
  };

  std::string characters_;
  std::vector<Picture> pictures_;
  std::vector<Link> links_;
  std::vector<std::size_t> soft_breaks_;

  std::vector<Span> spans_;  ///< In order. What lies between them is plain.
};

/// A greeting or a message of the day. Lines that are mostly not letters are taken for ASCII art,
/// which screen readers skip.
Text banner_text(std::string_view notice);

/// Without their line breaks.
std::vector<Text> lines_of(const Text& text);

/// Breaks lines at spaces to fit `columns`; 0 means any width.
Text wrapped(const Text& text, int columns);

}  // namespace mudlark
