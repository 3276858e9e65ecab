#include "realm/actions/carrying.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/still.hpp"

namespace mudlark::realm {
namespace {

void keep(World& world, const Object& item) {
  world.keep(item, world.now() + world.rules().keep_dropped);
}

void pay_for_sacrifice(World& world, const Character& actor, int item_level) {
  struct Reward {
    Coins coins = 0;
    std::int64_t experience = 0;
  };
  const std::int64_t level = std::max(item_level, 0);
  const std::array<Reward, 6> rewards{{{},
                                       {.coins = 1},
                                       {.coins = 1 + level},
                                       {.coins = 1 + 2 * level},
                                       {.experience = 1 + level},
                                       {.experience = 1 + 2 * level}}};
  const Reward& reward = world.dice.pick(rewards);
  if (reward.coins > 0) actor.tell("You are repaid with {}.", counted(reward.coins, "coin"));
  if (reward.experience > 0 && !actor.is_staff())
    actor.tell("You are repaid with {} experience.", reward.experience);
  edit(actor)->gold += reward.coins;
  gain_experience(actor, reward.experience);
}

}  // namespace

CarryLimit carry_limit_for(const Character& carrier, const Object& item) {
  if (carrier.is_staff()) return CarryLimit::none;
  if (carrier.is_pet || carrier.inventory.size() >= figure(carrier, Figure::carry_items))
    return CarryLimit::too_many;
  const Object& outer = item.outermost();
  const bool borne_already = outer.carrier == carrier.id && !outer.slot;
  if (!borne_already &&
      carrier.carried_weight() + item.total_weight() > figure(carrier, Figure::carry_weight)) {
    return CarryLimit::too_heavy;
  }
  return CarryLimit::none;
}

bool can_part_with(const Character& actor, const Object& item) {
  if (!item.flags.has(ItemFlag::no_drop) || actor.is_staff()) return true;
  Act(actor).with(item).to_actor("$p will not leave your hand. It is cursed.");
  return false;
}

bool take(World& world, const Character& actor, const Object& item) {
  Act act(actor);
  act.with(item);
  const bool money = item.is(ItemType::money) && item.values[0] > 0;
  const bool is_tireless =
      actor.is_mob() && !actor.is_pet && item.room && world.play().mobs_lift_any_weight;
  const CarryLimit limit = money || is_tireless ? CarryLimit::none : carry_limit_for(actor, item);
  if (!item.fits(WearFlag::take) && item.outermost().carrier != actor.id) {
    act.to_actor("$p cannot be picked up.");
    return false;
  }
  if (limit != CarryLimit::none) {
    act.to_actor(limit == CarryLimit::too_many ? "Your hands are too full to take $p."
                                               : "$p is more than you can carry.");
    return false;
  }

  if (item.carrier || item.location() != actor.room) return false;
  // A listener may send the actor elsewhere, and the item then goes with them.
  const auto is_untouched = [&, is_alive = StillAlive(actor), room = item.room,
                             container = item.container] {
    return is_alive() && item.room == room && item.container == container;
  };
  if (!world.events.will_get.allows({actor, item}, is_untouched)) return false;
  if (const Object* container = item.container.get()) {
    act.and_with(*container).to_actor("You get $p from $P.").to_room("$n gets $p from $P.");
  } else {
    act.to_actor("You get $p.").to_room("$n gets $p.");
  }
  if (money) {
    if (!item.own_record) actor.tell("It comes to {}.", counted(item.values[0], "coin"));
    edit(actor)->gold += item.values[0];
    world.destroy(item);
  } else {
    world.move(item, actor);
  }
  return true;
}

bool may_discard(World& world, const Character& actor, const Object& item) {
  return world.events.will_junk.allows({actor, item}, StillHeld(actor, item)) &&
         can_part_with(actor, item);
}

bool may_consume(World& world, const Character& actor, const Object& item, std::string_view verb) {
  return world.events.will_consume.allows({actor, item, verb}, StillAlive(actor));
}

bool drop(World& world, const Character& actor, const Object& item) {
  if (!world.events.will_drop.allows({actor, item}, StillHeld(actor, item)) ||
      !can_part_with(actor, item))
    return false;
  if (actor.room->objects.size() >= world.limits().room_items) {
    Act(actor).with(item).to_actor("There is no room here to put $p down.");
    return false;
  }
  Act(actor).with(item).to_actor("You drop $p.").to_room("$n drops $p.");
  if (actor.player || actor.master()) {
    leave_on_floor(world, item, *actor.room);
  } else {
    world.move(item, *actor.room);
  }
  world.events.did_drop.announce({actor, item});
  return true;
}

bool put(World& world, const Character& actor, const Object& item, const Object& container) {
  if (!world.events.will_put.allows({actor, item}, StillHeld(actor, item)) || !container.id)
    return false;
  Act act(actor);
  act.with(item).and_with(container);
  const bool on_floor = container.outermost().room != nullptr;
  if (!world.can_enclose(container, item)) {
    act.to_actor(&item == &container ? "$p will not go inside itself."
                                     : "That would be too many containers, one in another.");
    return false;
  }
  if (!container.record->endless &&
      container.total_weight() + item.total_weight() > container.capacity()) {
    act.to_actor("There is no room for $p in $P.");
    return false;
  }
  if (on_floor && !can_part_with(actor, item)) return false;

  act.to_actor("You put $p in $P.").to_room("$n puts $p in $P.");
  world.move(item, container);
  if (on_floor && (actor.player || actor.master())) keep(world, item);
  if (item.flags.has(ItemFlag::no_drop) && !container.flags.has(ItemFlag::no_drop) && !on_floor) {
    edit(container)->flags.set(ItemFlag::no_drop);
    act.to_actor("A chill spreads through $P.");
  }
  return true;
}

bool give(World& world, const Character& actor, const Object& item, const Character& receiver) {
  const auto still_holds = [is_held = StillHeld(actor, item), can_receive = StillAlive(receiver)] {
    return is_held() && can_receive();
  };
  if (receiver.room != actor.room ||
      !world.events.will_give.allows({actor, item, receiver}, still_holds) ||
      !can_part_with(actor, item))
    return false;
  Act act(actor);
  act.at(receiver).with(item);
  if (const CarryLimit limit = carry_limit_for(receiver, item); limit != CarryLimit::none) {
    act.to_actor(limit == CarryLimit::too_many ? "$N has no hand free for $p."
                                               : "$N could not carry $p.");
    return false;
  }
  act.to_actor("You give $p to $N.").to_target("$n gives you $p.").to_room("$n gives $p to $N.");
  world.move(item, receiver);
  world.events.did_give.announce({actor, item, receiver});
  return true;
}

bool sacrifice(World& world, const Character& actor, const Object& item) {
  Act act(actor);
  act.with(item);
  if (!item.fits(WearFlag::take) || item.is_player_corpse() || item.kept_until) {
    act.to_actor("$p is not yours to offer up.");
    return false;
  }
  if (item.carrier && !can_part_with(actor, item)) return false;
  act.to_actor("You offer up $p, and it is gone.").to_room("$n offers up $p, and it is gone.");
  if (world.play().sacrifice_pays) pay_for_sacrifice(world, actor, item.record->level);
  spill(world, item);
  return true;
}

void leave_on_floor(World& world, const Object& item, const Room& room) {
  world.move(item, room);
  keep(world, item);
}

void move_to_floor(World& world, const Object& item, const Room& room) {
  const bool is_a_players =
      Whereabouts::of(item).player || item.kept_until || item.outermost().kept_until;
  is_a_players ? leave_on_floor(world, item, room) : world.move(item, room);
}

void spill(World& world, const Object& container) {
  const bool was_left = container.kept_until || container.is_player_corpse();
  for (const Object& item : container.contents.snapshot()) {
    const bool kept = was_left || item.kept_until;
    world.move_beside(item, container);
    if (kept) keep(world, item);
  }
  world.destroy(container);
}

const Object& make_coins(World& world, Coins amount) {
  const std::string name = amount == 1 ? "a gold coin" : with_commas(amount) + " gold coins";
  const Object& coins = world.create_one_off(
      {.keywords = "coins coin gold money",
       .name = name,
       .room_line = capitalised(name) + (amount == 1 ? " lies here." : " lie here."),
       .type = ItemType::money,
       .wear = {WearFlag::take}});
  edit(coins)->values[0] = static_cast<int>(amount);
  return coins;
}

}  // namespace mudlark::realm
