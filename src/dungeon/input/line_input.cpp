#include "dungeon/input/line_input.hpp"

#include "base/strings.hpp"
#include "dungeon/input/choice_names.hpp"
#include "dungeon/input/commands.hpp"
#include "dungeon/input/line_help.hpp"
#include "dungeon/input/store_lines.hpp"
#include "dungeon/view/line_view.hpp"

namespace mudlark::dungeon {
namespace {

using Press = std::function<void(std::string_view)>;
using Answering = DryRun::Answering;

constexpr int max_steps = 20;

/// What players bring from other games, and the letters that any MUD takes for these words.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"d", "down"},
    {"u", "up"},
    {"i", "inventory"},
    {"l", "look"},
    {"q", "quit"},
    {"score", "character"},
    {"stats", "character"},
    {"take", "get"},
    {"quaff", "drink"},
    {"wield", "wear"},
    {"ready", "wear"},
});

std::string_view usual_word_for(std::string_view word) {
  const auto* const synonym =
      std::ranges::find_if(synonyms, [&](const auto& one) { return iequals(word, one.first); });
  return synonym == synonyms.end() ? word : synonym->second;
}

/// The one that is spelt so, or else all that the word is short for.
std::vector<const Command*> commands_named(std::string_view word) {
  word = usual_word_for(word);
  std::vector<const Command*> found;
  for (const Command& command : commands()) {
    if (iequals(word, command.word)) return {&command};
    if (abbreviates(word, command.word)) found.push_back(&command);
  }
  return found;
}

std::string_view first_word(std::string_view line) { return take_word(line); }

/// A single letter never counts, since it may be meant for a menu.
bool is_a_command_in_full(std::string_view word) {
  const std::vector<const Command*> found = commands_named(word);
  return word.size() > 1 && (direction_named(word) ||
                             (found.size() == 1 && iequals(usual_word_for(word), found[0]->word)));
}

Refusal plan_steps(DryRun& dry_run, const Direction& way, std::string_view count) {
  const std::optional<int> steps = count.empty() ? 1 : parse_int(count);
  if (!steps || *steps < 1)
    return fmt::format("Type '{}' alone, or with a number of steps.", way.initials);
  for (int step = 0; step < std::min(*steps, max_steps); ++step)
    dry_run.end_with(std::string(way.arrow));
  return {};
}

Refusal plan_command_with_words(DryRun& dry_run, const Command& command, std::string_view words) {
  const Run& run = dry_run.run();
  const int turn = run.turn;
  if (!command.is_bare && dry_run.try_asking(command.key))
    return dry_run.answer(words, Answering::ahead);
  // The command itself has refused, and knows best why.
  if (!command.is_bare && run.turn == turn && run.fresh_messages > 0)
    return without_keys(run.messages.back().text);
  return fmt::format("'{}' takes nothing after it.", command.word);
}

Refusal plan_command(DryRun& dry_run, std::string_view line) {
  const std::string_view word = take_word(line);
  const std::string_view words = trim(line);
  if (const Direction* way = direction_named(word)) return plan_steps(dry_run, *way, words);
  if (iequals(word, "attack") || iequals(word, "hit") || (iequals(word, "kill") && !words.empty()))
    return "Step into a foe to hit it, or 'fire' at it. 'explore' hits one that is beside you.";
  if (iequals(word, "go") &&
      (direction_named(first_word(words)) || iequals(words, "up") || iequals(words, "down")))
    return plan_command(dry_run, words);

  const std::vector<const Command*> found = commands_named(word);
  if (found.empty()) return "That is not a command here. Type 'commands', or 'help'.";
  if (found.size() > 1) {
    std::vector<std::string_view> meanings;
    std::ranges::transform(found, std::back_inserter(meanings), &Command::word);
    return fmt::format("Say which: {}.", join(meanings, ", "));
  }
  if (!words.empty()) return plan_command_with_words(dry_run, *found.front(), words);
  dry_run.end_with({found.front()->key});
  return {};
}

