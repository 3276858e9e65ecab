#include "realm/actions/carrying.hpp"
#include "realm/commands/call.hpp"
#include "realm/life/departure.hpp"
#include "realm/mobs/services.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr int max_items_stored = 30;
constexpr int days_in_one_payment = 4;

/// What the inn asks now, once it has said so; or nothing, if it will not take the guest.
std::optional<Coins> quote(Call& call, const Offered<Inn>& inn) {
  const auto say = [&](std::string_view words) { confide(*inn.mob, call.actor, words); };
  if (!can_see(*inn.mob, call.actor)) {
    say("I let no rooms to a voice. Show yourself.");
    return std::nullopt;
  }
  if (!call.realm.rules().paid_rent) {
    say("A bed costs nothing here, and you will wake where you lay down.");
    return 0;
  }
  const Rent rent = rent_for(call.actor);
  const Coins price = rent.per_day * (inn.service->once ? days_in_one_payment : 1);
  if (rent.items > max_items_stored) {
    say(fmt::format("You have {} things, and I can store only {}.", rent.items, max_items_stored));
    return std::nullopt;
  }
  say(fmt::format(
      "That will be {} {}.", counted(price, "coin"),
      inn.service->once ? "now, however long you stay" : "a day, to pay when you come back"));
  if (price <= call.actor.gold + call.player().bank) return price;
  say("And that is more than you have.");
  return std::nullopt;
}

void offer_or_rent(Call& call) {
  const auto inn = find_service<Inn>(call.realm, call.actor);
  if (!inn) return call.reply("There is no inn here.");
  const auto price = quote(call, inn);
  if (!price || call.verb() == "offer") return;
  if (inn.service->once) {
    const Coins from_purse = std::min(*price, call.actor.gold);
    call.actor.gold -= from_purse;
    call.player().bank -= *price - from_purse;
  }
  Scene(*inn.mob)
      .at(call.actor)
      .to_target("$n shows you to a bed.")
      .to_room("$n shows $N to a bed.");
  depart(call.realm, call.actor, inn.service->once ? Leaving::stored : Leaving::rented);
}

std::string guests_of(const House& house) {
  std::vector<std::string_view> names;
  names.reserve(house.guests.size());
  for (const auto& [number, name] : house.guests) names.emplace_back(name);
  return names.empty() ? "nobody" : join(names, ", ");
}

void house(Call& call) {
  const House* home = call.realm.houses.at(call.room());
  if (!home || home->owner != call.player().number)
    return call.reply("You must be in your own house for that.");
  if (call.rest().empty()) return call.reply("You have invited {}.", guests_of(*home));
  const auto guest = call.realm.archive.summary(call.word());
  if (!guest || guest->number == home->owner)
    return call.reply("There is no other player of that name.");
  House changed = *home;
  if (changed.guests.erase(guest->number) > 0) {
    call.reply("{} is no longer welcome.", guest->name);
  } else if (changed.guests.size() >= Houses::max_guests) {
    return call.reply("You can have at most {} guests.", Houses::max_guests);
  } else {
    changed.guests.emplace(guest->number, guest->name);
    call.reply("{} may now come in.", guest->name);
  }
  call.realm.houses.save(changed);
}

void show_houses(Call& call) {
  if (call.realm.houses.all().empty()) return call.reply("There are no houses.");
  Table table{{{"Room", true}, {"Owner"}, {"Built"}, {"Last paid"}, {"Guests"}}};
  for (const auto& [vnum, one] : call.realm.houses.all()) {
    table.rows.push_back({std::to_string(vnum), one.owner_name, describe(one.built).substr(0, 10),
                          describe(one.paid).substr(0, 10), guests_of(one)});
  }
  call.actor.page(lay_out(table));
}

void build_house(Call& call, const Room& room) {
  std::string_view name = call.word();
  if (direction_named(name) && !call.rest().empty())
    name = call.word();  // CircleMUD asks for the way out.
  const auto owner = call.realm.archive.summary(name);
  if (!owner) return call.reply("There is no player of that name.");
  if (call.realm.houses.at(room)) return call.reply("That room is a house already.");
  call.realm.houses.save(
      {room.vnum(), owner->number, owner->name, {}, call.realm.now(), call.realm.now()});
  call.reply("Room {} is now {}'s house.", room.vnum(), owner->name);
}

void hcontrol(Call& call) {
  const std::string_view action = call.word();
  if (abbreviates(action, "show")) return show_houses(call);
  Room* room = call.world.room(parse_int(call.word()).value_or(no_vnum));
  if (!room) return call.usage();
  if (abbreviates(action, "build")) return build_house(call, *room);
  const House* existing = call.realm.houses.at(*room);
  if (!existing) return call.reply("That room is not a house.");
  if (abbreviates(action, "pay")) {
    House paid = *existing;
    paid.paid = call.realm.now();
    call.realm.houses.save(paid);
    return call.reply("The payment is noted.");
  }
  if (!iequals(action, "destroy")) return call.usage();
  call.realm.houses.erase(room->vnum());
  for (Object& item : room->objects.reversed()) {
    if (item.kept_until) leave_on_floor(call.realm, item, *room);  // Its time starts now.
  }
  call.reply("Room {} is no longer a house. What lies in it will be swept away in time.",
             room->vnum());
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"offer", Who::players, standing, offer_or_rent, "", "At an inn, asks what a stay would cost."},
  {"rent", Who::players, standing, offer_or_rent, "",
   "At an inn, leaves the game with your things. You come back to the same inn."},
  {"house", Who::players, resting, house, " | PLAYER",
   "In your own house, lists your guests, or adds or removes one."},
  {"hcontrol", Who::greater_gods, dead, hcontrol, "show | build ROOM PLAYER | pay ROOM | destroy ROOM",
   "Lists houses, gives a room to a player, notes a payment, or takes the room back."},
});
// clang-format on

}  // namespace

std::span<const Verb> lodging_verbs() { return verbs; }

}  // namespace mudlark::realm
