#include "dungeon/town/apartment.hpp"

#include "base/strings.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/town/hotel.hpp"
#include "dungeon/town/item_rows.hpp"
#include "dungeon/town/payment.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t cupboard_slots = 40;

void rent(Run& run, Money fee) {
  if (!pay(run, fee)) return;
  run.apartment.paid_until = std::max(run.apartment.paid_until, run.day() - 1) + 7;
  run.say("It has a view of a wall, and it is yours until day {}.", run.apartment.paid_until);
}

std::vector<ListedItem> cupboard_rows(const Run& run) {
  return list_items(run.visit.letters.shelves, run.apartment.things, menu_letters);
}

std::vector<ListedItem> pack_rows(const Run& run) {
  return list_items(run.visit.letters.pack, run.hero.pack, menu_letters);
}

void store(Run& run, std::size_t position) {
  const Item& item = run.hero.pack.at(position);
  if (!has_slot(run, run.apartment.things, cupboard_slots, item))
    return run.say("The cupboard will not shut as it is.");
  run.say("You put away {}.", name_of(run, item));
  run.visit.letters = {
      .shelves = rows_of(cupboard_rows(run)),
      .pack = rows_after_taking(pack_rows(run), run.hero.pack, position, item.number)};
  add_to(run, run.apartment.things, take_from(run.hero.pack, position, item.number));
}

void fetch(Run& run, std::size_t position) {
  std::vector<Item>& things = run.apartment.things;
  if (!can_carry(run, unit_of(things.at(position)))) return;
  run.visit.letters = {
      .shelves = rows_after_taking(cupboard_rows(run), things, position, things[position].unit()),
      .pack = rows_of(pack_rows(run))};
  const Item item = take_from(things, position);
  run.say("You take {}.", name_of(run, item));
  add_to(run, run.hero.pack, item);
}

void offer_things(const Run& run, Dialogue& menu, const std::vector<ListedItem>& rows,
                  const std::vector<Item>& things, const std::string& detail,
                  void (*move)(Run&, std::size_t)) {
  for (const ListedItem& one : rows) {
    menu.choices.push_back(
        one.position ? Choice{one.row.key, name_of(run, things[*one.position]), detail,
                              [move, at = *one.position](Run& chosen) { move(chosen, at); }}
                     : empty_row(run, one.row));
  }
}

Dialogue storing(const Run& run) {
  Dialogue menu{.title = "Store what?", .stays = true, .subject = "Storing"};
  offer_things(run, menu, pack_rows(run), run.hero.pack, "", store);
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
  offer_things(run, menu, cupboard_rows(run), home.things, "take", fetch);
  return menu;
}

}  // namespace mudlark::dungeon
