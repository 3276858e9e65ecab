#include <algorithm>

#include "realm/actions/carrying.hpp"
#include "realm/actions/looking.hpp"
#include "realm/commands/call.hpp"
#include "realm/rules/abilities.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr Flags<Reach> nearby{Reach::carried, Reach::worn, Reach::floor};

bool is_open_container(Call& call, const Object& container) {
  if (!container.is(ItemType::container)) {
    call.reply("{} is not a container.", container.name());
  } else if (container.lid(ContainerFlag::closed)) {
    call.reply("{} is closed.", container.name());
  } else {
    return true;
  }
  return false;
}

void get_from(Call& call, Wanted wanted, Object& container) {
  if (!is_open_container(call, container)) return;
  const std::vector<Object*> found = call.select(wanted, list_of(container.contents));
  if (found.empty() && wanted.name.empty()) return call.reply("{} is empty.", container.name());
  if (found.empty()) return call.reply("There is no {} in {}.", wanted.name, container.name());
  for (Object* item : found) take(call.realm, call.actor, *item);
}

void get(Call& call) {
  const Wanted wanted = call.wanted();
  const Wanted source(call.word());
  if (source.empty()) {
    for (Object* item : call.things(wanted, {Reach::floor})) take(call.realm, call.actor, *item);
    return;
  }
  for (Object* container : call.things(source, nearby)) {
    if (container->id && (source.count == 1 || container->is(ItemType::container)))
      get_from(call, wanted, *container);
  }
}

