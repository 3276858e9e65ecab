#include "dungeon/view/morgue_file.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/descriptions.hpp"
#include "dungeon/view/pages.hpp"
#include "dungeon/view/tiles.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t last_messages = 20;
constexpr std::size_t max_in_view = 12;

void add_section(Text& text, std::string_view heading, const std::vector<std::string>& lines) {
  if (lines.empty()) return;
  text.line().line(fmt::format("{}:", heading));
  for (const std::string& line : lines) text.line("  " + line);
}

void add_belongings(Text& text, Run run) {
  const auto true_name = [&](Item item) {
    const bool was_known = knows_fully(run, item);
    identify(run, item);
    return name_of(run, item) + (was_known ? "" : ", had you but known");
  };
  std::vector<std::string> lines;
  for (const std::optional<Item>& item : run.hero.worn.all) {
    if (item) lines.push_back(true_name(*item));
  }
  add_section(text, "In use", lines);
  lines.clear();
  std::ranges::transform(run.hero.pack, std::back_inserter(lines), true_name);
  add_section(text, "In the pack", lines);
}

}  // namespace

std::string morgue_report(const Run& run) {
  Text text;
  text.line(fmt::format("The end came on day {} at {}, after {}.", run.day(), time_of_day(run),
                        counted(static_cast<std::int64_t>(run.keys), "key")));
  if (run.wizard_uses > 0)
    text.line("Wizard mode was used " + counted(run.wizard_uses, "time") + ".");
  if (run.restores > 0) text.line("Staff restored the run " + counted(run.restores, "time") + ".");
  text.add(character_page(run).body);

  std::vector<std::string> lines;
  for (const Status& status : statuses(run)) lines.emplace_back(status.label);
  add_section(text, "State", std::exchange(lines, {}));
  for (const Monster* monster : monsters_in_view(run)) {
    if (lines.size() < max_in_view)
      lines.push_back(
          fmt::format("{}: {}", capitalised(monster->species->a()), offset_of(run, monster->at)));
  }
  add_section(text, "In view", std::exchange(lines, {}));
  for (std::size_t i = run.messages.size() - std::min(run.messages.size(), last_messages);
       i < run.messages.size(); ++i)
    lines.push_back(text_of(run.messages[i]));
  add_section(text, "Last messages", std::exchange(lines, {}));
  add_belongings(text, run);
  for (const int skill : run.hero.skills.members()) lines.push_back(skill_at(run, skill).name);
  add_section(text, "Skills", std::exchange(lines, {}));
  for (const auto& [name, number] : run.kills) lines.push_back(fmt::format("{} {}", number, name));
  add_section(text, "Beaten", lines);
  return text.str();
}

std::string morgue_map(const Run& run) {
  constexpr Point reach{19, 6};  // It fits a phone.
  const Text whole = draw_map(run, run.at - reach, reach + reach + Point{1, 1});
  std::string map;
  for (std::string_view rest = whole.str(); !rest.empty();) {
    if (const std::string_view row = trim_end(take_line(rest)); !row.empty())
      map.append(row).push_back('\n');
  }
  return map;
}

}  // namespace mudlark::dungeon
