#include "base/strings.hpp"

#include <algorithm>
#include <charconv>

namespace mudlark {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
  Number value{};
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || stop != text.end()) return std::nullopt;
  return value;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  // Control characters take no room on a screen, so the first letter may come after some.
  const auto first = std::ranges::find_if(result, [](unsigned char c) { return c >= ' '; });
  if (first != result.end()) *first = to_upper(*first);
  return result;
}

std::string proper_name(std::string_view name) { return capitalised(lowered(name)); }

bool CaseBlindLess::operator()(std::string_view a, std::string_view b) const {
  return std::ranges::lexicographical_compare(a, b, {}, to_lower, to_lower);
}

bool iequals(std::string_view a, std::string_view b) {
  return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) {
           return to_lower(x) == to_lower(y);
         });
}

bool abbreviates(std::string_view typed, std::string_view word) {
  return !typed.empty() && iequals(typed, word.substr(0, typed.size()));
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && is_space(text[start])) ++start;
  std::size_t end = start;
  while (end < text.size() && !is_space(text[end])) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::optional<int> parse_int(std::string_view text) { return parse<int>(text); }

std::optional<std::int64_t> parse_long(std::string_view text) { return parse<std::int64_t>(text); }

std::optional<std::int64_t> parse_with_commas(std::string_view text) {
  std::string digits(text);
  std::erase(digits, ',');
  return parse_long(digits);
}

std::string format_bytes(std::int64_t size) {
  constexpr std::int64_t mebibyte = 1 << 20;
  return size % mebibyte == 0 ? with_commas(size / mebibyte) + " MiB" : counted(size, "byte");
}

std::string with_commas(std::int64_t amount) {
  std::string text = std::to_string(amount);
  const std::size_t sign = amount < 0 ? 1 : 0;
  for (std::size_t at = text.size(); at > sign + 3;) text.insert(at -= 3, 1, ',');
  return text;
}

std::string counted(std::int64_t amount, std::string_view noun) {
  return with_commas(amount).append(" ").append(noun).append(amount == 1 ? "" : "s");
}

std::optional<std::size_t> position_of(std::string_view name,
                                       std::span<const std::string_view> names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (iequals(name, names[i])) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_abbreviation(std::string_view typed,
                                             std::span<const std::string_view> names) {
  if (const auto exact = position_of(typed, names); exact && !typed.empty()) return exact;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (abbreviates(typed, names[i])) return i;
  }
  return std::nullopt;
}

std::optional<std::string_view> closest_match(std::string_view typed,
                                              std::span<const std::string_view> candidates) {
  const std::string wanted = lowered(typed);
  // A short word may have one mistake, and a longer one two.
  constexpr std::size_t short_word = 4;
  std::size_t to_beat = wanted.size() <= short_word ? 2 : 3;
  std::optional<std::string_view> best;
  for (const std::string_view candidate : candidates) {
    const auto [shorter, longer] = std::minmax({wanted.size(), candidate.size()});
    if (longer - shorter >= to_beat) continue;
    if (const std::size_t distance = edit_distance(wanted, lowered(candidate));
        distance < to_beat && distance < shorter) {
      to_beat = distance;
      best = candidate;
    }
  }
  return best;
}

bool has_phrase(std::string_view text, std::string_view phrase) {
  const auto in_word = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  if (phrase.empty()) return false;
  for (std::size_t at = 0; at + phrase.size() <= text.size(); ++at) {
    if (iequals(text.substr(at, phrase.size()), phrase) && !in_word(at - 1) &&
        !in_word(at + phrase.size()))
      return true;
  }
  return false;
}

bool icontains(std::string_view text, std::string_view part) {
  return lowered(text).find(lowered(part)) != std::string::npos;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> candidates) {
  const auto meant = closest_match(typed, candidates);
  return meant ? fmt::format("; did you mean `{}`?", *meant) : "";
}

}  // namespace mudlark
