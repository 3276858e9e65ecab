#include "base/time.hpp"

#include <array>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark {
namespace {

struct Unit {
  std::string_view symbol;
  std::string_view name;
  Duration length;
};

constexpr std::array units{Unit{.symbol = "d", .name = "day", .length = 24h},
                           Unit{.symbol = "h", .name = "hour", .length = 1h},
                           Unit{.symbol = "m", .name = "minute", .length = 1min},
                           Unit{.symbol = "s", .name = "second", .length = 1s},
                           Unit{.symbol = "ms", .name = "millisecond", .length = 1ms}};

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  const auto digits = text.find_first_not_of("0123456789");
  const auto amount = parse_int(text.substr(0, digits));
  if (!amount || digits == std::string_view::npos) return std::nullopt;
  for (const Unit& unit : units) {
    if (iequals(trim(text.substr(digits)), unit.symbol)) return *amount * unit.length;
  }
  return std::nullopt;
}

std::string describe(Duration duration) {
  for (std::size_t i = 0; units[i].length > 1s; ++i) {
    if (duration < units[i].length) continue;
    std::string text = counted(duration / units[i].length, units[i].name);
    const auto rest = duration % units[i].length / units[i + 1].length;
    if (rest > 0) text += " " + counted(rest, units[i + 1].name);
    return text;
  }
  return counted(duration / 1s, "second");
}

std::string describe(Instant instant) {
  const Duration time = instant - std::chrono::floor<std::chrono::days>(instant);
  return fmt::format("{} {:02}:{:02} UTC", date_of(instant), time / 1h, time % 1h / 1min);
}

std::string date_of(Instant instant) {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(instant));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

int day_of(Instant instant) {
  return static_cast<int>(
      std::chrono::floor<std::chrono::days>(instant).time_since_epoch().count());
}

}  // namespace mudlark
