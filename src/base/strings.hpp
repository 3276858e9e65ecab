#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Splits, compares, parses and formats strings.
//
// Letter case here is ASCII's, whatever the locale: keywords and commands are ASCII.
namespace mudlark {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
/// Printable ASCII, as nearly all text is.
constexpr bool is_plain(char c) { return c >= ' ' && c <= '~'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

std::string lowered(std::string_view text);
std::string capitalised(std::string_view text);
/// "aDA" as "Ada".
std::string proper_name(std::string_view name);
bool iequals(std::string_view a, std::string_view b);
/// Orders text in any case.
struct CaseBlindLess {
  using is_transparent = void;
  bool operator()(std::string_view a, std::string_view b) const;
};
/// Whether `typed` is the start of `word`, in any case. False if `typed` is empty.
bool abbreviates(std::string_view typed, std::string_view word);

/// Whether `part` is anywhere in `text`, in any case.
bool icontains(std::string_view text, std::string_view part);
/// Whether `phrase` is in `text`, in any case, and not as part of a longer word.
bool has_phrase(std::string_view text, std::string_view phrase);

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
/// Removes the first word from `text` and returns it.
std::string_view take_word(std::string_view& text);
/// Removes the first line from `text` and returns it, without its LF.
std::string_view take_line(std::string_view& text);
std::vector<std::string_view> split_words(std::string_view text);

/// The whole of `text` as a decimal number, with an optional sign.
std::optional<int> parse_int(std::string_view text);
std::optional<std::int64_t> parse_long(std::string_view text);
/// The same, but there may be commas in it, as in "1,250".
std::optional<std::int64_t> parse_with_commas(std::string_view text);

/// "1 coin", "1,250 coins".
std::string counted(std::int64_t amount, std::string_view noun);
/// "64 MiB" for a whole number of them, or else "1,250 bytes".
std::string format_bytes(std::int64_t size);
/// "1,250".
std::string with_commas(std::int64_t amount);

template <class List>
std::string join(const List& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text.append(before).append(item);
    before = separator;
  }
  return text;
}

/// The position of `name` among `names`, in any case.
std::optional<std::size_t> position_of(std::string_view name,
                                       std::span<const std::string_view> names);
/// The same; or, if there is no such name, of the first that `typed` abbreviates.
std::optional<std::size_t> find_abbreviation(std::string_view typed,
                                             std::span<const std::string_view> names);
/// The candidate that `typed` is most likely a typo for; the earliest wins a tie.
std::optional<std::string_view> closest_match(std::string_view typed,
                                              std::span<const std::string_view> candidates);
/// "; did you mean `name`?", to end a message about a word in a file. Empty if none is close.
std::string did_you_mean(std::string_view typed, std::span<const std::string_view> candidates);

}  // namespace mudlark
