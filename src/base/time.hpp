#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Types for times and durations, and their text forms.
namespace mudlark {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
/// Time since the Unix epoch. Rules are told the time, and never read a clock.
using Instant = std::chrono::sys_time<Duration>;

constexpr std::int64_t to_millis(Instant instant) { return instant.time_since_epoch().count(); }
constexpr Instant from_millis(std::int64_t millis) { return Instant(Duration(millis)); }

/// Reads "250ms", "90s", "5m", "2h" or "7d".
std::optional<Duration> parse_duration(std::string_view text);
/// "3 days 4 hours", or "12 seconds": the two largest units.
std::string describe(Duration duration);
/// "2026-03-01 14:05 UTC".
std::string describe(Instant instant);
/// "2026-03-01".
std::string date_of(Instant instant);
/// Days since 1970, by UTC.
int day_of(Instant instant);

}  // namespace mudlark
