#include "dungeon/keys/controls.hpp"

#include "base/strings.hpp"
#include "dungeon/keys/commands.hpp"
#include "dungeon/keys/creation.hpp"
#include "dungeon/keys/owed.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/rules/moving.hpp"
#include "dungeon/rules/travel.hpp"

namespace mudlark::dungeon {
namespace {

void choose(Run& run, const Dialogue& menu, std::string_view key) {
  const auto choice = std::ranges::find_if(
      menu.choices, [&](const Choice& one) { return key == std::string_view(&one.key, 1); });
  if (choice == menu.choices.end()) return;
  if (!menu.stays) run.scenes.pop_back();
  choice->act(run);
}

void reply(Run& run, const Dialogue& dialogue, std::string_view key) {
  using enum Dialogue::Kind;
  if (key == "escape") {
    run.scenes.pop_back();
    if (dialogue.on_escape) dialogue.on_escape(run);
  } else if (dialogue.kind == menu) {
    choose(run, dialogue, key);
  } else if (const auto way = direction_of(key); way && dialogue.kind == direction) {
    run.scenes.pop_back();
    dialogue.aim(run, *way);
  } else if (dialogue.kind == words && key.starts_with(answer_key)) {
    run.scenes.pop_back();
    dialogue.answer(run, trim(key.substr(1)));
  } else if ((dialogue.kind == page || dialogue.kind == film) && (key == "enter" || key == " ")) {
    run.scenes.pop_back();
    if (dialogue.next) dialogue.next(run);
  }
}

void obey(Run& run, std::string_view key) {
  if (const auto way = direction_of(key)) return step(run, *way);
  if (const auto way =
          key.size() == 1 && is_upper(key[0]) ? direction_of(lowered(key)) : std::nullopt)
    return dash(run, *way);
  if (key == "enter") return list_commands(run);
  if (key == "tab") key = "0";
  const auto command = std::ranges::find_if(
      commands(), [&](const Command& one) { return key == std::string_view(&one.key, 1); });
  if (command != commands().end()) return command->act(run);
  if (key != "escape" && key != " ")
    run.say("That key does nothing. Enter lists the commands, and ? helps.");
}

}  // namespace

void begin(Run& run) { ask_quality(run); }

std::optional<Point> direction_of(std::string_view key) {
  for (const Direction& way : compass) {
    if (key == way.arrow || (key.size() == 1 && (key[0] == way.vi || key[0] == way.keypad)))
      return way.step;
  }
  return std::nullopt;
}

std::optional<Dialogue> open_dialogue(const Run& run) {
  return run.scenes.empty() ? std::nullopt : std::optional(run.scenes.back()(run));
}

void press(Run& run, std::string_view key) {
  if (run.is_over()) return;
  run.dice = Dice(run.seed + ++run.keys * 0xD1B5'4A32'D192'ED03);
  run.fresh_messages = 0;
  run.is_disturbed = false;
  if (const auto dialogue = open_dialogue(run)) {
    reply(run, *dialogue, key);
  } else if (run.stage == Run::Stage::play) {
    obey(run, key);
  }
  if (run.stage != Run::Stage::play) return;
  std::erase_if(run.level.monsters, [](const Monster& monster) { return !monster.is_alive(); });
  watch_monsters(run);
  settle_owed(run);
}

}  // namespace mudlark::dungeon
