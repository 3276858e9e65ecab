#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

using namespace reset;

/// A command's line. Its arguments are numbered from 0, after the letter and the if-flag.
struct Line {
  Scanner& in;
  const WorldSettings& settings;
  std::string_view text;
  Fields fields;

  int operator[](std::size_t argument) const { return fields.number(argument + 2); }
  std::optional<int> below(std::size_t argument, std::size_t count, std::string_view what) const {
    return known_number(in, (*this)[argument], fields.place(argument + 2), count, what);
  }
  TriggerOwner owner() const {
    return static_cast<TriggerOwner>(below(0, 3, "kind of trigger").value_or(0));
  }
};

Action equip(const Line& line) {
  const auto slot = line.below(2, ordinal(Slot::hold) + 1, "equipment slot");
  if (!slot) return Broken{};
  return Equip{line[0], line[1], static_cast<Slot>(*slot)};
}

Action set_door(const Line& line) {
  const auto direction = line.below(1, directions.size(), "exit direction");
  const auto state = line.below(2, door_state_names.size(), "door state");
  if (!direction) return Broken{};
  SetDoor door{line[0], *direction_numbered(*direction, line.settings), std::nullopt};
  if (state) door.state = static_cast<DoorState>(*state);
  return door;
}

Action set_variable(const Line& line) {
  const std::string_view name = line.fields.word(5);
  const std::string_view value = trim({name.end(), line.text.end()});
  return SetVariable{line.owner(), line[1], line[2], std::string(name), std::string(value)};
}

struct Grammar {
  std::string_view shape;  ///< It starts with the command's letter.
  Action (*read)(const Line&);
};

constexpr std::array circle_commands{
    Grammar{"M if mob max room", [](const Line& a) -> Action { return LoadMob{a[0], a[1], a[2]}; }},
    Grammar{
        "O if object max room",
        [](const Line& a) -> Action { return LoadObject{a[0], a[1], std::max(a[2], no_vnum)}; }},
    Grammar{"G if object max", [](const Line& a) -> Action { return Give{a[0], a[1]}; }},
    Grammar{"E if object max slot", equip},
    Grammar{"P if object max container",
            [](const Line& a) -> Action { return Put{a[0], a[1], a[2]}; }},
    Grammar{"D if room direction state", set_door},
    Grammar{"R if room object", [](const Line& a) -> Action { return Remove{a[0], a[1]}; }},
    Grammar{"T if kind trigger room",
            [](const Line& a) -> Action { return AttachTrigger{a.owner(), a[1], a[2]}; }},
    Grammar{"V if kind context room name value", set_variable},
};

}  // namespace

ResetCommand read_command(Scanner& in, Vnum zone, const WorldSettings& settings) {
  const std::string_view text = in.line("a command");
  ResetCommand command{.line = in.place().line};
  std::string_view rest = text;
  const std::string_view letter = take_word(rest);

  const auto* grammar = std::ranges::find_if(
      circle_commands, [&](const Grammar& one) { return iequals(one.shape.substr(0, 1), letter); });
  if (grammar == circle_commands.end()) {
    in.diagnostics().tally(
        codes::bad_command, in.place(),
        fmt::format("unknown zone command `{}` is dropped", letter.substr(0, 20)));
    return command;
  }
  try {
    const Line line{in, settings, text, Fields(text, in.place(), grammar->shape)};
    command.dependent = line.fields.number(1) != 0;
    command.action = grammar->read(line);
  } catch (const Fault& fault) {
    in.diagnostics().report(codes::bad_command, fault.place,
                            fmt::format("a command of zone {} is dropped: {}", zone, fault.what()));
  }
  return command;
}

}  // namespace mudlark::circle
