#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

// The small text files: NAMELIST.DAT, IGM.DAT, TIMELEFT.DAT and MAIL.n.
namespace mudlark::lunatix {

/// A line of NAMELIST.DAT.
struct NameEntry {
  std::string real;
  std::string alias;
};

/// Nothing, if the line has no tilde.
std::optional<NameEntry> read_name(std::string_view line);
std::string write_name(const NameEntry& name);

constexpr std::size_t max_igms = 26;

struct Igm {
  std::string title;
  std::string command;  ///< Empty if the file ends without one.
  // Positions among the lines of IGM.DAT.
  std::size_t title_line = 0;
  std::size_t command_line = 0;
};

std::vector<Igm> read_igms(const std::vector<std::string>& lines);
/// Words are parted by spaces, except between double quotes. Nothing else is special.
std::vector<std::string> split_command(std::string_view command);

std::optional<Duration> read_time_left(std::string_view file);
std::string write_time_left(Duration time);

/// A mail marker has four columns for a record's number.
constexpr int max_players = 9999;

struct Letter {
  std::vector<std::string> lines;
  std::optional<int> reply_to;  ///< A record's number, which nothing has checked.
  std::string sender;
};

/// A reply marker ends a letter.
std::vector<Letter> read_mail(std::string_view file);
/// None of the letter's own lines can be taken for a marker.
std::vector<std::string> write_letter(const Letter& letter);

}  // namespace mudlark::lunatix
