#include "arena/commands/call.hpp"

namespace mudlark::arena {

std::string_view Call::word() {
  const std::string_view first = take_word(rest);
  rest = trim(rest);
  return first;
}

Person* Call::other() {
  Person* found = arena.rolls.find(word());
  if (found && found->player && found != &self()) return found;
  reply("There is nobody else of that name at the arena.");
  return nullptr;
}

bool Call::charge(Coins price) const {
  if (price > self().purse) {
    reply("That takes {}, and you have {}.", counted(price, "coin"), with_commas(self().purse));
    return false;
  }
  arena.rolls.pay(self(), -price);
  return true;
}

void Call::go_to(Place place) const {
  if (visitor.place == place) return;
  visitor.move_to(place);
  reply("You make your way to the {}.", places.at(ordinal(place)).key);
}

}  // namespace mudlark::arena
