#include "dungeon/input/line_input.hpp"

#include "base/strings.hpp"
#include "dungeon/input/commands.hpp"
#include "dungeon/input/keys.hpp"

namespace mudlark::dungeon {
namespace {

using Press = std::function<void(std::string_view)>;

constexpr int max_steps = 20;

const Direction* direction_named(std::string_view word) {
  const auto* const way = std::ranges::find_if(compass, [&](const Direction& one) {
    return iequals(word, one.initials) || iequals(word, one.name);
  });
  return way == compass.end() ? nullptr : way;
}

/// By its key, or else by words of its label.
std::string choose_by_words(const Dialogue& menu, std::string_view words, const Press& press_key) {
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
    return choose_by_words(dialogue, line, press_key);
  } else if (const Direction* way = direction_named(line)) {
    press_key(way->arrow);
  } else {
    return "Type a direction, such as n or sw, or 'back'.";
  }
  return {};
}

void walk(const Run& run, const Direction& way, int steps, const Press& press_key) {
  for (int step = 0; step < std::clamp(steps, 1, max_steps) && (step == 0 || !run.is_disturbed);
       ++step)
    press_key(way.arrow);
}

const Command* command_named(std::string_view word) {
  if (iequals(word, "score") || iequals(word, "stats")) word = "character";
  const auto command = std::ranges::find_if(
      commands(), [&](const Command& one) { return abbreviates(word, one.word); });
  return command == commands().end() ? nullptr : &*command;
}

/// A command that is typed in full at a menu closes it, unless the choice has been paid for.
bool backs_out_for(const Run& run, std::string_view line, const Press& press_key) {
  const std::string_view word = take_word(line);
  const Command* command = command_named(word);
  if (!command || !iequals(word, command->word) || run.stage != Run::Stage::play ||
      !run.pending_choices.empty())
    return false;
  for (std::size_t open = run.dialogues.size(); open > 0; --open) press_key("escape");
  return run.dialogues.empty();
}

}  // namespace

std::string press_keys_for_line(const Run& run, std::string_view line, const Press& press_key) {
  line = trim(line);
  if (const auto dialogue = open_dialogue(run)) {
    std::string complaint = answer(*dialogue, line, press_key);
    if (complaint.empty() || !backs_out_for(run, line, press_key)) return complaint;
  }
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
  if (iequals(word, "attack") || iequals(word, "hit") || (iequals(word, "kill") && !line.empty()))
    return "Step into a foe to hit it, or 'fire' at it. 'explore' hits one that is beside you.";
  const Command* command = command_named(word);
  if (!command) return "That is not a command here. Type 'commands', or 'help'.";
  press_key({&command->key, 1});
  const auto dialogue = open_dialogue(run);
  const bool asks =
      dialogue && dialogue->kind != Dialogue::Kind::page && dialogue->kind != Dialogue::Kind::film;
  return asks && !line.empty() ? answer(*dialogue, line, press_key) : "";
}

}  // namespace mudlark::dungeon
