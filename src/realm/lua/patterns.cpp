#include "realm/lua/patterns.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/lua/vm.hpp"

namespace mudlark::realm::lua {
namespace {

constexpr int max_pattern_depth = 200;
constexpr std::size_t max_captures = 32;

/// The character after a `%`.
bool is_in_class(char c, char name) {
  const auto answer = [name](bool is_in) { return is_in != is_upper(name); };
  const bool is_graphic = is_plain(c) && c != ' ';
  switch (to_lower(name)) {
    case 'a':
      return answer(is_letter(c));
    case 'c':
      return answer((c >= '\0' && c < ' ') || c == '\x7F');
    case 'd':
      return answer(is_digit(c));
    case 'g':
      return answer(is_graphic);
    case 'l':
      return answer(is_lower(c));
    case 'p':
      return answer(is_graphic && !is_letter(c) && !is_digit(c));
    case 's':
      return answer(is_space(c));
    case 'u':
      return answer(is_upper(c));
    case 'w':
      return answer(is_letter(c) || is_digit(c));
    case 'x':
      return answer(is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'));
    default:
      return c == name;
  }
}

class Matcher {
 public:
  Matcher(std::string_view text, const std::function<void()>& on_work)
      : text_(text), on_work_(on_work) {}

  /// Where a match of all of `pattern` that starts at `at` ends.
  std::optional<std::size_t> match(std::size_t at, std::string_view pattern, int depth = 0) {
    if (depth > max_pattern_depth) throw Mistake("this pattern is too complex");
    while (!pattern.empty()) {
      count_test();
      if (pattern[0] == '(' || pattern[0] == ')') return match_bracket(at, pattern, depth + 1);
      if (pattern == "$") return at == text_.size() ? std::optional(at) : std::nullopt;
      if (is_special(pattern)) {
        const auto end = take_special(at, pattern);
        if (!end) return std::nullopt;
        at = *end;
        continue;
      }
      const std::string_view item = take_item(pattern);
      if (pattern.substr(0, 1).find_first_of("*+-?") == 0)
        return match_repeats(at, item, pattern, depth + 1);
      if (!fits(at++, item)) return std::nullopt;
    }
    return at;
  }

  std::vector<Capture> captures;

 private:
  void count_test() {
    if (++tests_ % tests_in_a_piece_of_work == 0) on_work_();
  }

  /// One character, a class, or a set.
  std::string_view take_item(std::string_view& pattern) {
    std::size_t length = pattern[0] == '%' ? 2 : 1;
    if (pattern[0] == '[') {
      length = pattern.starts_with("[^") ? 2 : 1;
      // A `]` that comes first is a member.
      for (bool is_first = true; length < pattern.size() && (is_first || pattern[length] != ']');
           is_first = false) {
        count_test();
        length += pattern[length] == '%' ? 2U : 1U;
      }
      ++length;
    }
    if (length > pattern.size()) throw Mistake("this pattern ends in the middle of a `%` or a `[`");
    const std::string_view item = pattern.substr(0, length);
    pattern.remove_prefix(length);
    return item;
  }

  bool is_in_set(char c, std::string_view set) {
    const bool is_negated = set[1] == '^';
    const auto code = [](char byte) { return static_cast<unsigned char>(byte); };
    set = set.substr(is_negated ? 2 : 1, set.size() - (is_negated ? 3 : 2));
    for (std::size_t length = 0; !set.empty(); set.remove_prefix(length)) {
      count_test();
      const bool is_range = set[0] != '%' && set.size() > 2 && set[1] == '-';
      const bool is_class = set[0] == '%' && set.size() > 1;
      length = 1U + (is_class ? 1U : 0U) + (is_range ? 2U : 0U);
      const bool is_member = is_class ? is_in_class(c, set[1])
                                      : code(set[0]) <= code(c) && code(c) <= code(set[length - 1]);
      if (is_member) return !is_negated;
    }
    return is_negated;
  }

  bool fits(std::size_t at, std::string_view item) {
    count_test();
    if (at >= text_.size()) return false;
    if (item[0] == '[') return is_in_set(text_[at], item);
    if (item[0] == '%') return is_in_class(text_[at], item[1]);
    return item[0] == '.' || item[0] == text_[at];
  }

  /// `pattern` starts with the sign that follows `item`.
  std::optional<std::size_t> match_repeats(std::size_t at, std::string_view item,
                                           std::string_view pattern, int depth) {
    const char sign = pattern[0];
    pattern.remove_prefix(1);
    if (sign == '-') {
      for (;; ++at) {
        if (const auto end = match(at, pattern, depth)) return end;
        if (!fits(at, item)) return std::nullopt;
      }
    }
    std::size_t count = 0;
    while ((sign != '?' || count == 0) && fits(at + count, item)) ++count;
    for (std::size_t tried = count + 1; tried-- > (sign == '+' ? 1U : 0U);) {
      if (const auto end = match(at + tried, pattern, depth)) return end;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> match_bracket(std::size_t at, std::string_view pattern, int depth) {
    if (pattern[0] == '(') {
      if (captures.size() == max_captures) throw Mistake("this pattern has too many captures");
      const bool is_position = pattern.starts_with("()");
      captures.push_back({at, at, is_position, !is_position});
      const auto end = match(at, pattern.substr(is_position ? 2 : 1), depth);
      if (!end) captures.pop_back();
      return end;
    }
    const auto open = std::find_if(captures.rbegin(), captures.rend(),
                                   [](const Capture& one) { return one.is_open; });
    if (open == captures.rend()) throw Mistake("this pattern has a `)` with no `(`");
    const auto position = static_cast<std::size_t>(captures.rend() - open - 1);
    captures[position] = {captures[position].start, at};
    const auto end = match(at, pattern.substr(1), depth);
    captures[position].is_open = !end;
    return end;
  }

  static bool is_special(std::string_view pattern) {
    return pattern.size() > 1 && pattern[0] == '%' &&
           (pattern[1] == 'b' || pattern[1] == 'f' || is_digit(pattern[1]));
  }

  /// `%b()`, `%f[set]` or `%1`. Returns where it ends in the text.
  std::optional<std::size_t> take_special(std::size_t at, std::string_view& pattern) {
    const char kind = pattern[1];
    pattern.remove_prefix(2);
    if (kind == 'b') return take_balanced(at, pattern);
    if (kind == 'f') {
      if (!pattern.starts_with('[')) throw Mistake("a set must follow `%f`");
      const std::string_view set = take_item(pattern);
      const bool is_frontier = !is_in_set(at == 0 ? '\0' : text_[at - 1], set) &&
                               is_in_set(at < text_.size() ? text_[at] : '\0', set);
      return is_frontier ? std::optional(at) : std::nullopt;
    }
    const auto which = static_cast<std::size_t>(kind - '1');
    if (which >= captures.size() || captures[which].is_open)
      throw Mistake("this pattern has no such capture");
    const std::size_t length = captures[which].end - captures[which].start;
    for (std::size_t i = 0; i < length; ++i) {
      count_test();
      if (at + i >= text_.size() || text_[at + i] != text_[captures[which].start + i])
        return std::nullopt;
    }
    return at + length;
  }

  std::optional<std::size_t> take_balanced(std::size_t at, std::string_view& pattern) {
    if (pattern.size() < 2) throw Mistake("two characters must follow `%b`");
    const char open = pattern[0];
    const char close = pattern[1];
    pattern.remove_prefix(2);
    if (at >= text_.size() || text_[at] != open) return std::nullopt;
    for (int unclosed = 1; ++at < text_.size();) {
      count_test();
      if (text_[at] == close && --unclosed == 0) return at + 1;
      if (text_[at] == open && open != close) ++unclosed;
    }
    return std::nullopt;
  }

  std::string_view text_;
  const std::function<void()>& on_work_;
  int tests_ = 0;
};

}  // namespace

std::optional<Match> find_pattern(std::string_view text, std::string_view pattern, std::size_t from,
                                  const std::function<void()>& on_work,
                                  std::optional<std::size_t> forbidden_end) {
  const bool is_anchored = pattern.starts_with('^');
  if (is_anchored) pattern.remove_prefix(1);
  Matcher matcher(text, on_work);
  for (std::size_t start = from; start <= text.size() && (start == from || !is_anchored); ++start) {
    matcher.captures.clear();
    const auto end = matcher.match(start, pattern);
    if (!end || end == forbidden_end) continue;
    if (std::ranges::any_of(matcher.captures, &Capture::is_open))
      throw Mistake("this pattern has a `(` with no `)`");
    return Match{start, *end, std::move(matcher.captures)};
  }
  return std::nullopt;
}

}  // namespace mudlark::realm::lua
