#include "dungeon/input/keys.hpp"

#include "base/strings.hpp"
#include "dungeon/actions/movement.hpp"
#include "dungeon/actions/travel.hpp"
#include "dungeon/input/character_creation.hpp"
#include "dungeon/input/commands.hpp"
#include "dungeon/input/movement_commands.hpp"
#include "dungeon/input/pending_choices.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/town/trade.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::uint64_t seed_step_per_key = 0xD1B5'4A32'D192'ED03;

void choose(Run& run, const Dialogue& menu, std::string_view key) {
  const auto choice = std::ranges::find_if(
      menu.choices, [&](const Choice& one) { return key == std::string_view(&one.key, 1); });
  if (choice == menu.choices.end()) return;
  if (!menu.stays) run.dialogues.pop_back();
  choice->act(run);
}

/// What a key says to a question of direction, as an offset from the hero.
std::optional<Point> aim_of(const Run& run, const Dialogue& question, std::string_view key) {
  if (const auto way = direction_of(key); way || !question.targets) return way;
  if (key == "enter" && !question.targets->empty()) return question.targets->front() - run.at;
  const std::optional<Point> at = point_in_key(key);
  if (!at || !run.level.contains(*at) || *at == run.at) return std::nullopt;
  return *at - run.at;
}

void answer_dialogue(Run& run, const Dialogue& dialogue, std::string_view key) {
  using enum Dialogue::Kind;
  if (key == "escape") {
    run.dialogues.pop_back();
    if (dialogue.on_escape) dialogue.on_escape(run);
  } else if (dialogue.kind == menu) {
    choose(run, dialogue, key);
  } else if (const auto way = aim_of(run, dialogue, key); way && dialogue.kind == direction) {
    run.dialogues.pop_back();
    dialogue.aim(run, *way);
  } else if (dialogue.kind == words && key.starts_with(answer_key)) {
    run.dialogues.pop_back();
    dialogue.answer(run, trim(key.substr(1)));
  } else if ((dialogue.kind == page || dialogue.kind == film) && (key == "enter" || key == " ")) {
    run.dialogues.pop_back();
    if (dialogue.next) dialogue.next(run);
  }
}

std::optional<Point> dash_of(std::string_view key) {
  return key.size() == 1 && is_upper(key[0]) ? direction_of(lowered(key)) : std::nullopt;
}

const Command* command_of(std::string_view key) {
  if (key == "tab") key = "0";
  const auto command = std::ranges::find_if(
      commands(), [&](const Command& one) { return key == std::string_view(&one.key, 1); });
  return command == commands().end() ? nullptr : &*command;
}

void run_command(Run& run, std::string_view key) {
  if (const auto way = direction_of(key)) return step(run, *way);
  if (const auto way = dash_of(key)) return dash(run, *way);
  if (const auto at = point_in_key(key)) return point_at(run, *at);
  if (key == "enter") return list_commands(run);
  if (const Command* command = command_of(key)) return command->act(run);
  if (key != "escape" && key != " ")
    run.say("That key does nothing. Enter lists the commands, and ? helps.");
}

}  // namespace

void begin(Run& run) { ask_quality(run); }

void press(Run& run, std::string_view key) {
  if (run.is_over()) return;
  run.dice = Dice(run.seed + ++run.keys * seed_step_per_key);
  run.fresh_messages = 0;
  run.is_disturbed = false;
  run.must_ask = key.size() > 1 && key.starts_with(naming_key);
  if (run.must_ask) key.remove_prefix(1);
  if (const auto dialogue = open_dialogue(run)) {
    answer_dialogue(run, *dialogue, key);
  } else if (run.stage == Run::Stage::play) {
    run_command(run, key);
  }
  run.must_ask = false;
  if (run.stage != Run::Stage::play) return;
  if (run.dialogues.empty()) settle_trades(run);
  std::erase_if(run.level.monsters, [](const Monster& monster) { return !monster.is_alive(); });
  update_seen_monsters(run);
  ask_pending_choice(run);
}

bool may_take_many_turns(const Run& run, std::string_view key) {
  if (run.stage != Run::Stage::play || !run.dialogues.empty()) return false;
  if (const auto at = point_in_key(key))
    return run.level.contains(*at) && distance(run.at, *at) > 1 && !run.level.monster_at(*at);
  const Command* command = command_of(key);
  return dash_of(key) || (command && command->is_long);
}

}  // namespace mudlark::dungeon
