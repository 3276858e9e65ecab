#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

// The files in which a BBS tells a door who is calling.
namespace mudlark::drop {

enum class Format : std::uint8_t { door32, door_sys, dorinfo, callinfo, chain };
inline constexpr std::array<std::string_view, 5> file_names{
    "DOOR32.SYS", "DOOR.SYS", "DORINFO1.DEF", "CALLINFO.BBS", "CHAIN.TXT"};

/// What sent the caller: a BBS, Mudlark's server, or nothing.
enum class HostType : std::uint8_t { bbs, server, local };
inline constexpr std::array<std::string_view, 3> host_names{"bbs", "server", "local"};

/// What a door needs to know. Passwords and the like are never read.
struct Caller {
  std::string name;   ///< On some hosts a real name, which anyone may take.
  std::string alias;  ///< The name, where there is no other.
  std::optional<Duration> time_left;
  bool ansi = true;
  std::optional<int> node;
  std::optional<int> socket;  ///< A descriptor that the door is said to have inherited.
  std::optional<int> number;  ///< Of the caller's account. DORINFO has none.
  HostType host = HostType::bbs;
};

/// By the last part of a path, in any case, and with any node in DORINFOx.DEF.
std::optional<Format> format_of(std::string_view path);
/// Whether all the lines that `read` needs are there.
bool is_whole(Format format, const std::vector<std::string>& lines);
/// Throws Failure, as it does for a file that could be any of several callers'.
Caller read(Format format, const std::vector<std::string>& lines);
/// So many of `unit`; or nothing, if the text does not say.
std::optional<Duration> read_time(std::string_view text, Duration unit);

/// The first three formats can be written.
constexpr std::size_t written_formats = 3;
/// `serial_port` is 0 unless the door is to use one.
std::string write(Format format, const Caller& caller, int serial_port = 0);

}  // namespace mudlark::drop
