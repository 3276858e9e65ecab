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
      text.line(style::person, fmt::format("{}: {}.", capitalised(describe(run, *monster)),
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

Text row_in_words(const Choice& choice) {
  Text row(style::notice, fmt::format("{}) ", choice.key));
  row.add(choice.label).line(style::exits, choice.detail.empty() ? "" : ": " + choice.detail);
  return row;
}

std::string_view prompt_for(const Dialogue& dialogue) {
  if (dialogue.kind == Dialogue::Kind::words) return "> ";
  if (dialogue.is_store) return "Buy, sell, undo, list or back? > ";
  return dialogue.subject.empty() ? "Which, or back? > " : "Which, list or back? > ";
}

}  // namespace

std::string without_keys(std::string_view text) {
  std::string words;
  while (!text.empty()) {
    const bool is_key =
        text.size() >= 4 && text.starts_with(" (") && text[3] == ')' && !is_digit(text[2]);
    if (is_key || text.starts_with(" (Tab)")) {
      text.remove_prefix(text.find(')') + 1);
    } else {
      words += text.front();
      text.remove_prefix(1);
    }
  }
  return words;
}

Text fresh_messages(const Run& run) {
  Text text;
  for (std::size_t i = run.messages.size() - run.fresh_messages; i < run.messages.size(); ++i) {
    const Message& message = run.messages[i];
    text.line(message.tone == Tone::plain ? style::plain : style_of(message.tone),
              without_keys(text_of(message)));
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
    if (choice.is_on_offer()) text.add(row_in_words(choice));
  }
  return text;
}

Text LineView::describe(const Run& run) {
  heard_.resize(run.dialogues.size());
  const std::optional<Dialogue> menu = open_dialogue(run);
  if (!menu || run.is_over()) return describe_situation(run);
  Heard now{.subject = menu->subject, .body = menu->body.str()};
  const Heard& before = heard_.back();
  const bool is_known = !now.subject.empty() && now.subject == before.subject;
  Text news;
  news.line(style::place, menu->title);
  if (now.body != before.body) news.add(menu->body);
  for (const Choice& choice : menu->choices) {
    if (!choice.is_on_offer()) continue;
    const Text row = row_in_words(choice);
    if (!before.rows.contains(row.str())) news.add(row);
    now.rows.insert(row.str());
  }
  heard_.back() = std::move(now);
  return is_known ? news : describe_situation(run);
}

Text status_prompt(const Run& run) {
  if (const auto dialogue = open_dialogue(run)) return {style::notice, prompt_for(*dialogue)};
  const Hero& hero = run.hero;
  Text text(3 * hero.health <= hero.max_health() ? style::harm : style::plain,
            fmt::format("{}/{} hp", hero.health, hero.max_health()));
  if (hero.class_info().book) text.add(fmt::format(", {} res", hero.resources));
  text.add(", " +
           (run.in_town() ? time_of_day(run) : fmt::format("{} m", metres_per_depth * run.depth)));
  for (const Status& status : statuses(run))
    text.add(", ").add(status.is_beneficial ? style::good : style::harm,
                       without_keys(status.label));
  return std::move(text.add(" > "));
}

}  // namespace mudlark::dungeon
