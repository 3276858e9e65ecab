#include "formats/drop_file.hpp"

#include <map>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"

namespace mudlark::drop {
namespace {

constexpr const char* board = "Mudlark";
constexpr const char* baud = "38400";
constexpr const char* security_level = "10";

/// A drop file's lines, by the numbers that its documents give them.
class Lines {
 public:
  explicit Lines(const std::vector<std::string>& lines) : lines_(lines) {}

  std::string operator[](std::size_t number) const {
    return number <= lines_.size() ? basic::unpadded(lines_[number - 1]) : "";
  }
  std::optional<int> positive(std::size_t number) const {
    const std::optional<int> value = basic::val((*this)[number]);
    return value > 0 ? value : std::nullopt;
  }

 private:
  const std::vector<std::string>& lines_;
};

Caller read_door32(const Lines& line) {
  const bool counts_seconds = abbreviates("WWIV", line[4]);
  return {.name = line[6],
          .alias = line[7],
          .time_left = read_time(line[9], counts_seconds ? 1s : 60s),
          .ansi = line[10] != "0",
          .node = line.positive(11),
          .socket = line[1] == "2" ? line.positive(2) : std::nullopt,
          .number = line.positive(5),
          // ENiGMA puts the board's own name on line 4, but never with this rate.
          .host = line[3] == baud && line[4] == board ? HostType::server : HostType::bbs};
}

// The seconds on line 18 stop at 32767, so the minutes are better.
Caller read_door_sys(const Lines& line) {
  // Line 39 says that a caller without graphics has ANSI. But WWIV, which puts no colon after its
  // port, has Y there for those who have no ANSI.
  const bool has_only_ansi = iequals(line[39], "Y") && line[1].ends_with(':');
  return {.name = line[10],
          .alias = line[36],
          .time_left = read_time(line[19], 1min),
          .ansi = !(iequals(line[20], "NG") || iequals(line[20], "7E")) || has_only_ansi,
          .node = line.positive(4),
          .number = line.positive(26)};
}

Caller read_dorinfo(const Lines& line) {
  // ENiGMA writes a name's first word twice, for the sysop too. Of late it has 2 for graphics.
  const auto doubled = [&](std::size_t at) {
    return !line[at].empty() && line[at] == line[at + 1];
  };
  if (doubled(7) && (doubled(2) || line[10] == "2")) {
    throw Failure(
        "it has only the first word of the caller's name, which others may share; have the BBS "
        "write DOOR32.SYS instead");
  }
  return {.name = basic::unpadded(line[7] + " " + line[8]),
          .time_left = read_time(line[12], 1min),
          .ansi = line[10] != "0"};
}

Caller read_callinfo(const Lines& line) {
  return {.name = line[1],
          .time_left = read_time(line[5], 1min),
          .ansi = !iequals(line[6], "MONO"),
          .node = line.positive(35),
          .number = line.positive(8)};
}

// Lunatix knows a caller by line 2, and not by the real name under it.
Caller read_chain(const Lines& line) {
  return {.name = line[2],
          .time_left = read_time(line[16], 1s),
          .ansi = line[14] != "0",
          .number = line.positive(1)};
}

struct Reader {
  Caller (*read)(const Lines&);
  std::size_t min_lines;
};

constexpr std::array<Reader, file_names.size()> readers{{{.read = read_door32, .min_lines = 10},
                                                         {.read = read_door_sys, .min_lines = 20},
                                                         {.read = read_dorinfo, .min_lines = 12},
                                                         {.read = read_callinfo, .min_lines = 6},
                                                         {.read = read_chain, .min_lines = 16}}};

std::string count_of(Duration unit, const Caller& caller) {
  return std::to_string((caller.time_left.value_or(1h) + unit - 1ms) / unit);
}

std::vector<std::string> write_door32(const Caller& caller, int) {
  return {caller.socket ? "2" : "0",
          std::to_string(caller.socket.value_or(-1)),
          baud,
          board,
          std::to_string(caller.number.value_or(1)),
          caller.name,
          caller.alias,
          security_level,
          count_of(1min, caller),
          caller.ansi ? "1" : "0",
          std::to_string(caller.node.value_or(1))};
}

std::vector<std::string> write_door_sys(const Caller& caller, int port) {
  std::vector<std::string> lines(52, "0");
  const auto put = [&](std::initializer_list<std::size_t> numbers, const std::string& text) {
    for (const std::size_t number : numbers) lines[number - 1] = text;
  };
  put({1}, fmt::format("COM{}:", port));
  put({2, 5}, baud);
  put({3}, "8");
  put({4}, std::to_string(caller.node.value_or(1)));
  put({6, 38, 40}, "Y");
  put({7, 8, 9, 22, 39}, "N");
  put({10}, caller.name);
  put({11}, board);
  put({12, 13, 14, 23, 24, 33, 34, 50}, "");
  put({15}, security_level);
  put({16}, "1");
  put({17, 32, 43}, "01/01/80");
  put({18}, caller.time_left > 32767s ? "32767" : count_of(1s, caller));
  put({19}, count_of(1min, caller));
  put({20}, caller.ansi ? "GR" : "NG");
  put({21}, "24");
  put({25}, "12/31/79");
  put({26}, std::to_string(caller.number.value_or(1)));
  put({27}, "Z");
  put({35}, "Sysop");
  put({36}, caller.alias);
  put({37, 44, 45}, "00:00");
  put({41}, "7");
  return lines;
}

std::vector<std::string> write_dorinfo(const Caller& caller, int port) {
  std::string_view surname = caller.name;
  const std::string first(take_word(surname));
  return {board,
          "Sysop",
          "",
          fmt::format("COM{}", port),
          fmt::format("{} BAUD,N,8,1", baud),
          "0",
          first,
          std::string(trim(surname)),
          board,
          caller.ansi ? "1" : "0",
          security_level,
          count_of(1min, caller),
          "0"};
}

constexpr std::array<std::vector<std::string> (*)(const Caller&, int), written_formats> writers{
    write_door32, write_door_sys, write_dorinfo};

}  // namespace

std::optional<Format> format_of(std::string_view path) {
  const std::string name = lowered(path.substr(path.find_last_of("/\\:") + 1));
  if (name.starts_with("dorinfo") && name.ends_with(".def")) return Format::dorinfo;
  const auto position = position_of(name, file_names);
  return position ? std::optional(static_cast<Format>(*position)) : std::nullopt;
}

bool is_whole(Format format, const std::vector<std::string>& lines) {
  return lines.size() >= readers.at(ordinal(format)).min_lines;
}

Caller read(Format format, const std::vector<std::string>& lines) {
  const Reader& reader = readers.at(ordinal(format));
  if (!is_whole(format, lines)) {
    throw Failure(fmt::format("it has {}, and a {} has at least {}",
                              counted(std::ssize(lines), "line"), file_names.at(ordinal(format)),
                              reader.min_lines));
  }
  Caller caller = reader.read(Lines(lines));
  if (caller.name.empty()) caller.name = caller.alias;
  if (caller.alias.empty()) caller.alias = caller.name;
  return caller;
}

std::optional<Duration> read_time(std::string_view text, Duration unit) {
  if (text.empty()) return std::nullopt;
  const std::optional<int> count = basic::val(text);
  if (!count) throw Failure("the line that should give the time left does not hold a number");
  return std::max(*count, 0) * unit;
}

std::string write(Format format, const Caller& caller, int serial_port) {
  return basic::write_lines(writers.at(ordinal(format))(caller, serial_port));
}

}  // namespace mudlark::drop
