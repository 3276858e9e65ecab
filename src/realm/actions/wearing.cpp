#include "realm/actions/wearing.hpp"

#include <algorithm>
#include <array>

#include "formats/circle/wearing.hpp"
#include "realm/actions/abilities.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/still.hpp"
#include "realm/actions/suitability.hpp"

namespace mudlark::realm {
namespace {

struct SlotText {
  std::string_view label;
  std::string_view to_actor;
  std::string_view to_room;
};

// clang-format off
constexpr std::array<SlotText, slots.size()> slot_texts{{
  {"for light", "You hold up $p to see by.", "$n holds up $p to see by."},
  {"on a finger", "You slip $p on to your right hand.", "$n slips on $p."},
  {"on a finger", "You slip $p on to your left hand.", "$n slips on $p."},
  {"round the neck", "You hang $p round your neck.", "$n hangs $p round $s neck."},
  {"round the neck", "You hang $p round your neck.", "$n hangs $p round $s neck."},
  {"on the body", "You put on $p.", "$n puts on $p."},
  {"on the head", "You settle $p on your head.", "$n settles $p on $s head."},
  {"on the legs", "You step into $p.", "$n steps into $p."},
  {"on the feet", "You pull $p on to your feet.", "$n pulls $p on to $s feet."},
  {"on the hands", "You work your hands into $p.", "$n works $s hands into $p."},
  {"on the arms", "You strap $p to your arms.", "$n straps $p to $s arms."},
  {"as a shield", "You take $p on your arm.", "$n takes $p on $s arm."},
  {"about the body", "You wrap yourself in $p.", "$n wraps up in $p."},
  {"round the waist", "You fasten $p at your waist.", "$n fastens $p at $s waist."},
  {"on a wrist", "You fasten $p on your right wrist.", "$n fastens on $p."},
  {"on a wrist", "You fasten $p on your left wrist.", "$n fastens on $p."},
  {"wielded", "You wield $p.", "$n wields $p."},
  {"held", "You hold $p.", "$n holds $p."},
  {"as a trinket", "You tuck $p away for luck.", "$n tucks $p away for luck."},
  {"as jewelry", "You pin on $p.", "$n pins on $p."},
}};
// clang-format on

bool can_go(const Object& item, WearFlag place) {
  return item.fits(place) || (place == WearFlag::hold && holdable_types.has(item.type()));
}

/// The first free slot for a place, or else its last.
Slot slot_for(const Character& wearer, const Object& item, WearFlag place) {
  Slot found = Slot::light;
  if (place == WearFlag::hold && item.is(ItemType::light)) return found;
  for (const Slot slot : slots) {
    if (wear_flag_for(slot) != place) continue;
    found = slot;
    if (!wearer.worn(slot)) break;
  }
  return found;
}

}  // namespace

std::string_view slot_label(Slot slot) { return slot_texts.at(ordinal(slot)).label; }

std::optional<WearFlag> usual_place(const Object& item) {
  for (auto bit = ordinal(WearFlag::jewelry); bit > ordinal(WearFlag::take); --bit) {
    const auto place = static_cast<WearFlag>(bit);
    if (item.fits(place) && place != WearFlag::wield && place != WearFlag::hold) return place;
  }
  return std::nullopt;
}

bool wear(World& world, const Character& actor, const Object& item, WearFlag place) {
  const Slot slot = slot_for(actor, item, place);
  Act act(actor);
  act.with(item).saying(slot_label(slot));
  if (!can_go(item, place)) {
    act.to_actor(slot == Slot::wield || slot == Slot::hold ? "$p cannot be $T."
                                                           : "$p does not go $T.");
  } else if (const Object* other = actor.worn(slot)) {
    act.and_with(*other).to_actor("You already have $P $T. Remove that first.");
  } else if (slot == Slot::wield && item.weight > strength_of(actor).wield) {
    act.to_actor("$p is too heavy for you to swing.");
  } else if (actor.player && actor.level < item.record->level) {
    act.to_actor(fmt::format("You will not be equal to $p until level {}.", item.record->level));
  } else if (rejects(item, actor)) {
    act.to_actor("$p stings your hand. It is not meant for the likes of you.")
        .to_room("$n tries on $p, and thinks better of it.");
  } else if (world.events.will_wear.allows({actor, item}, StillHeld(actor, item)) &&
             !actor.worn(slot)) {
    world.equip(item, actor, slot);  // First, so that a light shows itself being lit.
    act.to_actor(slot_texts.at(ordinal(slot)).to_actor)
        .to_room(slot_texts.at(ordinal(slot)).to_room);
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
  } else if (actor.inventory.size() >= max_items(actor)) {
    act.to_actor("Your hands are too full to take off $p.");
  } else {
    act.to_actor("You remove $p.").to_room("$n removes $p.");
    world.move(item, actor);
    return true;
  }
  return false;
}

}  // namespace mudlark::realm