/// One step too many, on the way into a store, must not be a purchase.
Refusal check_for_a_stray_step(const Dialogue& question, std::string_view line) {
  const bool is_a_habit =
      line.size() == 1 && (direction_named(line) || usual_word_for(line) != line);
  if (!question.is_store || !is_a_habit || choices_named(question, line).empty()) return {};
  return fmt::format("To trade that, type 'buy {0}' or 'sell {0}'. To leave, type 'back'.", line);
}

/// A command that is typed in full closes the question, unless the choice has been paid for.
Refusal plan_answer(DryRun& dry_run, const Dialogue& question, std::string_view line) {
  const Run& run = dry_run.run();
  const std::string_view word = first_word(line);
  const bool is_in_play = run.stage == Run::Stage::play;
  const bool is_asked =
      question.kind == Dialogue::Kind::words
          ? !iequals(line, "quit") && !iequals(line, "look")
          : question.kind == Dialogue::Kind::menu || question.kind == Dialogue::Kind::direction;
  if (Refusal stray = check_for_a_stray_step(question, line); !stray.empty()) return stray;
  if (is_asked) {
    const bool is_wary =
        is_in_play && word.size() > 1 && (direction_named(word) || !commands_named(word).empty());
    const Refusal refusal = dry_run.answer(line, is_wary ? Answering::warily : Answering::in_turn);
    if (refusal.empty()) return {};
    if (!is_in_play || !run.pending_choices.empty() || !is_a_command_in_full(word))
      return refusal + " Type 'list' to hear the question again, or 'back'.";
  }
  dry_run.back_out_to(0);
  if (!run.dialogues.empty()) return "A choice is waiting. Type 'back' to come to it.";
  return plan_command(dry_run, line);
}

Refusal plan_line(DryRun& dry_run, std::string_view line) {
  const Run& run = dry_run.run();
  const std::optional<Dialogue> question = open_dialogue(run);
  if (question && iequals(line, "back")) {
    dry_run.end_with("escape");
    return {};
  }
  if (run.stage == Run::Stage::creation && iequals(line, "quit")) {
    // The first goes back to the first question, unless that is the one that is open.
    dry_run.try_key("escape");
    if (!run.wants_to_leave) dry_run.end_with("escape");
    return {};
  }
  if (is_store_verb(first_word(line)) && (!question || is_in_a_store(run)))
    return plan_trade(dry_run, line);
  if (question) return plan_answer(dry_run, *question, line);
  if (iequals(line, "back") || iequals(line, "list")) return "No menu is open.";
  return plan_command(dry_run, line);
}

/// A walk ends when something happens. Returns a word about the wall, if it ended at one.
Text perform(const Run& run, const std::vector<std::string>& keys, const Press& press_key) {
  for (const std::string& key : keys) {
    const int turn = run.turn;
    press_key(key);
    const auto* const way = std::ranges::find(compass, key, &Direction::arrow);
    if (way == compass.end() || !run.is_disturbed) continue;
    if (run.turn != turn || run.fresh_messages > 0 || !run.dialogues.empty()) break;
    return std::move(Text().line(fmt::format("There is a wall to the {}.", way->name)));
  }
  return {};
}

bool asks_for_the_list(const Run& run, std::string_view line) {
  const std::optional<Dialogue> question = open_dialogue(run);
  if (!question) return false;
  if (line.empty()) return question->kind != Dialogue::Kind::words;
  return iequals(line, "list") || (run.stage == Run::Stage::creation && iequals(line, "look"));
}

}  // namespace

LineReply press_keys_for_line(const Run& run, std::string_view line, const Press& press_key) {
  line = trim(line);
  if (asks_for_the_list(run, line)) return {.wants_list = true};
  if (line.empty() && run.dialogues.empty()) return {};
  if (iequals(line, "commands")) return {commands_in_lines(run)};
  const std::vector<const Command*> named = commands_named(first_word(line));
  if (iequals(first_word(line), "help") ||
      (run.dialogues.empty() && named.size() == 1 && named.front()->word == "help"))
    return {help_in_lines(run)};

  DryRun dry_run(run);
  if (const Refusal refusal = plan_line(dry_run, line); !refusal.empty())
    return {std::move(Text().line(refusal))};
  return {.text = perform(run, dry_run.keys(), press_key),
          .wants_list = iequals(line, "buy") || iequals(line, "sell")};
}

}  // namespace mudlark::dungeon
