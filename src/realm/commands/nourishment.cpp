#include <algorithm>

#include "realm/commands/call.hpp"
#include "realm/magic/affects.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr int too_full = 20;
constexpr int too_drunk = 10;
/// Nobody could lift more, and it keeps weights within bounds.
constexpr int max_units_poured = 100'000;

/// What four units do.
struct Draught {
  int drunkenness;
  int fullness;
  int thirst;
};
constexpr std::array<Draught, liquid_names.size()> draughts{{{0, 1, 10},
                                                             {3, 2, 5},
                                                             {5, 2, 5},
                                                             {2, 2, 5},
                                                             {1, 2, 5},
                                                             {6, 1, 4},
                                                             {0, 1, 8},
                                                             {10, 0, 0},
                                                             {3, 3, 3},
                                                             {0, 4, -8},
                                                             {0, 3, 6},
                                                             {0, 1, 6},
                                                             {0, 1, 6},
                                                             {0, 2, -1},
                                                             {0, 1, -2},
                                                             {0, 0, 13}}};

std::string_view liquid_in(const Object& vessel) {
  return liquid_names.at(static_cast<std::size_t>(vessel.liquid()));
}

void raise(int& condition, int by) {
  if (condition < 0) return;  // A script has freed them of it.
  condition = std::clamp(condition + std::min(by, max_condition), 0, max_condition);
}

void suffer_poison(Character& victim, int hours) {
  if (victim.is_staff()) return;
  Scene(victim).to_actor("That was a mistake. It was poisoned.").to_room("$n retches.");
  add_affect(victim, {.spell = spell::poison, .hours = hours, .flags = {AffectFlag::poison}},
             Stacking::replaces);
}

void swallow(Call& call, Object& vessel, bool sip) {
  Player& player = call.player();
  if (!vessel.is_vessel()) return call.reply("You cannot drink from {}.", vessel.name());
  if (vessel.room && !vessel.is(ItemType::fountain))
    return call.reply("Pick up {} first.", vessel.name());
  if (vessel.units() == 0) return call.reply("{} is empty.", vessel.name());
  if (player.thirst > 0 && !call.actor.is_staff()) {
    if (player.drunkenness > too_drunk)
      return call.reply("You have had enough. You keep missing your mouth.");
    if (player.fullness > too_full) return call.reply("You are too full to drink.");
  }

  if (!trigger::allows_consuming(call.realm, call.actor, vessel, "drink")) return;
  if (!vessel.is_vessel() || vessel.units() == 0) return;  // Its script has changed it.
  const Draught& draught = draughts.at(static_cast<std::size_t>(vessel.liquid()));
  int units = draught.drunkenness > 0 ? (25 - player.thirst) / draught.drunkenness
                                      : call.realm.dice.between(3, 10);
  units = std::clamp(sip ? 1 : units, 1, vessel.units());
  Scene(call.actor)
      .with(vessel)
      .saying(liquid_in(vessel))
      .to_actor(sip ? "You sip $T from $p." : "You drink $T from $p.")
      .to_room(sip ? "$n sips from $p." : "$n drinks from $p.");
  if (!call.actor.is_staff()) {
    raise(player.drunkenness, draught.drunkenness * units / 4);
    raise(player.fullness, draught.fullness * units / 4);
    raise(player.thirst, draught.thirst * units / 4);
    call.actor.drifted();
    if (player.drunkenness > too_drunk) call.reply("The ground has begun to sway.");
    if (player.thirst > too_full) call.reply("Your thirst is gone.");
  }
  if (vessel.is_poisoned()) suffer_poison(call.actor, 3 * units);
  vessel.add_units(-units);
  call.world.changed(vessel);
}

Object* fountain_here(Call& call) {
  return call.room().objects.find(
      [&](const Object& item) { return item.is(ItemType::fountain) && can_see(call.actor, item); });
}

