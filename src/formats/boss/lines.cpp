#include "formats/boss/lines.hpp"

#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::boss {
namespace {

constexpr int max_dice = 1000;

std::optional<std::uint32_t> parse_flags(std::string_view text) {
  if (abbreviates("%X'", text) && text.size() > 4 && text.ends_with('\'')) {
    const std::string_view digits = text.substr(3, text.size() - 4);
    std::uint32_t bits = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), bits, 16);
    return error == std::errc() && end == digits.end() ? std::optional(bits) : std::nullopt;
  }
  // As a signed number, a cursed thing's flags are negative.
  const auto number = parse_long(text);
  if (!number || (!std::in_range<std::int32_t>(*number) && !std::in_range<std::uint32_t>(*number)))
    return std::nullopt;
  return static_cast<std::uint32_t>(*number);
}

}  // namespace

Source::Source(std::string its_path, std::string_view text, Diagnostics& findings)
    : path(std::move(its_path)), diagnostics(findings) {
  for (int number = 1; !text.empty(); ++number) {
    if (const std::string_view line = trim(take_line(text)); !line.empty())
      lines.push_back({line, number});
  }
}

void Source::take_count() {
  if (lines.empty() || !parse_int(lines.front().text)) return;
  count = lines.front();
  lines.erase(lines.begin());
}

void Source::check_count(int found) const {
  if (count && parse_int(count->text) != found)
    report({code::wrong_count, *count,
            fmt::format("the count is {}, but there are {} records", count->text, found)});
}

bool is_flags(std::string_view text) { return parse_flags(text).has_value(); }

std::uint32_t read_flags(const Line& line) {
  if (const auto bits = parse_flags(line.text)) return *bits;
  throw ParseError(code::bad_flags, line, fmt::format("'{}' is not 32 bits of flags", line.text));
}

void read_numbers(const Line& line, std::initializer_list<NumberField> fields,
                  std::size_t optional) {
  const std::vector<std::string_view> words = split_words(line.text);
  if (words.size() > fields.size() || words.size() + optional < fields.size()) {
    std::vector<std::string_view> names;
    for (const NumberField& field : fields) names.push_back(field.name);
    names.resize(fields.size() - optional);
    throw ParseError(code::bad_numbers, line,
                     fmt::format("expected '{}', but found '{}'", join(names, " "), line.text));
  }
  const NumberField* field = fields.begin();
  for (const std::string_view word : words) {
    const auto number = parse_int(word);
    if (!number || *number < field->min || *number > field->max)
      throw ParseError(code::bad_numbers, line,
                       fmt::format("{} is '{}', but must be from {} to {}", field->name, word,
                                   field->min, field->max));
    (field++)->into = *number;
  }
}

Roll read_dice(const Line& line) {
  if (const std::size_t d = line.text.find_first_of("dD"); d != std::string_view::npos) {
    const int count = parse_int(line.text.substr(0, d)).value_or(-1);
    const int sides = parse_int(line.text.substr(d + 1)).value_or(-1);
    if (count >= 0 && count <= max_dice && sides >= std::min(count, 1) && sides <= max_dice)
      return {count, sides};
  }
  throw ParseError(code::bad_dice, line,
                   fmt::format("'{}' is not a roll of up to {} dice, of 1 to {} sides", line.text,
                               max_dice, max_dice));
}

char read_glyph(const Line& line) {
  if (line.text.size() == 1 && line.text[0] > ' ' && line.text[0] <= '~') return line.text[0];
  throw ParseError(code::bad_glyph, line, fmt::format("'{}' is not a glyph", line.text));
}

}  // namespace mudlark::boss
