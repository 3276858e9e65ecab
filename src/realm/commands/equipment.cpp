#include "realm/actions/looking.hpp"
#include "realm/actions/wearing.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Wearing, wielding and holding.
namespace mudlark::realm {
namespace {

void do_wear(Call& call) {
  const Selector wanted(call.word());
  const std::string_view part = call.word();
  const Ruleset& rules = call.world.ruleset();
  const std::vector<WearFlag> places = places_to_wear(rules);
  std::vector<std::string_view> parts;
  parts.reserve(places.size());
  for (const WearFlag place : places) parts.emplace_back(rules.wear_flags[place].name);
  const auto chosen = find_abbreviation(part, parts);
  if (!part.empty() && !chosen) return call.reply("You have no such part of the body.");

  bool any = false;
  const std::vector<const Object*> items = call.things(wanted, {Reach::carried});
  for (const Object* item : items) {
    auto place = chosen ? std::optional(places[*chosen]) : usual_place(*item);
    if (!place && wanted.count == 1 && item->fits(WearFlag::wield)) place = WearFlag::wield;
    if (!place && wanted.count == 1 && (item->fits(WearFlag::hold) || item->is(ItemType::light)))
      place = WearFlag::hold;
    if (!place) continue;
    wear(call.world, call.actor, *item, *place);
    any = true;
  }
  if (!any && !items.empty())
    call.reply("{} be worn.",
               wanted.count == 1 ? items[0]->name() + " cannot" : "None of that can");
}

void do_wield(Call& call) {
  if (const Object* item = call.thing({Reach::carried}))
    wear(call.world, call.actor, *item, WearFlag::wield);
}

void do_hold(Call& call) {
  // A light can be found by touch, or nobody could light one in the dark.
  const Object* item = nullptr;
  if (!can_see_in(call.actor, call.room())) {
    item = call.actor.inventory.find(
        [&](const Object& one) { return one.is_burning() && call.names(call.rest(), one); });
  }
  if (!item) item = call.thing({Reach::carried});
  if (item) wear(call.world, call.actor, *item, WearFlag::hold);
}

void do_remove(Call& call) {
  for (const Object* item : call.things(Selector(call.word()), {Reach::worn}))
    take_off(call.world, call.actor, *item);
}

void do_equipment(Call& call) {
  Text text;
  list_equipment(text.line("You are using:"), call.actor, call.actor);
  call.actor.send(text);
}

}  // namespace

void add_equipment_commands(Commands& commands) {
  commands.add({
      {.names = "wear",
       .position = Position::resting,
       .run = do_wear,
       .usage = "THING | all | THING on PART",
       .help = "Puts on clothes, armour or jewellery. Nothing helps you while it is only carried."},
      {.names = "wield",
       .position = Position::resting,
       .run = do_wield,
       .usage = "WEAPON",
       .help = "Takes up a weapon, if you are strong enough."},
      {.names = "hold grab",
       .position = Position::resting,
       .run = do_hold,
       .usage = "THING",
       .help = "Holds a light to see by, or a wand or staff to use."},
      {.names = "remove",
       .position = Position::resting,
       .run = do_remove,
       .usage = "THING | all | NUMBER",
       .help = "Takes off what you are using; or, with a number, takes a post off a board."},
      {.names = "equipment",
       .position = Position::sleeping,
       .run = do_equipment,
       .help = "Lists what you are using."},
  });
}

}  // namespace mudlark::realm
