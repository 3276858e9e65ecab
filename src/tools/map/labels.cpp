#include "tools/map/labels.hpp"

#include <map>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/model/colour.hpp"
#include "session/text.hpp"

namespace mudlark::tools::map {

std::string uncoloured(std::string_view text, const circle::Lib& lib) {
  return realm::without_colour(realm::with_colour_markup(text, lib.colour_codes()));
}

std::string escaped(std::string_view text) {
  // XML refuses the last two altogether.
  static const std::map<std::string_view, std::string_view> spellings{
      {"&", "&amp;"}, {"<", "&lt;"},  {">", "&gt;"}, {"\"", "&quot;"},
      {"'", "&#39;"}, {"\uFFFE", ""}, {"\uFFFF", ""}};
  const std::string line = printable(text);
  std::string result;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view glyph = rest.substr(0, first_glyph(rest).bytes);
    const auto spelling = is_letter(glyph[0]) ? spellings.end() : spellings.find(glyph);
    result += spelling == spellings.end() ? glyph : spelling->second;
    rest.remove_prefix(glyph.size());
  }
  return result;
}

std::vector<std::string> label_lines(std::string_view text, int columns, std::size_t max_lines) {
  const Text broken = wrapped(Text(style::plain, printable(text)), columns);
  std::vector<std::string> lines;
  std::string_view rest = broken.str();
  while (!rest.empty() && lines.size() < max_lines) lines.emplace_back(trim(take_line(rest)));
  if (!rest.empty()) lines.back() += "…";
  return lines;
}

std::vector<std::string_view> remarks_on(const MapExit& map_exit) {
  constexpr circle::Names<3> doors{"open door", "closed door", "locked door"};
  std::vector<std::string_view> remarks;
  if (map_exit.door) remarks.push_back(doors.at(ordinal(*map_exit.door)));
  if (map_exit.hidden) remarks.emplace_back("hidden");
  if (map_exit.redirected) remarks.emplace_back("moves");
  if (map_exit.one_way) remarks.emplace_back("one way");
  return remarks;
}

std::string zone_summary(const MapData& data, std::size_t zone) {
  const circle::ZoneRecord& record = data.lib().zones[zone];
  std::string summary =
      fmt::format("Zone {} · {}", record.vnum, counted(std::ssize(data.rooms_in(zone)), "room"));
  if (record.max_level > 0) {
    summary += fmt::format(" · levels {} to {}", std::max(record.min_level, 1), record.max_level);
  }
  return summary;
}

}  // namespace mudlark::tools::map
