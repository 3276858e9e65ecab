#include "formats/editing/settings_text.hpp"

#include <fmt/core.h>

#include "base/line_diff.hpp"
#include "base/strings.hpp"

namespace mudlark::editing {

void outline_settings(std::string_view text, Outliner& outliner, Diagnostics& diagnostics) {
  const auto root = settings::parse_toml(text, "world.toml", diagnostics);
  if (!root) return;
  const std::vector<std::string_view> lines = lines_of(text);
  for (const settings::TomlValue& table : root->children) {
    if (table.key != "rules" && table.key != "rooms") continue;
    for (const settings::TomlValue& value : table.children) {
      const std::string_view rest = lines.at(static_cast<std::size_t>(value.line - 1))
                                        .substr(static_cast<std::size_t>(value.column - 1));
      outliner.note(fmt::format("{}.{}", table.key, value.key),
                    rest.substr(0, rest.find_first_of(" \t\n#,}")), Place::Shape::words);
    }
  }
}

void add_setting(RecordText& settings, std::string_view place) {
  const std::string header = fmt::format("[{}]", place.substr(0, place.find('.')));
  const std::string line = fmt::format("{} = 0\n", place.substr(place.find('.') + 1));
  const std::string& text = settings.text();
  std::size_t end = 0;
  for (const std::string_view one : lines_of(text)) {
    end += one.size();
    if (trim(one).starts_with(header) && one.ends_with('\n'))
      return settings.splice({end, end}, line);
  }
  settings.splice({end, end}, fmt::format("{}{}\n{}", text.empty() ? "" : "\n", header, line));
}

}  // namespace mudlark::editing
