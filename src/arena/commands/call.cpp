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

const StableFighter* Call::own_fighter() {
  const StableFighter* found = self().stable.find(word());
  if (!found) reply("Name one of your 'stable', as in '{} NAME'.", name);
  return found;
}

bool Call::check_fit_to_fight() const {
  if (world.is_classic() || 2 * self().wounds_at(world.now()) <= full_life(self().build))
    return true;
  reply("The referee will not have you in that state. 'heal', or rest a while.");
  return false;
}

bool Call::charge_for(const Character& sponsored, Coins price) const {
  if (price > sponsored.room_for_gains()) {
    reply("{} may take only {} more from others, until better known. See 'help money'.",
          sponsored.name, counted(sponsored.room_for_gains(), "coin"));
    return false;
  }
  if (!charge(price)) return false;
  edit(sponsored)->gains += price;
  edit(sponsored)->debt += price;
  return true;
}

}  // namespace mudlark::arena
