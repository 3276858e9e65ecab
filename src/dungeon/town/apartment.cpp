#include "dungeon/town/apartment.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/town/hotel.hpp"
#include "dungeon/town/payment.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t cupboard_slots = 40;

void rent(Run& run, Money fee) {
  if (!pay(run, fee)) return;
  run.apartment.paid_until = std::max(run.apartment.paid_until, run.day() - 1) + 7;
  run.say("It has a view of a wall, and it is yours until day {}.", run.apartment.paid_until);
}

void store(Run& run, std::size_t position) {
  const Item& item = run.hero.pack.at(position);
  if (!has_slot(run, run.apartment.things, cupboard_slots, item))
    return run.say("The cupboard will not shut as it is.");
  run.say("You put away {}.", name_of(run, item));
  add_to(run, run.apartment.things, take_from(run.hero.pack, position, item.number));
}

void fetch(Run& run, std::size_t position) {
  if (!can_carry(run, unit_of(run.apartment.things.at(position)))) return;
  const Item item = take_from(run.apartment.things, position);
  run.say("You take {}.", name_of(run, item));
  add_to(run, run.hero.pack, item);
}

Dialogue storing(const Run& run) {
  Dialogue menu{.title = "Store what?", .stays = true};
  for (std::size_t i = 0; i < run.hero.pack.size(); ++i)
    menu.offer(name_of(run, run.hero.pack[i]), "", [i](Run& chosen) { store(chosen, i); });
  return menu;
}

}  // namespace

Dialogue apartment(const Run& run) {
  const Apartment& home = run.apartment;
  Dialogue menu = shop_menu(run, "The apartment");
  const Money fee = Money{60} + Money{20} * run.city;
  menu.choices.push_back(
      {'$', "Pay a week's rent", dollars(fee), [fee](Run& chosen) { rent(chosen, fee); }});
  if (home.paid_until < run.day()) {
    menu.body.line(
        home.things.empty()
            ? "To let: a bed, and a cupboard whose contents follow you from city to city."
            : fmt::format("The landlord is minding {} until you pay.",
                          counted(std::ssize(home.things), "thing")));
    return menu;
  }
  menu.body.line(fmt::format("Paid until day {}.", home.paid_until));
  menu.choices.push_back({'+', "Sleep until 08:00", "", sleep_the_night});
  menu.choices.push_back({'-', "Store something", "", [](Run& chosen) { chosen.open(storing); }});
  for (std::size_t i = 0; i < home.things.size(); ++i)
    menu.offer(name_of(run, home.things[i]), "take", [i](Run& chosen) { fetch(chosen, i); });
  return menu;
}

}  // namespace mudlark::dungeon
