#include "formats/circle/other_servers.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/constants.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

/// Whose an area file is, by the sections and the header that come before its first record.
std::optional<std::string_view> server_of_area(const std::string& path) {
  constexpr Names<5> smaug_sections{"#FUSSAREA", "#AUTHOR", "#RANGES", "#ECONOMY", "#RESETMSG"};
  constexpr Names<4> record_sections{"#MOBILES", "#OBJECTS", "#ROOMS", "#HELPS"};
  Diagnostics unused;
  const std::string text = formats::read_text(path, "UTF-8", unused).value_or("");
  std::optional<std::string_view> server;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = take_line(rest);
    const std::string_view word = take_word(line);
    if (position_of(word, smaug_sections)) return "SMAUG";
    if (position_of(word, record_sections)) break;
    // ROM's header starts on the next line, and in the form that its editor writes, has credits.
    if (word == "#AREA") server = trim(line).empty() ? "ROM" : "Merc";
    if (word == "#AREADATA") server = "Merc";
    if (word == "Credits" && server) server = "ROM";
  }
  return server;
}

std::optional<std::string_view> server_of_folder(const std::string& folder) {
  if (!find_entry(folder, "tinyworld.wld").empty()) return "the original DikuMUD";
  std::vector<std::string> areas;
  std::error_code absent;
  for (const fs::path& path : fs::directory_iterator(folder, absent)) {
    if (iequals(path.extension().native(), ".are")) areas.push_back(path);
  }
  std::ranges::sort(areas);
  // Later servers read Merc's areas too, so one of their own settles it.
  std::optional<std::string_view> server;
  for (const std::string& area : areas) {
    if (const auto own = server_of_area(area)) server = own;
    if (server && server != "Merc") break;
  }
  return server;
}

std::optional<std::string_view> server_of(const std::string& path) {
  if (std::error_code absent; !fs::is_directory(path, absent)) {
    const fs::path file = path;
    if (iequals(file.stem().native(), "tinyworld")) return "the original DikuMUD";
    if (iequals(file.filename().native(), "area.lst")) {
      return server_of_folder(fs::absolute(file).parent_path());
    }
    return server_of_area(path);
  }
  for (const std::string& folder :
       {path, find_entry(path, "area"), find_entry(path, "areas"), find_entry(path, "lib")}) {
    if (const auto server = server_of_folder(folder)) return server;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> explain_other_server(const std::string& path) {
  const auto server = server_of(path);
  if (!server) return std::nullopt;
  return fmt::format(
      "{} is in the format of {} or a descendant, which Mudlark does not read: it reads the worlds "
      "of CircleMUD and tbaMUD",
      path, *server);
}

}  // namespace mudlark::circle
