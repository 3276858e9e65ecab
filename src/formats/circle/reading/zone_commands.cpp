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
struct CommandArgs {
  Scanner& in;
  const ParseContext& context;
  std::string_view text;
  Fields fields;

  int operator[](std::size_t argument) const { return fields.number(argument + 2); }
  std::optional<int> below(std::size_t argument, std::size_t count, std::string_view what) const {
    return known_number(in, (*this)[argument], fields.location(argument + 2), count, what);
  }
  /// Darkover's commands are dropped for a number that Circle's would put up with.
  int within(std::size_t argument, int max, std::string_view what) const {
    const int number = (*this)[argument];
    if (number >= 0 && number <= max) return number;
    throw ParseError(codes::bad_command, fields.location(argument + 2),
                     fmt::format("its {} is {}, and must be from 0 to {}", what, number, max));
  }

  int percent() const { return within(0, 100, "chance"); }
  int month(std::size_t argument) const { return within(argument, 16, "month"); }
  Direction direction() const {
    return known_direction(in, within(1, 9, "direction"), fields.location(3), context)
        .value_or(Direction::north);
  }

  TriggerOwner owner() const {
    return static_cast<TriggerOwner>(below(0, 3, "kind of trigger").value_or(0));
  }
};

Action equip(const CommandArgs& line) {
  const auto slot = read_term(line.in, line.fields, 4, line.context.ruleset.slots,
                              ordinal(Slot::hold) + 1, "equipment slot");
  if (!slot) return Broken{};
  return Equip{line[0], line[1], *slot};
}

Action set_door(const CommandArgs& line) {
  const auto direction = known_direction(line.in, line[1], line.fields.location(3), line.context);
  const auto state = line.below(2, door_state_names.size(), "door state");
  if (!direction) return Broken{};
  SetDoor door{line[0], *direction};
  if (state) door.state = static_cast<DoorState>(*state);
  return door;
}

Action set_variable(const CommandArgs& line) {
  const std::string_view name = line.fields.word(5);
  const std::string_view value = trim({name.end(), line.text.end()});
  return SetVariable{line.owner(), line[1], line[2], name, value};
}

Action darkover_equip(const CommandArgs& line) {
  const auto number = static_cast<std::size_t>(line.within(2, 17, "slot"));
  const Slot slot = line.context.file.slots == Dialect::circle ? static_cast<Slot>(number)
                                                               : darkover_slots.at(number);
  return Equip{line[0], line[1], slot, true, slot == Slot::hold};
}

Action darkover_door(const CommandArgs& line) {
  const int state = line.within(2, 6, "door state");
  if (state == 6) return SetDoor{line[0], line.direction(), DoorState::locked, Secrecy::unfindable};
  return SetDoor{line[0], line.direction(), static_cast<DoorState>(state % 3),
                 static_cast<Secrecy>(state / 3)};
}

Action load_mob(const CommandArgs& line) { return LoadMob{line[0], line[1], line[2]}; }
Action load_object(const CommandArgs& line) {
  // CircleMUD 2.20 does not let copies pile up.
  return LoadObject{line[0], line[1], std::max(line[2], no_vnum), Scope::world,
                    line.context.is_220() && line[2] >= 0};
}
Action give(const CommandArgs& line) { return Give{line[0], line[1]}; }
Action put(const CommandArgs& line) { return Put{line[0], line[1], line[2]}; }

struct CommandSyntax {
  std::string_view shape;  ///< It starts with the command's letter.
  Action (*read)(const CommandArgs&);
};

// clang-format off
constexpr auto circle_commands = std::to_array<CommandSyntax>({
  {"M if mob max room", load_mob},
  {"O if object max room", load_object},
  {"G if object max", give},
  {"E if object max slot", equip},
  {"P if object max container", put},
  {"D if room direction state", set_door},
  {"R if room object", [](const CommandArgs& a) -> Action { return Remove{a[0], a[1]}; }},
  {"T if kind trigger room", [](const CommandArgs& a) -> Action { return AttachTrigger{a.owner(), a[1], a[2]}; }},
  {"V if kind context room name value", set_variable},
});

constexpr auto darkover_commands = std::to_array<CommandSyntax>({
  {"M if mob max room", load_mob},
  {"N if mob max room", [](const CommandArgs& a) -> Action { return LoadMob{a[0], a[1], a[2], Scope::room}; }},
  {"F if mob max mount", [](const CommandArgs& a) -> Action { return LoadFollower{a[0], a[1], a[2] != 0, Scope::world}; }},
  {"T if mob max mount", [](const CommandArgs& a) -> Action { return LoadFollower{a[0], a[1], a[2] != 0, Scope::room}; }},
  {"O if object max room", [](const CommandArgs& a) -> Action { return LoadObject{a[0], a[1], a[2], Scope::world, true}; }},
  {"U if object max room", [](const CommandArgs& a) -> Action { return LoadObject{a[0], a[1], a[2], Scope::room}; }},
  {"G if object max", give},
  {"E if object max slot", darkover_equip},
  {"P if object max container", put},
  {"D if room direction state", darkover_door},
  {"R if percent", [](const CommandArgs& a) -> Action { return Chance{a.percent()}; }},
  {"A if spell location modifier", [](const CommandArgs& a) -> Action { return Enchant{a[0], a[1], a[2]}; }},
  {"C if month last_month", [](const CommandArgs& a) -> Action { return InMonths{a.month(0), a.month(1)}; }},
  {"X if percent room", [](const CommandArgs& a) -> Action { return Purge{a.percent(), a[1]}; }},
  {"Y if room direction destination", [](const CommandArgs& a) -> Action { return Redirect{a[0], a.direction(), a[2]}; }},
  {"J if -1", [](const CommandArgs& a) -> Action { a.fields.number(2); return Block{}; }},
});
// clang-format on

