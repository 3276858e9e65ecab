#include "dungeon/view/line_view.hpp"

#include "base/strings.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/descriptions.hpp"
#include "dungeon/view/pages.hpp"
#include "dungeon/view/tiles.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t max_named = 5;

Text surroundings_in_words(const Run& run) {
  Text text;
  const std::vector<const Monster*> monsters = monsters_in_view(run);
  for (const Monster* monster : std::span(monsters).first(std::min(monsters.size(), max_named))) {
    if (!run.in_town() || distance(run.at, monster->at) <= 6)
      text.line(style::person, fmt::format("{}: {}.", capitalised(describe(*monster)),
                                           offset_of(run, monster->at)));
  }
  if (const std::string here = describe(run.level[run.at]); !here.empty())
    text.line(style::thing, fmt::format("Here: {}.", here));
  std::vector<std::string> ways;
  for (const Direction& way : compass) {
    const Square& square = run.level[run.at + way.step];
    const std::string feature = describe(square);
    if (square.has(Mark::known) && !square.is_wall())
      ways.push_back(feature.empty() ? std::string(way.initials)
                                     : fmt::format("{} ({})", way.initials, feature));
  }
  const bool is_plain =
      ways.size() == compass.size() &&
      std::ranges::all_of(ways, [](const std::string& way) { return way.size() <= 2; });
  return std::move(
      text.line(style::exits, fmt::format("Open: {}.", is_plain ? "all round" : join(ways, ", "))));
}

}  // namespace

Text fresh_messages(const Run& run) {
  Text text;
  for (std::size_t i = run.messages.size() - run.fresh_messages; i < run.messages.size(); ++i) {
    const Message& message = run.messages[i];
    text.line(message.tone == Tone::plain ? style::plain : style_of(message.tone),
              text_of(message));
  }
  return text;
}

Text describe_situation(const Run& run) {
  const std::optional<Dialogue> dialogue = run.is_over() ? last_page(run) : open_dialogue(run);
  Text text;
  if (!dialogue) {
    if (run.stage == Run::Stage::play)
      text.add_picture(draw_map(run, run.at - Point{15, 4}, {31, 9}), "")
          .add(surroundings_in_words(run));
    return text;
  }
  text.line(style::place, dialogue->title);
  dialogue->kind == Dialogue::Kind::film ? text.add_picture(dialogue->body, "")
                                         : text.add(dialogue->body);
  for (const Choice& choice : dialogue->choices) {
    if (choice.label.empty()) continue;
    text.add(style::notice, fmt::format("{}) ", choice.key))
        .add(choice.label)
        .line(style::exits, choice.detail.empty() ? "" : ": " + choice.detail);
  }
  return text;
}

Text status_prompt(const Run& run) {
  if (const auto dialogue = open_dialogue(run))
    return {style::notice, dialogue->kind == Dialogue::Kind::words ? "> " : "Which, or back? > "};
  const Hero& hero = run.hero;
  Text text(3 * hero.health <= hero.max_health() ? style::harm : style::plain,
            fmt::format("{}/{} hp", hero.health, hero.max_health()));
  if (hero.class_info().book) text.add(fmt::format(", {} res", hero.resources));
  text.add(", " +
           (run.in_town() ? time_of_day(run) : fmt::format("{} m", metres_per_depth * run.depth)));
  for (const Status& status : statuses(run))
    text.add(", ").add(status.is_beneficial ? style::good : style::harm, status.label);
  return std::move(text.add(" > "));
}

}  // namespace mudlark::dungeon
