#include "realm/actions/wearing.hpp"

#include <algorithm>

#include "formats/circle/wearing.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/still.hpp"
#include "realm/actions/suitability.hpp"

namespace mudlark::realm {
namespace {

bool can_go(const Object& item, WearFlag place) {
  return item.fits(place) || (place == WearFlag::hold && holdable_types.has(item.type()));
}

/// The first free slot for a place, or else its last.
Slot slot_for(const Character& wearer, const Object& item, WearFlag place) {
  Slot found = Slot::light;
  if (place == WearFlag::hold && item.is(ItemType::light)) return found;
  for (const auto& slot : wearer.ruleset().slots.all()) {
    if (slot.wear != place) continue;
    found = slot.value;
    if (!wearer.worn(found)) break;
  }
  return found;
}

}  // namespace

std::vector<WearFlag> places_to_wear(const Ruleset& rules) {
  Flags<WearFlag> places;
  for (const auto& slot : rules.slots.all()) places.set(slot.wear, slot.wear != WearFlag::take);
  return places.members();
}

std::optional<WearFlag> usual_place(const Object& item) {
  std::optional<WearFlag> last;
  for (const WearFlag place : places_to_wear(item.world->ruleset())) {
    if (item.fits(place) && place != WearFlag::wield && place != WearFlag::hold) last = place;
  }
  return last;
}

bool wear(World& world, const Character& actor, const Object& item, WearFlag place) {
  const Slot slot = slot_for(actor, item, place);
  const SlotDetails& texts = world.ruleset().slots[slot];
  Act act(actor);
  act.with(item).saying(texts.label);
  if (!can_go(item, place)) {
    act.to_actor(slot == Slot::wield || slot == Slot::hold ? "$p cannot be $T."
                                                           : "$p does not go $T.");
  } else if (const Object* other = actor.worn(slot)) {
    act.and_with(*other).to_actor("You already have $P $T. Remove that first.");
  } else if (slot == Slot::wield && item.weight > figure(actor, Figure::wield_weight)) {
    act.to_actor("$p is too heavy for you to swing.");
  } else if (actor.player && actor.level < item.record->level) {
    act.to_actor(fmt::format("You will not be equal to $p until level {}.", item.record->level));
  } else if (rejects(item, actor)) {
    act.to_actor("$p stings your hand. It is not meant for the likes of you.")
        .to_room("$n tries on $p, and thinks better of it.");
  } else if (world.events.will_wear.allows({actor, item}, StillHeld(actor, item)) &&
             !actor.worn(slot)) {
    world.equip(item, actor, slot);  // First, so that a light shows itself being lit.
    act.to_actor(texts.to_actor).to_room(texts.to_room);
    if (slot == Slot::light && !item.is_burning()) act.to_actor("It gives no light.");
    return true;
  }
  return false;
}

bool take_off(World& world, const Character& actor, const Object& item) {
  if (!world.events.will_remove.allows({actor, item}, StillHeld(actor, item))) return false;
  Act act(actor);
  act.with(item);
  if (item.flags.has(ItemFlag::no_drop)) {
    act.to_actor("$p clings to you. It is cursed.");
  } else if (actor.inventory.size() >= figure(actor, Figure::carry_items)) {
    act.to_actor("Your hands are too full to take off $p.");
  } else {
    act.to_actor("You remove $p.").to_room("$n removes $p.");
    world.move(item, actor);
    return true;
  }
  return false;
}

}  // namespace mudlark::realm
