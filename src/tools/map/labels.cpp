#include "tools/map/labels.hpp"

#include <map>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/text.hpp"

namespace mudlark::tools::map {

std::string uncoloured(std::string_view text, const circle::Lib& lib) {
  if (lib.colour_codes().leads.find('@') == std::string::npos) return std::string(text);
  constexpr std::size_t rgb_length = std::string_view("@[F123]").size();
  std::string plain;
  for (std::size_t at = text.find('@'); at < text.size() && at + 1 < text.size();
       at = text.find('@')) {
    plain += text.substr(0, at);
    text.remove_prefix(at);
    if (text[1] == '*' || text[1] == '@') plain += '@';
    const bool rgb = text[1] == '[' && text.size() >= rgb_length && text[rgb_length - 1] == ']';
    text.remove_prefix(rgb ? rgb_length : 1 + first_glyph(text.substr(1)).bytes);
  }
  return plain.append(text);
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
