#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/circle/ruleset/reader.hpp"

// Reads [layout].
namespace mudlark::circle {
namespace {

DoorKind door_kind(std::span<const std::string_view> words) {
  const auto has = [&](std::string_view word) { return position_of(word, words).has_value(); };
  return {has("door") || has("pickproof"), has("pickproof"), has("hidden")};
}

}  // namespace

void RulesetReader::read_layouts() {
  TomlTable all = top_.table("layout");
  Layouts& layouts = rules_.layouts;
  TomlTable zone = all.table("zone");
  layouts.zone.head = read_lines(zone.items("head"));
  for (LayoutLine& line : layouts.zone.head) line.is_one_line = true;

  TomlTable room = all.table("room");
  layouts.room = read_layout(room, "exit");
  for (const TomlValue& kind : room.items("doors")) {
    const std::vector<std::string_view> words = split_words(kind.text);
    const auto is_known = [](std::string_view word) {
      return position_of(word, Names<3>{"door", "pickproof", "hidden"}).has_value();
    };
    if (!std::ranges::all_of(words, is_known))
      room.reject(kind, "any of door, pickproof and hidden");
    layouts.doors.push_back(door_kind(words));
  }

  TomlTable mob = all.table("mob");
  layouts.mob = read_layout(mob, "");
  TomlTable keywords = mob.table("keywords");
  for (const TomlValue& entry : keywords.entries()) {
    if (trim(entry.text).empty()) keywords.reject(entry, "the name of a field, in quotes");
    layouts.mob.keywords.emplace_back(entry.key, lowered(trim(entry.text)));
  }

  TomlTable object = all.table("object");
  layouts.object = read_layout(object, "apply");
  TomlTable reset = all.table("reset");
  read_reset_layout(reset);
}

LayoutLines RulesetReader::read_lines(std::span<const TomlValue> texts, bool is_section) {
  LayoutLines lines;
  for (const TomlValue& text : texts) {
    try {
      lines.push_back(parse_layout_line(text.text, is_section && lines.empty()));
    } catch (const Failure& mistake) {
      report(text, mistake.what());
    }
  }
  return lines;
}

DeclaredLayout RulesetReader::read_layout(TomlTable& table, std::string_view part_key) {
  DeclaredLayout layout{.head = read_lines(table.items("head"))};
  if (!part_key.empty()) layout.part = read_lines(table.items(part_key));
  for (const TomlValue& section : table.items("sections")) {
    const bool is_list = section.kind == TomlValue::Kind::list;
    LayoutLines lines =
        read_lines(is_list ? std::span(section.children) : std::span(&section, 1), true);
    if (lines.empty() || lines[0].forms.empty() || lines[0].forms[0].words[0].literal.empty()) {
      report(section, "a section starts with its letter, as in \"L level\"");
    } else {
      layout.sections.push_back(std::move(lines));
    }
  }
  TomlTable defaults = table.table("defaults");
  for (const TomlValue& entry : defaults.entries()) {
    if (const auto number = defaults.as_number(entry, -1'000'000, 1'000'000))
      layout.defaults.emplace_back(lowered(entry.key), std::to_string(*number));
  }
  return layout;
}

void RulesetReader::read_reset_layout(TomlTable& table) {
  ResetLayout& reset = rules_.layouts.reset;
  for (const std::string_view letter : Names<9>{"M", "O", "G", "E", "P", "D", "R", "T", "V"}) {
    const std::optional<std::string> extra = table.text(letter);
    if (!extra) continue;
    if (const auto position = position_of("chance", split_words(*extra))) {
      reset.chance_at[letter[0]] = *position;
    } else {
      table.reject(*table.find(letter), R"("chance", after a _ for each number that comes first)");
    }
  }
  reset.percent = read_sum(table.find("percent"), {"chance"});
  for (const std::string& letter : table.texts("ignored")) reset.ignored += capitalised(letter);
  reset.failures_break_chains = table.boolean("failures_break_chains").value_or(true);
}

}  // namespace mudlark::circle
