#include "formats/lunatix/settings.hpp"

#include <fmt/core.h>

#include "base/cp437.hpp"
#include "base/failure.hpp"
#include "formats/basic.hpp"

namespace mudlark::lunatix {
namespace {

constexpr std::size_t all_records = 8;
constexpr std::size_t key_records = 2;

std::vector<std::string> cut_into_records(std::string_view file) {
  std::vector<std::string> records;
  for (std::size_t at = 0; at < file.size(); at += setting_bytes)
    records.emplace_back(file.substr(at, setting_bytes));
  return records;
}

std::vector<std::string> entries_of(std::string_view file) {
  // A key may hold any byte, so only what follows the keys can tell records from lines.
  const std::size_t keys = key_records * setting_bytes;
  if (file.size() == all_records * setting_bytes && file.find('\n', keys) == std::string::npos)
    return cut_into_records(file);
  std::vector<std::string> lines = basic::read_lines(file);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines.size() == 1 ? cut_into_records(lines[0]) : lines;
}

int fights_in(const std::string& text, std::string_view kind, int min, int max) {
  const std::optional<int> fights = basic::val(text);
  if (fights >= min && fights <= max) return *fights;
  throw Failure(fmt::format("the {} fights a day must be from {} to {}, not `{}`", kind, min, max,
                            cp437::to_utf8(text)));
}

}  // namespace

Settings read_settings(std::string_view file) {
  std::vector<std::string> entries = entries_of(file);
  if (entries.size() == all_records - key_records) entries.insert(entries.begin(), key_records, {});
  if (entries.size() != all_records) {
    throw Failure(
        fmt::format("it must have 8 records of 80 bytes, or 8 lines, and has {}", entries.size()));
  }
  for (std::size_t i = key_records; i < all_records; ++i) entries[i] = basic::unpadded(entries[i]);
  if (entries[3].empty() || entries[4].empty()) throw Failure("it must name both news files");
  return {.keys = {entries[0], entries[1]},
          .clinic = entries[2],
          .news = entries[3],
          .old_news = entries[4],
          .closet_fights = fights_in(entries[5], "closet", 1, 99),
          .player_fights = fights_in(entries[6], "player", 0, 9),
          .master = entries[7]};
}

std::string write_settings(const Settings& settings) {
  std::string file;
  for (const std::string& entry :
       {settings.keys[0], settings.keys[1], settings.clinic, settings.news, settings.old_news,
        std::to_string(settings.closet_fights), std::to_string(settings.player_fights),
        settings.master}) {
    if (entry.size() > setting_bytes)
      throw Failure(cp437::to_utf8(entry) + " is longer than the 80 bytes of a record");
    file += basic::lset(entry, setting_bytes);
  }
  return file;
}

}  // namespace mudlark::lunatix
