#pragma once

#include <array>
#include <string>
#include <string_view>

// Reads and writes LUNATIX.CFG.
namespace mudlark::lunatix {

constexpr std::size_t setting_bytes = 80;

/// LUNATIX.CFG. The paths are as it gives them, and may be DOS's.
struct Settings {
  std::array<std::string, 2> keys;
  std::string clinic = "St Bother's";
  std::string news = "TODAY.NWS";
  std::string old_news = "YESTER.NWS";
  int closet_fights = 20;
  int player_fights = 3;
  std::string master = "./";

  bool operator==(const Settings&) const = default;
};

/// Eight records; or, as later versions have it, six without the keys, or plain lines.
/// Throws Failure.
Settings read_settings(std::string_view file);
/// Eight records. Throws Failure if a setting does not fit in one.
std::string write_settings(const Settings& settings);

}  // namespace mudlark::lunatix
