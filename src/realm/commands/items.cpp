#include <algorithm>

#include "realm/actions/carrying.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/walking.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/groping.hpp"
#include "realm/interpreter/call.hpp"

// Getting, dropping, putting and giving.
namespace mudlark::realm {
namespace {

bool is_open_container(Call& call, const Object& container) {
  if (!container.is(ItemType::container)) {
    call.reply("{} is not a container.", container.name());
  } else if (container.lid(ContainerFlag::closed) && !passes_doors(call.actor)) {
    call.reply("{} is closed.", container.name());
  } else {
    return true;
  }
  return false;
}

void get_from(Call& call, Selector wanted, const Object& container) {
  if (!is_open_container(call, container)) return;
  const std::vector<const Object*> found = select(call.actor, wanted, list_of(container.contents));
  if (found.empty() && wanted.name.empty()) return call.reply("{} is empty.", container.name());
  if (found.empty()) return call.reply("There is no {} in {}.", wanted.name, container.name());
  for (const Object* item : found) take(call.world, call.actor, *item);
}

void do_get(Call& call) {
  const Selector wanted = call.wanted();
  const Selector source(call.word());
  if (get_by_touch(call, wanted, source)) return;
  if (source.empty()) {
    for (const Object* item : call.things(wanted, {Reach::floor}))
      take(call.world, call.actor, *item);
    return;
  }
  for (const Object* container : call.things(source, within_reach)) {
    if (container->id && (source.count == 1 || container->is(ItemType::container)))
      get_from(call, wanted, *container);
  }
}

/// "10 coins" is money, but "coins" alone may be the name of a thing.
std::optional<Coins> coins_named(const Call& call) {
  std::string_view rest = call.rest();
  const auto amount = parse_long(take_word(rest));
  return Selector(take_word(rest)).is_coins() ? amount : std::nullopt;
}

bool can_spare(Call& call, Coins amount) {
  if (amount < 1 || amount > max_coins_in_a_pile) {
    call.reply("That is not a number of coins that you can count out.");
  } else if (amount > call.actor.gold) {
    call.reply("You have only {}.", counted(call.actor.gold, "coin"));
  } else {
    return true;
  }
  return false;
}

/// What the actor named, to part with. Coins come out of the purse as a pile.
std::vector<const Object*> things_to_part_with(Call& call) {
  const auto amount = coins_named(call);
  const Selector wanted = call.wanted();
  if (!amount) return call.things(wanted, {Reach::carried});
  if (!can_spare(call, *amount)) return {};
  const Object& pile = make_coins(call.world, *amount);
  edit(call.actor)->gold -= *amount;
  call.world.move(pile, call.actor);
  return {&pile};
}

/// Coins that a script would not let the actor part with go back in the purse.
void pocket_again(Call& call, const Object& item) {
  if (!item.id || !item.own_record || !item.is(ItemType::money) || item.carrier != call.actor.id)
    return;
  edit(call.actor)->gold += item.values[0];
  call.world.destroy(item);
}

bool can_discard(Call& call, const Object& item) {
  if (may_discard(call.world, call.actor, item)) return true;
  pocket_again(call, item);
  return false;
}

/// Piles of coins run together, so that a room cannot be buried a coin at a time.
void merge_coins(Call& call, const Object& pile) {
  const auto is_loose_change = [](const Object& item) {
    return item.is(ItemType::money) && item.own_record && item.room;
  };
  if (!pile.id || !is_loose_change(pile)) return;
  const Room& room = *pile.room;
  const Object* other = room.special_objects.find([&](const Object& item) {
    return &item != &pile && is_loose_change(item) &&
           Coins{item.values[0]} + pile.values[0] <= max_coins_in_a_pile;
  });
  if (!other) return;
  leave_on_floor(call.world, make_coins(call.world, other->values[0] + pile.values[0]), room);
  call.world.destroy(*other);
  call.world.destroy(pile);
}

void do_drop(Call& call) {
  for (const Object* item : things_to_part_with(call)) {
    drop(call.world, call.actor, *item) ? merge_coins(call, *item) : pocket_again(call, *item);
  }
}

/// It takes a copy of the call, so as to leave the words where they are.
bool names_everything(Call call) {
  const Selector wanted = call.wanted();
  return wanted.name.empty() && !wanted.empty();
}

void do_junk(Call& call) {
  if (names_everything(call))
    return call.reply("Junk things by name, so that nothing goes by mistake.");
  Coins reward = 0;
  for (const Object* item : things_to_part_with(call)) {
    if (!can_discard(call, *item)) continue;
    if (!item->contents.empty()) {
      call.reply("Empty {} first.", item->name());
      continue;
    }
    Act(call.actor).with(*item).to_actor("You throw away $p.").to_room("$n throws away $p.");
    if (!item->own_record) reward += std::clamp(item->record->cost / 16, 1, 200);
    call.world.destroy(*item);
  }
  if (reward == 0) return;
  edit(call.actor)->gold += reward;
  call.reply("The scrap fetches {}.", counted(reward, "coin"));
}

void do_sacrifice(Call& call) {
  // So that a slip destroys nothing of the actor's own, what lies here comes first.
  Selector wanted(Call(call).word());
  const Object* item = wanted.count == 1 ? call.find_thing(wanted, {Reach::floor}) : nullptr;
  if (!item && wanted.count == 1 && call.world.play().sacrifice_takes_carried)
    item = call.find_thing(wanted, {Reach::carried});
  if (!item) item = call.thing({Reach::floor});
  if (item) sacrifice(call.world, call.actor, *item);
}

/// Where a donation may go, each as likely as the next. The first room has two chances.
std::vector<const Room*> donation_rooms(const World& world) {
  using enum Landmark;
  std::vector<const Room*> rooms;
  for (const Landmark which : {donation, donation, donation_2, donation_3}) {
    if (const Room* room = world.landmark(which)) rooms.push_back(room);
  }
  return rooms;
}

void do_donate(Call& call) {
  std::vector<const Room*> rooms = donation_rooms(call.world);
  if (rooms.empty()) return call.reply("This world has nowhere for donations to go.");
  rooms.push_back(nullptr);  // There is one chance of its being lost.
  if (names_everything(call))
    return call.reply("Donate things by name, so that nothing goes by mistake.");
  for (const Object* item : things_to_part_with(call)) {
    if (!can_discard(call, *item)) continue;
    Act(call.actor).with(*item).to_actor("You donate $p.").to_room("$n donates $p.");
    const Room* room = call.world.dice.pick(rooms);
    if (!room || item->flags.has(ItemFlag::no_donate)) {
      call.world.destroy(*item);
      continue;
    }
    send_to_room(*room, item->name() + " turns up, as a gift from someone.");
    leave_on_floor(call.world, *item, *room);
    merge_coins(call, *item);
  }
}

void do_put(Call& call) {
  const Selector wanted = call.wanted();
  if (call.rest().empty()) return call.usage();
  const Object* container = call.thing(within_reach);
  if (!container || !is_open_container(call, *container)) return;
  for (const Object* item : call.things(wanted, {Reach::carried})) {
    if (item != container || wanted.count == 1) put(call.world, call.actor, *item, *container);
  }
}

/// Whether the words are as in "give bob bun". The usual order wins where both make sense, and a
/// world's scripts mean just what they say.
bool names_receiver_first(Call call) {
  if (!call.actor.link || call.interpreter.is_scripted() || coins_named(call)) return false;
  const auto is_here = [&](Selector who) { return !who.name.empty() && call.find_person(who); };
  const auto is_carried = [&](Selector what) { return call.find_thing(what, {Reach::carried}); };
  const Selector first(call.word());
  const bool then_coins = coins_named(call).has_value();
  const Selector second = call.wanted();
  if (second.empty() || !is_here(first)) return false;
  return !is_carried(first) || (!is_here(second) && (then_coins || is_carried(second)));
}

void do_give(Call& call) {
  const Character* receiver = names_receiver_first(call) ? call.person() : nullptr;
  const auto amount = coins_named(call);
  const Selector wanted = call.wanted();
  if (!receiver) receiver = call.person();
  if (!receiver) return;
  if (receiver == &call.actor) return call.reply("That would change very little.");
  if (!amount) {
    for (const Object* item : call.things(wanted, {Reach::carried}))
      give(call.world, call.actor, *item, *receiver);
  } else if (can_spare(call, *amount)) {
    edit(call.actor)->gold -= *amount;
    edit(*receiver)->gold += *amount;
    Act(call.actor)
        .at(*receiver)
        .saying(counted(*amount, "coin"))
        .to_actor("You give $T to $N.")
        .to_target("$n gives you $T.")
        .to_room("$n gives $N some coins.");
    call.world.events.did_pay.announce({call.actor, *receiver, *amount});
  }
}

void do_inventory(Call& call) {
  Text text;
  list_objects(text.line("You are carrying:"), call.actor, call.actor.inventory);
  call.actor.send(text);
}

constexpr std::string_view things_or_coins = "THING | all.THING | 10 coins";

}  // namespace

void add_item_commands(Commands& commands) {
  commands.add({
      {.names = "get take",
       .position = Position::resting,
       .run = do_get,
       .usage = "THING | all | THING from CONTAINER",
       .help = "Picks things up, or takes them out of something. 'help targets' has more ways to "
               "name them."},
      {.names = "drop",
       .position = Position::resting,
       .run = do_drop,
       .usage = things_or_coins,
       .help = "Leaves things here. Outside a house they are swept away after a while."},
      {.names = "put",
       .position = Position::resting,
       .run = do_put,
       .usage = "THING in CONTAINER",
       .help = "Puts things in a container."},
      {.names = "give",
       .position = Position::resting,
       .run = do_give,
       .usage = "THING to SOMEONE | 10 coins to SOMEONE | SOMEONE THING",
       .help = "Hands things over. Once you are told so, no crash can undo it."},
      {.names = "junk",
       .position = Position::resting,
       .run = do_junk,
       .usage = things_or_coins,
       .help = "Destroys things, for a coin or two."},
      {.names = "sacrifice",
       .position = Position::resting,
       .run = do_sacrifice,
       .usage = "THING",
       .help = "Destroys something, such as a corpse, unless a player left it here. What was in it "
               "remains."},
      {.names = "donate",
       .position = Position::resting,
       .run = do_donate,
       .usage = things_or_coins,
       .help = "Sends things to the donation room, for those in need. Some never arrive."},
      {.names = "inventory", .run = do_inventory, .help = "Lists what you are carrying."},
  });
}

}  // namespace mudlark::realm
