#include "realm/actions/wearing.hpp"

#include <algorithm>
#include <array>

#include "formats/circle/wearing.hpp"
#include "realm/rules/abilities.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/scene.hpp"
#include "realm/world/suitability.hpp"

namespace mudlark::realm {
namespace {

struct SlotLore {
  std::string_view label;
  std::string_view to_actor;
  std::string_view to_room;
};

// clang-format off
constexpr std::array<SlotLore, slots.size()> lore{{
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

std::string_view slot_label(Slot slot) { return lore.at(ordinal(slot)).label; }

std::optional<WearFlag> usual_place(const Object& item) {
  for (auto bit = ordinal(WearFlag::jewelry); bit > ordinal(WearFlag::take); --bit) {
    const auto place = static_cast<WearFlag>(bit);
    if (item.fits(place) && place != WearFlag::wield && place != WearFlag::hold) return place;
  }
  return std::nullopt;
}

bool wear(Realm& realm, Character& actor, Object& item, WearFlag place) {
  const Slot slot = slot_for(actor, item, place);
  Scene scene(actor);
  scene.with(item).saying(slot_label(slot));
  if (!can_go(item, place)) {
    scene.to_actor(slot == Slot::wield || slot == Slot::hold ? "$p cannot be $T."
                                                             : "$p does not go $T.");
  } else if (const Object* other = actor.worn(slot)) {
    scene.and_with(*other).to_actor("You already have $P $T. Remove that first.");
  } else if (slot == Slot::wield && item.weight > strength_of(actor).wield) {
    scene.to_actor("$p is too heavy for you to swing.");
  } else if (actor.player && actor.level < item.record->level) {
    scene.to_actor(fmt::format("You will not be equal to $p until level {}.", item.record->level));
  } else if (rejects(item, actor)) {
    scene.to_actor("$p stings your hand. It is not meant for the likes of you.")
        .to_room("$n tries on $p, and thinks better of it.");
  } else if (trigger::allows_wear(realm, actor, item) && !actor.worn(slot)) {
    realm.world.equip(item, actor, slot);  // First, so that a light shows itself being lit.
    scene.to_actor(lore.at(ordinal(slot)).to_actor).to_room(lore.at(ordinal(slot)).to_room);
    if (slot == Slot::light && !item.is_burning()) scene.to_actor("It gives no light.");
    return true;
  }
  return false;
}

bool take_off(Realm& realm, Character& actor, Object& item) {
  if (!trigger::allows_remove(realm, actor, item)) return false;
  Scene scene(actor);
  scene.with(item);
  if (item.flags.has(ItemFlag::no_drop)) {
    scene.to_actor("$p clings to you. It is cursed.");
  } else if (actor.inventory.size() >= max_items(actor)) {
    scene.to_actor("Your hands are too full to take off $p.");
  } else {
    scene.to_actor("You remove $p.").to_room("$n removes $p.");
    realm.world.move(item, actor);
    return true;
  }
  return false;
}

}  // namespace mudlark::realm
