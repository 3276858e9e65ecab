#include "realm/features/houses.hpp"

#include "realm/actions/carrying.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

constexpr std::size_t max_guests = 10;

std::string guests_of(const House& house) {
  std::vector<std::string_view> names;
  names.reserve(house.guests.size());
  for (const auto& [number, name] : house.guests) names.emplace_back(name);
  return names.empty() ? "nobody" : join(names, ", ");
}

void do_house(Call& call, Houses& houses, const PlayerStore& players) {
  const House* home = houses.find(call.room().vnum());
  if (!home || home->owner != call.player().number)
    return call.reply("You must be in your own house for that.");
  if (call.rest().empty()) return call.reply("You have invited {}.", guests_of(*home));
  const auto guest = players.summary(call.word());
  if (!guest || guest->number == home->owner)
    return call.reply("There is no other player of that name.");
  House changed = *home;
  if (changed.guests.erase(guest->number) > 0) {
    call.reply("{} is no longer welcome.", guest->name);
  } else if (changed.guests.size() >= max_guests) {
    return call.reply("You can have at most {} guests.", max_guests);
  } else {
    changed.guests.emplace(guest->number, guest->name);
    call.reply("{} may now come in.", guest->name);
  }
  houses.put(call.room().vnum(), changed);
}

void show_houses(Call& call, const Houses& houses) {
  if (houses.all().empty()) return call.reply("There are no houses.");
  Table table{{{"Room", true}, {"Owner"}, {"Built"}, {"Last paid"}, {"Guests"}}};
  for (const auto& [vnum, one] : houses.all()) {
    table.rows.push_back({std::to_string(vnum), one.owner_name, date_of(one.built),
                          date_of(one.paid), guests_of(one)});
  }
  call.actor.page(lay_out(table));
}

void build_house(Call& call, Houses& houses, const PlayerStore& players, const Room& room) {
  std::string_view name = call.word();
  if (call.world.ruleset().direction_named(name) && !call.rest().empty())
    name = call.word();  // CircleMUD asks for the way out.
  const auto owner = players.summary(name);
  if (!owner) return call.reply("There is no player of that name.");
  if (houses.find(room.vnum())) return call.reply("That room is a house already.");
  houses.put(room.vnum(), {.owner = owner->number,
                           .owner_name = owner->name,
                           .built = call.world.now(),
                           .paid = call.world.now()});
  call.reply("Room {} is now {}'s house.", room.vnum(), owner->name);
}

void do_hcontrol(Call& call, Houses& houses, const PlayerStore& players) {
  const std::string_view action = call.word();
  if (abbreviates(action, "show")) return show_houses(call, houses);
  const Room* room = call.world.room(parse_int(call.word()).value_or(no_vnum));
  if (!room) return call.usage();
  if (abbreviates(action, "build")) return build_house(call, houses, players, *room);
  const House* existing = houses.find(room->vnum());
  if (!existing) return call.reply("That room is not a house.");
  if (abbreviates(action, "pay")) {
    House paid = *existing;
    paid.paid = call.world.now();
    houses.put(room->vnum(), paid);
    return call.reply("The payment is noted.");
  }
  if (!iequals(action, "destroy")) return call.usage();
  houses.erase(room->vnum());
  for (const Object& item : room->objects.reversed()) {
    if (item.kept_until) leave_on_floor(call.world, item, *room);  // Its time starts now.
  }
  call.reply("Room {} is no longer a house. What lies in it will be swept away in time.",
             room->vnum());
}

/// A mob may enter only on the heels of someone who may.
Verdict admit_to_house(const event::Visit& visit, const Houses& houses) {
  const Character& visitor = visit.actor;
  const House* house = houses.find(visit.room.vnum());
  if (!house || visitor.rank() >= Rank::greater_god) return Verdict::allow;
  const Character* host = visitor.player ? &visitor : visitor.master();
  if (!host || !host->player || (host != &visitor && host->room != &visit.room))
    return Verdict::veto;
  return veto_if(host->player->number != house->owner &&
                 !house->guests.contains(host->player->number));
}

void list_houses_owned(const event::Property& property, const Houses& houses) {
  for (const auto& [room, house] : houses.all()) {
    if (house.owner == property.actor.player->number) property.rooms.push_back(room);
  }
}

void evict(const event::Deletion& deleted, Houses& houses) {
  for (auto [room, house] : std::map(houses.all())) {
    if (house.owner == deleted.player) {
      houses.erase(room);
    } else if (house.guests.erase(deleted.player) > 0) {
      houses.put(room, house);
    }
  }
}

}  // namespace

void add_houses(Interpreter& interpreter, Houses& houses, const PlayerStore& players) {
  Events& events = interpreter.world.events;
  events.may_enter.listen(with(admit_to_house, houses));
  events.may_sweep.listen([&houses](const event::Somewhere& floor) {
    return veto_if(houses.find(floor.room.vnum()) != nullptr);
  });
  events.list_property.listen(with(list_houses_owned, houses));
  events.did_delete_player.listen(with(evict, houses));
  interpreter.intercept("show", [&houses](Call& call) {
    const bool is_meant = abbreviates(call.word(), "houses");
    if (is_meant) show_houses(call, houses);
    return is_meant;
  });
  interpreter.commands.add({
      {.names = "house",
       .who = Who::players,
       .position = Position::resting,
       .run = with(do_house, houses, players),
       .usage = " | PLAYER",
       .help = "In your own house, lists your guests, or adds or removes one."},
      {.names = "hcontrol",
       .who = Who::greater_gods,
       .run = with(do_hcontrol, houses, players),
       .usage = "show | build ROOM PLAYER | pay ROOM | destroy ROOM",
       .help = "Lists houses, gives a room to a player, notes a payment, or takes the room back."},
  });
}

}  // namespace mudlark::realm
