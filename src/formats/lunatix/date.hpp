#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Dates, as Lunatix's files hold them.
namespace mudlark::lunatix {

using Date = std::chrono::sys_days;

/// MM/DD/YY, where years 80 to 99 are of the 1900s.
std::optional<Date> read_date(std::string_view text);
std::string write_date(Date date);

}  // namespace mudlark::lunatix