/// Whether a number is the first word of a remark, as in `G 1 3010 9   2 loaves`: it stands far
/// from the other numbers, or apart from them and close to a word.
bool starts_remark(const Fields& fields, std::size_t index) {
  constexpr std::size_t far = 8;
  const auto gap_before = [&](std::size_t word) {
    return std::string_view(fields.word(word - 1).end(), fields.word(word).begin());
  };
  const bool leads_word = index + 1 < fields.size() && is_letter(fields.word(index + 1)[0]) &&
                          gap_before(index + 1) == " ";
  return gap_before(index).size() >= far || (leads_word && gap_before(index) != " ");
}

void note_arguments(const CommandArgs& line, std::string_view shape) {
  if (shape[0] == 'J') shape = "J if";
  if (shape[0] == 'V') {
    shape = shape.substr(0, shape.rfind(' '));
    line.in.note("value", {line.fields.word(5).end(), line.text.end()}, Place::Shape::rest);
  }
  line.in.note(line.fields, shape.substr(2), 1);
}

/// Many forks end a command with its chance of loading, or of failing. It is read if the ruleset
/// says what it means, and otherwise reported.
void read_extra_number(const CommandArgs& line, std::string_view shape, ResetCommand& command) {
  if (shape[0] == 'V') return;  // Its value runs to the end of the line.
  auto used = static_cast<std::size_t>(std::ranges::count(shape, ' ')) + 1;
  const Fields& fields = line.fields;
  const auto is_number = [&](std::size_t index) {
    return index < fields.size() && parse_long(fields.word(index)) && !starts_remark(fields, index);
  };
  const ResetLayout& layout = line.context.ruleset.layouts.reset;
  if (const auto declared = layout.chance_at.find(shape[0]); declared != layout.chance_at.end()) {
    if (!is_number(used + declared->second)) return;
    double percent = fields.number(used + declared->second);
    if (layout.percent) percent = formula::evaluate_with(*layout.percent, std::array{percent});
    line.in.note(fields, "chance", used + declared->second);
    command.percent = static_cast<std::uint8_t>(std::clamp(percent, 0.0, 100.0));
    return;
  }
  // Editors fill a short command out to four numbers with -1.
  if (used == 4 && fields.size() > used && fields.word(used) == "-1") ++used;
  if (!is_number(used)) return;
  line.in.diagnostics().tally(
      codes::fork_extension, fields.location(used),
      fmt::format("an extra number on a reset `{}` is ignored: if it is a chance, no roll is made",
                  shape[0]));
}

}  // namespace

std::vector<std::string_view> command_shapes(bool is_darkover) {
  std::span<const CommandSyntax> language = circle_commands;
  if (is_darkover) language = darkover_commands;
  std::vector<std::string_view> shapes(language.size());
  std::ranges::transform(language, shapes.begin(), &CommandSyntax::shape);
  return shapes;
}

ResetCommand read_command(Scanner& in, Vnum zone, const ParseContext& context) {
  const std::string_view text = in.line("a command");
  ResetCommand command{.gives_up = !context.is_darkover(), .line = in.location().line};
  std::string_view rest = text;
  const std::string_view letter = take_word(rest);

  if (letter.size() == 1 &&
      context.ruleset.layouts.reset.ignored.find(to_upper(letter[0])) != std::string::npos) {
    in.diagnostics().tally(codes::fork_extension, in.location(),
                           fmt::format("the reset `{}` is not run", letter));
    return command;
  }

  std::span<const CommandSyntax> language = circle_commands;
  if (context.is_darkover()) language = darkover_commands;
  const auto syntax = std::ranges::find_if(language, [&](const CommandSyntax& one) {
    return letter.size() == 1 && one.shape[0] == to_upper(letter[0]);
  });
  if (syntax == language.end()) {
    in.diagnostics().tally(
        codes::bad_command, in.location(),
        fmt::format("unknown zone command `{}` is dropped", letter.substr(0, 20)));
    return command;
  }
  try {
    const CommandArgs line{in, context, text, Fields(text, in.location(), syntax->shape)};
    command.dependent = line.fields.number(1) != 0;
    command.action = syntax->read(line);
    read_extra_number(line, syntax->shape, command);
    note_arguments(line, syntax->shape);
  } catch (const ParseError& error) {
    in.diagnostics().report(codes::bad_command, error.location,
                            fmt::format("a command of zone {} is dropped: {}", zone, error.what()));
    // In a block, only a chance holds back the next line, and a slip must not make rare loot
    // common.
    if (syntax->shape == "R if percent") command.action = Chance{0};
  }
  return command;
}

}  // namespace mudlark::circle