void drink(Call& call) {
  Object* vessel = call.rest().empty() ? fountain_here(call) : nullptr;
  if (!vessel) vessel = call.thing({Reach::carried, Reach::worn, Reach::floor});
  if (vessel) swallow(call, *vessel, call.verb() == "sip");
}

void eat(Call& call) {
  const bool taste = call.verb() == "taste";
  Object* food = call.thing({Reach::carried});
  if (!food) return;
  if (taste && food->is_vessel()) return swallow(call, *food, true);
  if (!food->is(ItemType::food)) return call.reply("{} is not food.", food->name());
  if (call.player().fullness > too_full && !call.actor.is_staff())
    return call.reply("You could not manage another bite.");

  if (!trigger::allows_consuming(call.realm, call.actor, *food, "eat")) return;
  const int amount = taste ? 1 : std::clamp(food->values[0], 0, 1000);
  Scene(call.actor)
      .with(*food)
      .to_actor(taste ? "You nibble $p." : "You eat $p.")
      .to_room(taste ? "$n nibbles $p." : "$n eats $p.");
  raise(call.player().fullness, amount);
  if (call.player().fullness > too_full) call.reply("You are well fed.");
  if (food->is_poisoned()) suffer_poison(call.actor, 2 * amount);
  if (!taste || food->values[0] <= 1) return call.world.destroy(*food);
  --food->values[0];
  call.world.changed(*food);
}

void decant(Call& call, Object& from, Object& to) {
  if (!from.is_vessel() || !to.is(ItemType::drink))
    return call.reply("That would only make a mess.");
  if (&from == &to) return call.reply("You swirl it about a bit.");
  if (from.units() == 0) return call.reply("{} is empty.", from.name());
  if (to.units() > 0 && to.liquid() != from.liquid())
    return call.reply("There is something else in {} already.", to.name());
  const int units =
      std::min({from.units(), std::max(to.capacity(), 0) - to.units(), max_units_poured});
  if (units <= 0) return call.reply("{} is full.", to.name());

  Scene(call.actor)
      .with(to)
      .and_with(from)
      .saying(liquid_in(from))
      .to_actor("You fill $p with $T from $P.")
      .to_room("$n fills $p from $P.");
  to.add_units(units);
  to.values[2] = from.liquid();
  to.set_poisoned(to.is_poisoned() || from.is_poisoned());
  from.add_units(-units);
  call.world.changed(from);
  call.world.changed(to);
}

void fill(Call& call) {
  Object* vessel = call.thing({Reach::carried, Reach::worn});
  if (!vessel) return;
  Object* source = call.rest().empty() ? fountain_here(call) : nullptr;
  if (!source) source = call.thing({Reach::floor});
  if (source) decant(call, *source, *vessel);
}

void pour(Call& call) {
  Object* vessel = call.thing({Reach::carried, Reach::worn});
  if (!vessel) return;
  if (!iequals(call.rest(), "out")) {
    if (Object* other = call.thing({Reach::carried, Reach::worn})) decant(call, *vessel, *other);
    return;
  }
  if (!vessel->is_vessel() || vessel->units() == 0)
    return call.reply("There is nothing in {} to pour.", vessel->name());
  Scene(call.actor).with(*vessel).to_actor("You tip out $p.").to_room("$n tips out $p.");
  vessel->add_units(-vessel->units());
  call.world.changed(*vessel);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"eat taste", Who::players, resting, eat, "FOOD",
   "Eats it all, or tastes a little. The hungry recover slowly."},
  {"drink sip", Who::players, resting, drink, "VESSEL | FOUNTAIN",
   "Drinks deeply, or sips. The thirsty recover slowly."},
  {"fill", Who::anyone, standing, fill, "VESSEL from FOUNTAIN", "Fills a vessel at a fountain."},
  {"pour", Who::anyone, standing, pour, "VESSEL into VESSEL | VESSEL out",
   "Pours from one vessel into another, or on the ground."},
});
// clang-format on

}  // namespace

std::span<const Verb> nourishment_verbs() { return verbs; }

}  // namespace mudlark::realm
