#include "dungeon/view/narration.hpp"

#include "base/strings.hpp"
#include "dungeon/keys/commands.hpp"
#include "dungeon/keys/controls.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/town/clock.hpp"
#include "dungeon/view/describing.hpp"
#include "dungeon/view/glyphs.hpp"
#include "dungeon/view/pages.hpp"

namespace mudlark::dungeon {
namespace {

using Press = std::function<void(std::string_view)>;

constexpr int most_steps = 20;
constexpr std::size_t most_named = 5;

const Direction* direction_named(std::string_view word) {
  const auto* const way = std::ranges::find_if(compass, [&](const Direction& one) {
    return iequals(word, one.initials) || iequals(word, one.name);
  });
  return way == compass.end() ? nullptr : way;
}

/// By its key, or else by words of its label.
std::string choose(const Dialogue& menu, std::string_view words, const Press& press_key) {
  auto choice = std::ranges::find_if(menu.choices, [&](const Choice& one) {
    return words == std::string_view(&one.key, 1) || iequals(words, one.detail);
  });
  for (const bool at_start : {true, false}) {
    if (choice != menu.choices.end()) break;
    choice = std::ranges::find_if(menu.choices, [&](const Choice& one) {
      const std::size_t found = lowered(one.label).find(lowered(words));
      return at_start ? found == 0 : found != std::string::npos;
    });
  }
  if (choice == menu.choices.end()) return "Type a letter or some words from the list, or 'back'.";
  press_key({&choice->key, 1});
  return {};
}

std::string answer(const Dialogue& dialogue, std::string_view line, const Press& press_key) {
  if (dialogue.kind == Dialogue::Kind::words) {
    press_key(answer_key + std::string(line));
  } else if (line.empty() || iequals(line, "back")) {
    press_key("escape");
  } else if (dialogue.kind == Dialogue::Kind::menu) {
    return choose(dialogue, line, press_key);
  } else if (const Direction* way = direction_named(line)) {
    press_key(way->arrow);
  } else {
    return "Type a direction, such as n or sw, or 'back'.";
  }
  return {};
}

void walk(const Run& run, const Direction& way, int steps, const Press& press_key) {
  for (int step = 0; step < std::clamp(steps, 1, most_steps) && (step == 0 || !run.is_disturbed);
       ++step)
    press_key(way.arrow);
}

Text surroundings_in_words(const Run& run) {
  Text text;
  const std::vector<const Monster*> monsters = monsters_in_view(run);
  for (const Monster* monster : std::span(monsters).first(std::min(monsters.size(), most_named))) {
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

std::string dictate(const Run& run, std::string_view line, const Press& press_key) {
  line = trim(line);
  if (const auto dialogue = open_dialogue(run)) return answer(*dialogue, line, press_key);
  const std::string_view word = take_word(line);
  line = trim(line);
  if (word.empty()) return {};
  if (const Direction* way = direction_named(word)) {
    walk(run, *way, parse_int(line).value_or(1), press_key);
    return {};
  }
  if (iequals(word, "commands")) {
    press_key("enter");
    return {};
  }
  const auto command = std::ranges::find_if(
      commands(), [&](const Command& one) { return abbreviates(word, one.word); });
  if (command == commands().end()) return "That is not a command here. Type 'commands', or 'help'.";
  press_key({&command->key, 1});
  const auto dialogue = open_dialogue(run);
  const bool asks =
      dialogue && dialogue->kind != Dialogue::Kind::page && dialogue->kind != Dialogue::Kind::film;
  return asks && !line.empty() ? answer(*dialogue, line, press_key) : "";
}

Text fresh_messages(const Run& run) {
  Text text;
  for (std::size_t i = run.messages.size() - run.fresh_messages; i < run.messages.size(); ++i) {
    const Message& message = run.messages[i];
    text.line(message.tone == Tone::plain ? style::plain : style_of(message.tone),
              text_of(message));
  }
  return text;
}

Text situation(const Run& run) {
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
  Text text(3 * hero.health <= hero.most_health() ? style::harm : style::plain,
            fmt::format("{}/{} hp", hero.health, hero.most_health()));
  if (hero.calling().book) text.add(fmt::format(", {} res", hero.resources));
  text.add(", " + (run.in_town() ? time_of_day(run) : fmt::format("{} m", 50 * run.depth)));
  for (const Status& status : statuses(run))
    text.add(", ").add(status.is_welcome ? style::good : style::harm, status.label);
  return std::move(text.add(" > "));
}

}  // namespace mudlark::dungeon
