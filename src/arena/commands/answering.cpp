#include <fmt/format.h>

#include "arena/commands/call.hpp"
#include "base/strings.hpp"
#include "session/table.hpp"

// Answers to the moves that a foe signals.
namespace mudlark::arena {
namespace {

using namespace roles;

void give_answer(Call& call) {
  constexpr std::array<std::string_view, 3> keys{"1", "2", "3"};
  const std::size_t chosen =
      position_of(call.name, is_digit(call.name[0]) ? keys : answer_names).value();
  const auto answer = static_cast<Answer>(chosen);
  const Fighter* self = call.visitor.fighter();
  if (self && self->reflexes > 0) return call.reply("You have left that to your 'instinct'.");
  const Bout* bout = call.visitor.bout();
  const auto threat = self ? bout->melee->threat_to(bout->position_of(call.self())) : std::nullopt;
  if (!threat) return call.reply("There is nothing to answer. Wait for a signal.");
  const int wind = self->wind_for(answer);
  if (wind > self->wind)
    return call.reply("That takes {} wind, and you have {}.", wind, self->wind);
  edit(*bout)->melee->answer(*threat, answer);
  call.reply("You get ready to {}, for {} wind.", answer_names.at(chosen), wind);
}

std::string effect_of(const Fighter& fighter, Answer answer, Move move) {
  const int saved = fighter.saved_by(answer, move);
  if (saved == 0) return "-";
  if (answer == Answer::counter) return "hits back";
  return saved == 100 ? "stops it" : "halves it";
}

void explain_moves(Call& call) {
  const Character* self = call.visitor.character.get();
  Fighter fighter{.equipment = self ? self->equipment : Equipment()};
  if (!call.rest.empty()) {
    const Gear* gear = gear_named(lowered(call.rest));
    if (!gear) return call.reply("The smith has none. Type 'list' to see what he has.");
    fighter.equipment = fighter.equipment.with(*gear);
  }
  Table table{{{"Answer"}, {.heading = "Wind", .right_aligned = true}}};
  for (const MoveRules& move : moves) table.columns.push_back({capitalised(move.name)});
  for (const Answer answer : enumerators<Answer, answer_names.size()>()) {
    table.rows.push_back(
        {fmt::format("{} {}", ordinal(answer) + 1, answer_names.at(ordinal(answer))),
         std::to_string(fighter.wind_for(answer))});
    for (const Move move : enumerators<Move, moves.size()>())
      table.rows.back().push_back(effect_of(fighter, answer, move));
  }
  Text text;
  text.line(style::heading, fmt::format("With {}:", describe_kit(fighter.equipment)))
      .add(lay_out(table));
  for (const MoveRules& move : moves) text.line(fmt::format("A {} {}.", move.name, move.remark));
  call.visitor.session.page(text.line(
      "The sly may only be feinting. Type 'moves spear' to see what other kit would do."));
}

void set_instinct(Call& call) {
  const Character& self = call.self();
  if (iequals(call.rest, "on") || iequals(call.rest, "off")) {
    edit(self)->uses_instinct = iequals(call.rest, "on");
  } else if (!call.rest.empty()) {
    return call.reply("Type 'instinct on' or 'instinct off'.");
  }
  self.uses_instinct ? call.reply("Your instinct will answer {}% of signals, and you none.",
                                  instinct_of(self.build))
                     : call.reply("You will answer signals yourself.");
}

constexpr auto answering_table = std::to_array<Command>({
    {.names = "dodge block counter 1 2 3",
     .full = trained,
     .run = give_answer,
     .help = "Answers the move that a foe has signalled. 1 dodges, 2 blocks and 3 counters: see "
             "'moves'."},
    {.names = "moves",
     .full = anyone,
     .run = explain_moves,
     .usage = "[ITEM]",
     .help = "Shows what each answer costs and does, with your kit or with that item."},
    {.names = "instinct",
     .full = ready,
     .run = set_instinct,
     .usage = "[on | off]",
     .help = "Leaves signals to your WIT, for when four seconds are too few."},
});

}  // namespace

std::span<const Command> answering_commands() { return answering_table; }

}  // namespace mudlark::arena
