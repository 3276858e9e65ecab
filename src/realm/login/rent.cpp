#include "realm/login/rent.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"

namespace mudlark::realm {
namespace {

void shed(World& world, const Character& player, const Object& item) {
  if (item.is_corpse()) {
    player.tell("You set down {}.", item.name());
    return leave_on_floor(world, item, *player.room);
  }
  for (const Object& inner : item.contents.snapshot()) shed(world, player, inner);
  if (is_rentable(item)) return;
  player.tell("{} cannot go with you.", item.name());
  spill(world, item);
}

void add_rent(const Object& item, Rent& rent) {
  if (is_rentable(item)) {
    rent.per_day += item.record->rent;
    ++rent.items;
  }
  for (const Object& inner : item.contents) add_rent(inner, rent);
}

}  // namespace

bool is_rentable(const Object& item) {
  return !item.flags.has(ItemFlag::no_rent) && !item.is(ItemType::key) && item.record->rent >= 0 &&
         !item.is_corpse();
}

Rent rent_for(const Character& player) {
  Rent rent{.per_day = player.world->rules().rent_base};
  for (const Object* item : player.belongings()) add_rent(*item, rent);
  for (const Character* pet : pets_of(player)) {
    for (const Object* item : pet->belongings()) add_rent(*item, rent);
  }
  return rent;
}

void shed_unrentable(World& world, const Character& player) {
  for (const Object* item : player.belongings()) shed(world, player, *item);
}

void charge_rent(World& world, const Character& player, Duration away) {
  if (world.play().rent_by_whole_days) away -= away % 24h;
  const Coins bill =
      std::exchange(edit_player(player)->rent_per_day, 0) * (away / 1min) / (24h / 1min);
  if (bill == 0) return;
  if (bill > player.gold + player.player->bank) {
    for (const Object* item : player.belongings()) world.destroy(*item);
    return player.tell(style::harm,
                       "Your rent came to {}. You could not pay, so your things were sold.",
                       counted(bill, "coin"));
  }
  pay(player, bill);
  player.tell("You pay {} in rent.", counted(bill, "coin"));
}

void pay(const Character& player, Coins amount) {
  const Coins from_purse = std::min(amount, player.gold);
  edit(player)->gold -= from_purse;
  edit_player(player)->bank -= amount - from_purse;
}

bool would_drop_on_quitting(const World& world, const Character& player) {
  return world.rules().paid_rent && !player.is_staff() &&
         world.events.may_sweep.allows({*player.room});
}

}  // namespace mudlark::realm
