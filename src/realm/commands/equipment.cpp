#include "realm/actions/looking.hpp"
#include "realm/actions/wearing.hpp"
#include "realm/commands/call.hpp"
#include "realm/town/boards.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

void wear(Call& call) {
  const Wanted wanted(call.word());
  const std::string_view part = call.word();
  const auto chosen = find_abbreviation(part, std::span(wear_flag_names).subspan(1));
  if (!part.empty() && !chosen) return call.reply("You have no such part of the body.");

  bool any = false;
  const std::vector<Object*> items = call.things(wanted, {Reach::carried});
  for (Object* item : items) {
    auto place = chosen ? std::optional(static_cast<WearFlag>(*chosen + 1)) : usual_place(*item);
    if (!place && wanted.count == 1 && item->fits(WearFlag::wield)) place = WearFlag::wield;
    if (!place && wanted.count == 1 && (item->fits(WearFlag::hold) || item->is(ItemType::light)))
      place = WearFlag::hold;
    if (!place) continue;
    wear(call.realm, call.actor, *item, *place);
    any = true;
  }
  if (!any && !items.empty())
    call.reply("{} be worn.",
               wanted.count == 1 ? items[0]->name() + " cannot" : "None of that can");
}

void wield(Call& call) {
  if (Object* item = call.thing({Reach::carried}))
    wear(call.realm, call.actor, *item, WearFlag::wield);
}

void hold(Call& call) {
  // A light can be found by touch, or nobody could light one in the dark.
  Object* item = nullptr;
  if (!can_see_in(call.actor, call.room())) {
    item = call.actor.inventory.find(
        [&](const Object& one) { return one.is_burning() && call.names(call.rest(), one); });
  }
  if (!item) item = call.thing({Reach::carried});
  if (item) wear(call.realm, call.actor, *item, WearFlag::hold);
}

void remove(Call& call) {
  if (const auto number = parse_int(call.rest())) {
    if (const auto board = find_service<Board>(call.realm, call.actor))
      return remove_post(call.realm, call.actor, board, *number);
  }
  for (Object* item : call.things(Wanted(call.word()), {Reach::worn}))
    take_off(call.realm, call.actor, *item);
}

void equipment(Call& call) {
  Text text;
  list_equipment(text.line("You are using:"), call.actor, call.actor);
  call.actor.send(text);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"wear", Who::anyone, resting, wear, "THING | all | THING on PART",
   "Puts on clothes, armour or jewellery. Nothing helps you while it is only carried."},
  {"wield", Who::anyone, resting, wield, "WEAPON", "Takes up a weapon, if you are strong enough."},
  {"hold grab", Who::anyone, resting, hold, "THING",
   "Holds a light to see by, or a wand or staff to use."},
  {"remove", Who::anyone, resting, remove, "THING | all | NUMBER",
   "Takes off what you are using; or, with a number, takes a post off a board."},
  {"equipment", Who::anyone, sleeping, equipment, "", "Lists what you are using."},
});
// clang-format on

}  // namespace

std::span<const Verb> equipment_verbs() { return verbs; }

}  // namespace mudlark::realm
