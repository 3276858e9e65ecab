#include "arena/buttons.hpp"

#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

Offers wanted_buttons(const World& world, const Visitor& visitor) {
  const Character* self = visitor.character.get();
  if (!self) return {"create " + visitor.identity.name, "bouts", "help", "quit"};
  if (const Bout* bout = visitor.bout()) {
    if (bout->phase == Bout::Phase::mustering) return {"begin", "yield"};
    // The answers are always there, so that no button moves from under a thumb.
    Offers buttons{"wary", "savage", "sly", "steady", "yield"};
    if (!self->uses_instinct) buttons.insert(buttons.begin(), {"1 dodge", "2 block", "3 counter"});
    return buttons;
  }
  if (self->is_noble)
    return {"stable", "fixtures", "market", "list", "season", "call", "help nobles", "quit"};
  if (self->is_citizen())
    return {world.is_classic() ? "train" : "train even", "str", "dex", "sta", "siz", "wit"};
  Offers buttons;
  if (self->challenger) buttons = {"accept", "decline"};
  if (self->wounds_at(world.now()) > 0) buttons.emplace_back("heal");
  buttons.insert(buttons.end(), {"card", "list", "moves", "rivals", "bouts", "help", "quit"});
  return buttons;
}

}  // namespace

Offers buttons_for(const World& world, const Interpreter& interpreter, const Visitor& visitor) {
  Offers buttons = wanted_buttons(world, visitor);
  const std::vector<std::string_view> open = interpreter.names_open_to(visitor);
  std::erase_if(buttons,
                [&](std::string_view command) { return !position_of(take_word(command), open); });
  return buttons;
}

}  // namespace mudlark::arena
