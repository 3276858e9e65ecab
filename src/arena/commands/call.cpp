#include "arena/commands/call.hpp"

#include "arena/actions/visitors.hpp"

namespace mudlark::arena {

std::string_view Call::word() {
  const std::string_view first = take_word(rest);
  rest = trim(rest);
  return first;
}

const Character* Call::other() {
  const Character* found = world.characters.find(word());
  if (found && found->visitor && found != &self()) return found;
  reply("There is nobody else of that name at the arena.");
  return nullptr;
}

bool Call::charge(Coins price) const {
  if (price > self().purse) {
    reply("That takes {}, and you have {}.", counted(price, "coin"), with_commas(self().purse));
    return false;
  }
  edit(self())->purse -= price;
  return true;
}

void Call::go_to(Place place) const {
  if (visitor.place == place) return;
  move_to(world, visitor, place);
  reply("You make your way to the {}.", places.at(ordinal(place)).key);
}

}  // namespace mudlark::arena
