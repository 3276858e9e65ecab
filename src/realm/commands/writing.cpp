#include <algorithm>

#include "realm/actions/composing.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Writing on paper.
namespace mudlark::realm {
namespace {

void do_write(Call& call) {
  const Object* paper = call.thing({Reach::carried, Reach::worn});
  if (!paper) return;
  if (!paper->is(ItemType::note)) return call.reply("You cannot write on {}.", paper->name());
  if (!paper->writing.empty() || !paper->record->action.empty())
    return call.reply("{} has been written on already.", paper->name());
  const auto belongings = call.actor.belongings();
  if (std::ranges::none_of(belongings, [](const Object* item) { return item->is(ItemType::pen); }))
    return call.reply("You have nothing to write with.");
  Act(call.actor).only_if_seen().to_room("$n starts writing a note.");
  compose(call.world, call.actor, {.kind = Draft::Kind::note, .object = paper->vnum()});
}

}  // namespace

void add_writing_commands(Commands& commands) {
  commands.add({
      {.names = "write",
       .who = Who::players,
       .position = Position::standing,
       .run = do_write,
       .usage = "SUBJECT | on PAPER",
       .help =
           "Posts to a board, if there is one here. Otherwise writes on paper, if you have a pen."},
  });
}

}  // namespace mudlark::realm
