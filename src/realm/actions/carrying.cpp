#include "realm/actions/carrying.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/mobs/services.hpp"
#include "realm/rules/abilities.hpp"
#include "realm/rules/growth.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/quests.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

void keep(Realm& realm, Object& item) {
  realm.world.keep(item, realm.now() + realm.rules().keep_dropped);
}

void pay_for_rubbish(Realm& realm, Character& actor, Object& item) {
  const int reward = std::clamp(item.record->cost / 10, 1, 50);
  Scene(actor).with(item).to_actor("$p sinks into the heap.").to_room("$p sinks into the heap.");
  realm.world.destroy(item);
  if (actor.level < 3) {
    actor.tell("Your tidiness earns you {} experience.", reward);
    gain_experience(actor, reward, realm.dice);
  } else {
    actor.tell("Your tidiness earns you {}.", counted(reward, "coin"));
    actor.add_gold(reward);
  }
}

}  // namespace

Burden burden_of(const Character& carrier, const Object& item) {
  if (carrier.is_staff()) return Burden::bearable;
  if (carrier.is_pet || carrier.inventory.size() >= max_items(carrier)) return Burden::too_many;
  const Object& outer = item.outermost();
  const bool borne_already = outer.carrier == carrier.id && !outer.slot;
  if (!borne_already &&
      carrier.carried_weight() + item.total_weight() > strength_of(carrier).carry) {
    return Burden::too_heavy;
  }
  return Burden::bearable;
}

bool can_part_with(const Character& actor, const Object& item) {
  if (!item.flags.has(ItemFlag::no_drop) || actor.is_staff()) return true;
  Scene(actor).with(item).to_actor("$p will not leave your hand. It is cursed.");
  return false;
}

bool take(Realm& realm, Character& actor, Object& item) {
  Scene scene(actor);
  scene.with(item);
  const bool money = item.is(ItemType::money) && item.values[0] > 0;
  const Burden burden = money ? Burden::bearable : burden_of(actor, item);
  if (!item.fits(WearFlag::take) && item.outermost().carrier != actor.id) {
    scene.to_actor("$p cannot be picked up.");
    return false;
  }
  if (burden != Burden::bearable) {
    scene.to_actor(burden == Burden::too_many ? "Your hands are too full to take $p."
                                              : "$p is more than you can carry.");
    return false;
  }

  if (!trigger::allows_get(realm, actor, item)) return false;
  if (const Object* container = item.container.get()) {
    scene.and_with(*container).to_actor("You get $p from $P.").to_room("$n gets $p from $P.");
  } else {
    scene.to_actor("You get $p.").to_room("$n gets $p.");
  }
  if (money) {
    if (!item.own_record) actor.tell("It comes to {}.", counted(item.values[0], "coin"));
    actor.add_gold(item.values[0]);
    realm.world.destroy(item);
  } else {
    realm.world.move(item, actor);
  }
  return true;
}

bool drop(Realm& realm, Character& actor, Object& item) {
  if (!trigger::allows_drop(realm, actor, item) || !can_part_with(actor, item)) return false;
  Scene(actor).with(item).to_actor("You drop $p.").to_room("$n drops $p.");
  if (is_dump(realm, *actor.room) && !item.is_player_corpse()) {
    if (item.is(ItemType::money)) {
      realm.world.destroy(item);
    } else {
      pay_for_rubbish(realm, actor, item);
    }
  } else if (actor.player || actor.master()) {
    leave_on_floor(realm, item, *actor.room);
  } else {
    realm.world.move(item, *actor.room);
  }
  return true;
}

bool put(Realm& realm, Character& actor, Object& item, Object& container) {
  if (!trigger::allows_put(realm, actor, item) || !container.id) return false;
  Scene scene(actor);
  scene.with(item).and_with(container);
  const bool on_floor = container.outermost().room != nullptr;
  if (!realm.world.can_enclose(container, item)) {
    scene.to_actor(&item == &container ? "$p will not go inside itself."
                                       : "That would be too many containers, one in another.");
    return false;
  }
  if (!container.record->endless &&
      container.total_weight() + item.total_weight() > container.capacity()) {
    scene.to_actor("There is no room for $p in $P.");
    return false;
  }
  if (on_floor && !can_part_with(actor, item)) return false;

  scene.to_actor("You put $p in $P.").to_room("$n puts $p in $P.");
  realm.world.move(item, container);
  if (on_floor && (actor.player || actor.master())) keep(realm, item);
  if (item.flags.has(ItemFlag::no_drop) && !container.flags.has(ItemFlag::no_drop) && !on_floor) {
    container.flags.set(ItemFlag::no_drop);
    scene.to_actor("A chill spreads through $P.");
  }
  return true;
}

bool give(Realm& realm, Character& actor, Object& item, Character& receiver) {
  if (!trigger::allows_give(realm, actor, item, receiver) || !can_part_with(actor, item))
    return false;
  Scene scene(actor);
  scene.at(receiver).with(item);
  if (const Burden burden = burden_of(receiver, item); burden != Burden::bearable) {
    scene.to_actor(burden == Burden::too_many ? "$N has no hand free for $p."
                                              : "$N could not carry $p.");
    return false;
  }
  scene.to_actor("You give $p to $N.").to_target("$n gives you $p.").to_room("$n gives $p to $N.");
  realm.world.move(item, receiver);
  note_gift(realm, actor, item, receiver);
  return true;
}

void leave_on_floor(Realm& realm, Object& item, Room& room) {
  realm.world.move(item, room);
  keep(realm, item);
}

void spill(Realm& realm, Object& container) {
  World& world = realm.world;
  const bool was_left = container.kept_until || container.is_player_corpse();
  for (Object& item : container.contents.reversed()) {
    const bool kept = was_left || item.kept_until;
    world.move_beside(item, container);
    if (kept) keep(realm, item);
  }
  world.destroy(container);
}

Object& make_coins(World& world, Coins amount) {
  const std::string name = amount == 1 ? "a gold coin" : with_commas(amount) + " gold coins";
  Object& coins = world.create_one_off(
      {.keywords = "coins coin gold money",
       .name = name,
       .room_line = capitalised(name) + (amount == 1 ? " lies here." : " lie here."),
       .type = ItemType::money,
       .wear = {WearFlag::take}});
  coins.values[0] = static_cast<int>(amount);
  return coins;
}

}  // namespace mudlark::realm