/// "10 coins" is money, but "coins" alone may be the name of a thing.
std::optional<Coins> coins_named(const Call& call) {
  std::string_view rest = call.rest();
  const auto amount = parse_long(take_word(rest));
  return Wanted(take_word(rest)).is_coins() ? amount : std::nullopt;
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
std::vector<Object*> offerings(Call& call) {
  const auto amount = coins_named(call);
  const Wanted wanted = call.wanted();
  if (!amount) return call.things(wanted, {Reach::carried});
  if (!can_spare(call, *amount)) return {};
  Object& pile = make_coins(call.world, *amount);
  call.actor.add_gold(-*amount);
  call.world.move(pile, call.actor);
  return {&pile};
}

/// Coins that a script would not let the actor part with go back in the purse.
void pocket_again(Call& call, Object& item) {
  if (!item.id || !item.own_record || !item.is(ItemType::money) || item.carrier != call.actor.id)
    return;
  call.actor.add_gold(item.values[0]);
  call.world.destroy(item);
}

bool can_discard(Call& call, Object& item) {
  if (trigger::allows_drop(call.realm, call.actor, item) && can_part_with(call.actor, item))
    return true;
  pocket_again(call, item);
  return false;
}

/// Piles of coins run together, so that a room cannot be buried a coin at a time.
void merge_coins(Call& call, Object& pile) {
  const auto is_loose_change = [](const Object& item) {
    return item.is(ItemType::money) && item.own_record && item.room;
  };
  if (!pile.id || !is_loose_change(pile)) return;
  Room& room = *pile.room;
  Object* other = room.objects.find([&](const Object& item) {
    return &item != &pile && is_loose_change(item) &&
           Coins{item.values[0]} + pile.values[0] <= max_coins_in_a_pile;
  });
  if (!other) return;
  leave_on_floor(call.realm, make_coins(call.world, other->values[0] + pile.values[0]), room);
  call.world.destroy(*other);
  call.world.destroy(pile);
}

void drop(Call& call) {
  for (Object* item : offerings(call)) {
    drop(call.realm, call.actor, *item) ? merge_coins(call, *item) : pocket_again(call, *item);
  }
}

/// It takes a copy of the call, so as to leave the words where they are.
bool names_everything(Call call) {
  const Wanted wanted = call.wanted();
  return wanted.name.empty() && !wanted.empty();
}

void junk(Call& call) {
  if (names_everything(call))
    return call.reply("Junk things by name, so that nothing goes by mistake.");
  Coins reward = 0;
  for (Object* item : offerings(call)) {
    if (!can_discard(call, *item)) continue;
    if (!item->contents.empty()) {
      call.reply("Empty {} first.", item->name());
      continue;
    }
    Scene(call.actor).with(*item).to_actor("You throw away $p.").to_room("$n throws away $p.");
    if (!item->own_record) reward += std::clamp(item->record->cost / 16, 1, 200);
    call.world.destroy(*item);
  }
  if (reward == 0) return;
  call.actor.add_gold(reward);
  call.reply("The scrap fetches {}.", counted(reward, "coin"));
}

void sacrifice(Call& call) {
  Object* item = call.thing({Reach::floor});
  if (!item) return;
  if (!item->fits(WearFlag::take) || item->is_player_corpse() || item->kept_until) {
    return call.reply("{} is not yours to offer up.", item->name());
  }
  Scene(call.actor)
      .with(*item)
      .to_actor("You offer up $p, and it is gone.")
      .to_room("$n offers up $p, and it is gone.");
  call.world.clear_away(*item);
}

/// Stock tbaMUD has three, unless world.toml chooses one.
Room* donation_room(Realm& realm) {
  std::vector<Room*> rooms{realm.world.landmark(Landmark::donation)};
  if (realm.is_tba() && !realm.lib().settings.landmarks.at(ordinal(Landmark::donation))) {
    for (const Vnum vnum : {5510, 235}) rooms.push_back(realm.world.room(vnum));
  }
  std::erase(rooms, nullptr);
  return rooms.empty() ? nullptr : realm.dice.pick(rooms);
}

void donate(Call& call) {
  Room* almshouse = donation_room(call.realm);
  if (!almshouse) return call.reply("This world has nowhere for donations to go.");
  if (names_everything(call))
    return call.reply("Donate things by name, so that nothing goes by mistake.");
  for (Object* item : offerings(call)) {
    if (!can_discard(call, *item)) continue;
    Scene(call.actor).with(*item).to_actor("You donate $p.").to_room("$n donates $p.");
    if (item->flags.has(ItemFlag::no_donate) || call.realm.dice.one_in(3)) {
      call.world.destroy(*item);
      continue;
    }
    announce(*almshouse, item->name() + " turns up, as a gift from someone.");
    leave_on_floor(call.realm, *item, *almshouse);
    merge_coins(call, *item);
  }
}

void put(Call& call) {
  const Wanted wanted = call.wanted();
  if (call.rest().empty()) return call.usage();
  Object* container = call.thing(nearby);
  if (!container || !is_open_container(call, *container)) return;
  for (Object* item : call.things(wanted, {Reach::carried})) {
    if (item != container || wanted.count == 1) put(call.realm, call.actor, *item, *container);
  }
}

void give(Call& call) {
  const auto amount = coins_named(call);
  const Wanted wanted = call.wanted();
  Character* receiver = call.person();
  if (!receiver) return;
  if (receiver == &call.actor) return call.reply("That would change very little.");
  if (!amount) {
    for (Object* item : call.things(wanted, {Reach::carried}))
      give(call.realm, call.actor, *item, *receiver);
  } else if (can_spare(call, *amount)) {
    call.actor.add_gold(-*amount);
    receiver->add_gold(*amount);
    Scene(call.actor)
        .at(*receiver)
        .saying(counted(*amount, "coin"))
        .to_actor("You give $T to $N.")
        .to_target("$n gives you $T.")
        .to_room("$n gives $N some coins.");
    trigger::bribe(call.realm, call.actor, *receiver, *amount);
  }
}

void inventory(Call& call) {
  Text text;
  list_objects(text.line("You are carrying:"), call.actor, call.actor.inventory);
  call.actor.send(text);
}

constexpr std::string_view things_or_coins = "THING | all.THING | 10 coins";

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"get take", Who::anyone, resting, get, "THING | all | THING from CONTAINER",
   "Picks things up, or takes them out of something. 'help targets' has more ways to name them."},
  {"drop", Who::anyone, resting, drop, things_or_coins,
   "Leaves things here. Outside a house they are swept away after a while."},
  {"put", Who::anyone, resting, put, "THING in CONTAINER", "Puts things in a container."},
  {"give", Who::anyone, resting, give, "THING to SOMEONE | 10 coins to SOMEONE",
   "Hands things over. Once you are told so, no crash can undo it."},
  {"junk", Who::anyone, resting, junk, things_or_coins, "Destroys things, for a coin or two."},
  {"sacrifice", Who::anyone, resting, sacrifice, "THING",
   "Destroys something that lies here, such as a corpse, unless a player left it."},
  {"donate", Who::anyone, resting, donate, things_or_coins,
   "Sends things to the donation room, for those in need. A third never arrive."},
  {"inventory", Who::anyone, dead, inventory, "", "Lists what you are carrying."},
});
// clang-format on

}  // namespace

std::span<const Verb> item_verbs() { return verbs; }

}  // namespace mudlark::realm
