#include "formats/lunatix/date.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::lunatix {

std::optional<Date> read_date(std::string_view text) {
  if (text.size() != 8 || is_digit(text[2]) || is_digit(text[5])) return std::nullopt;
  const auto part = [&](std::size_t at) { return parse_int(trim(text.substr(at, 2))); };
  const auto month = part(0);
  const auto day = part(3);
  const auto year = part(6);
  if (!month || !day || !year) return std::nullopt;
  const auto date = std::chrono::year(*year + (*year >= 80 ? 1900 : 2000)) / *month / *day;
  return date.ok() ? std::optional<Date>(date) : std::nullopt;
}

std::string write_date(Date date) {
  const std::chrono::year_month_day parts(date);
  return fmt::format("{:02}/{:02}/{:02}", static_cast<unsigned>(parts.month()),
                     static_cast<unsigned>(parts.day()), static_cast<int>(parts.year()) % 100);
}

}  // namespace mudlark::lunatix
