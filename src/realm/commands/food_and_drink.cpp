#include <algorithm>

#include "realm/actions/affects.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Eating, drinking and pouring.
namespace mudlark::realm {
namespace {

constexpr int too_full = 20;
constexpr int too_drunk = 10;
/// Nobody could lift more, and it keeps weights within bounds.
constexpr int max_units_poured = 100'000;

void change_condition(int& condition, int by) {
  if (condition < 0) return;  // A script has freed them of it.
  condition = std::clamp(condition + std::min(by, max_condition), 0, max_condition);
}

void suffer_poison(const Character& victim, int hours) {
  if (victim.is_staff()) return;
  Act(victim).to_actor("That was a mistake. It was poisoned.").to_room("$n retches.");
  add_affect(victim,
             {.spell = std::string(spell::poison), .hours = hours, .flags = {AffectFlag::poison}},
             Stacking::replaces);
}

void swallow(Call& call, const Object& vessel, bool sip) {
  const Player& player = call.player();
  if (!vessel.is_vessel()) return call.reply("You cannot drink from {}.", vessel.name());
  if (vessel.room && !vessel.is(ItemType::fountain))
    return call.reply("Pick up {} first.", vessel.name());
  if (vessel.units() == 0) return call.reply("{} is empty.", vessel.name());
  if (player.thirst > 0 && !call.actor.is_staff()) {
    if (player.drunkenness > too_drunk)
      return call.reply("You have had enough. You keep missing your mouth.");
    if (player.fullness > too_full) return call.reply("You are too full to drink.");
  }

  if (!may_consume(call.world, call.actor, vessel, "drink")) return;
  if (!vessel.is_vessel() || vessel.units() == 0) return;  // Its script has changed it.
  const LiquidDetails& effect = call.world.ruleset().liquids[vessel.liquid()];
  int units = effect.drunkenness > 0 ? (25 - player.thirst) / effect.drunkenness
                                     : call.world.dice.between(3, 10);
  units = std::clamp(sip ? 1 : units, 1, vessel.units());
  Act(call.actor)
      .with(vessel)
      .saying(vessel.liquid_name())
      .to_actor(sip ? "You sip $T from $p." : "You drink $T from $p.")
      .to_room(sip ? "$n sips from $p." : "$n drinks from $p.");
  if (!call.actor.is_staff()) {
    change_condition(edit_player(call.actor)->drunkenness, effect.drunkenness * units / 4);
    change_condition(edit_player(call.actor)->fullness, effect.fullness * units / 4);
    change_condition(edit_player(call.actor)->thirst, effect.thirst * units / 4);
    if (player.drunkenness > too_drunk) call.reply("The ground has begun to sway.");
    if (player.thirst > too_full) call.reply("Your thirst is gone.");
  }
  if (vessel.is_poisoned()) suffer_poison(call.actor, 3 * units);
  edit(vessel)->add_units(-units);
}

const Object* fountain_here(Call& call) {
  return call.room().objects.find(
      [&](const Object& item) { return item.is(ItemType::fountain) && can_see(call.actor, item); });
}

bool is_drinkable(const Room& room) {
  const Sector sector = room.terrain();
  return room.world->play().water_rooms_quench &&
         (sector == Sector::shallows || sector == Sector::deep_water ||
          sector == Sector::underwater);
}

void do_drink(Call& call) {
  const Object* vessel = call.rest().empty() ? fountain_here(call) : nullptr;
  if (!vessel && call.rest().empty() && is_drinkable(call.room())) {
    Act(call.actor)
        .to_actor("You scoop up a mouthful of water.")
        .to_room("$n scoops up a mouthful of water.");
    return change_condition(edit_player(call.actor)->thirst, 1);
  }
  if (!vessel) vessel = call.thing(within_reach);
  if (vessel) swallow(call, *vessel, call.name() == "sip");
}

void do_eat(Call& call) {
  const bool taste = call.name() == "taste";
  const Object* food = call.thing({Reach::carried});
  if (!food) return;
  if (taste && food->is_vessel()) return swallow(call, *food, true);
  if (!food->is(ItemType::food)) return call.reply("{} is not food.", food->name());
  if (call.player().fullness > too_full && !call.actor.is_staff())
    return call.reply("You could not manage another bite.");

  if (!may_consume(call.world, call.actor, *food, "eat")) return;
  const int amount = taste ? 1 : std::clamp(food->values[0], 0, 1000);
  Act(call.actor)
      .with(*food)
      .to_actor(taste ? "You nibble $p." : "You eat $p.")
      .to_room(taste ? "$n nibbles $p." : "$n eats $p.");
  change_condition(edit_player(call.actor)->fullness, amount);
  if (call.player().fullness > too_full) call.reply("You are well fed.");
  if (food->is_poisoned()) suffer_poison(call.actor, 2 * amount);
  if (!taste || food->values[0] <= 1) return call.world.destroy(*food);
  --edit(*food)->values[0];
}

void pour_into(Call& call, const Object& from, const Object& to) {
  if (!from.is_vessel() || !to.is(ItemType::drink))
    return call.reply("That would only make a mess.");
  if (&from == &to) return call.reply("You swirl it about a bit.");
  if (from.units() == 0) return call.reply("{} is empty.", from.name());
  if (to.units() > 0 && to.liquid() != from.liquid())
    return call.reply("There is something else in {} already.", to.name());
  const int units =
      std::min({from.units(), std::max(to.capacity(), 0) - to.units(), max_units_poured});
  if (units <= 0) return call.reply("{} is full.", to.name());

  Act(call.actor)
      .with(to)
      .and_with(from)
      .saying(from.liquid_name())
      .to_actor("You fill $p with $T from $P.")
      .to_room("$n fills $p from $P.");
  edit(to)->add_units(units);
  edit(to)->values[2] = from.values[2];
  edit(to)->set_poisoned(to.is_poisoned() || from.is_poisoned());
  edit(from)->add_units(-units);
}

void do_fill(Call& call) {
  const Object* vessel = call.thing({Reach::carried, Reach::worn});
  if (!vessel) return;
  const Object* source = call.rest().empty() ? fountain_here(call) : nullptr;
  if (!source) source = call.thing({Reach::floor});
  if (source) pour_into(call, *source, *vessel);
}

void do_pour(Call& call) {
  const Object* vessel = call.thing({Reach::carried, Reach::worn});
  if (!vessel) return;
  if (!iequals(call.rest(), "out")) {
    if (const Object* other = call.thing({Reach::carried, Reach::worn}))
      pour_into(call, *vessel, *other);
    return;
  }
  if (!vessel->is_vessel() || vessel->units() == 0)
    return call.reply("There is nothing in {} to pour.", vessel->name());
  Act(call.actor).with(*vessel).to_actor("You tip out $p.").to_room("$n tips out $p.");
  edit(*vessel)->add_units(-vessel->units());
}

}  // namespace

void add_food_and_drink_commands(Commands& commands) {
  commands.add({
      {.names = "eat taste",
       .who = Who::players,
       .position = Position::resting,
       .run = do_eat,
       .usage = "FOOD",
       .help = "Eats it all, or tastes a little. The hungry recover slowly."},
      {.names = "drink sip",
       .who = Who::players,
       .position = Position::resting,
       .run = do_drink,
       .usage = "VESSEL | FOUNTAIN",
       .help = "Drinks deeply, or sips. The thirsty recover slowly."},
      {.names = "fill",
       .position = Position::standing,
       .run = do_fill,
       .usage = "VESSEL from FOUNTAIN",
       .help = "Fills a vessel at a fountain."},
      {.names = "pour",
       .position = Position::standing,
       .run = do_pour,
       .usage = "VESSEL into VESSEL | VESSEL out",
       .help = "Pours from one vessel into another, or on the ground."},
  });
}

}  // namespace mudlark::realm
