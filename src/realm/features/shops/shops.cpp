#include "realm/features/shops/shops.hpp"

#include <algorithm>

namespace mudlark::realm {

Shops::Shops(World& world, Hub& hub) : banks_({"realm.shop_bank", 1}, hub.ledger, hub.undo) {
  index(world.lib());
  world.events.did_reload.listen([this, &world](const event::Nothing&) { index(world.lib()); });
  world.events.did_amend.listen([this, &world](const event::Amendment& amended) {
    if (amended.record.type == editing::RecordType::shop) index(world.lib());
  });
}

void Shops::index(const Lib& lib) {
  by_keeper_.clear();
  for (const ShopRecord& shop : lib.shops) by_keeper_.emplace(shop.keeper, &shop);
}

const ShopRecord* Shops::kept_by(const Character& mob) const {
  const auto found = mob.record ? by_keeper_.find(mob.record->vnum) : by_keeper_.end();
  return found == by_keeper_.end() ? nullptr : found->second;
}

const Character* Shops::keeper_in(const Room& room) const {
  return room.people.find([&](const Character& mob) {
    const ShopRecord* shop = kept_by(mob);
    return shop != nullptr && mob.is_awake() && std::ranges::count(shop->rooms, room.vnum()) > 0;
  });
}

Coins Shops::bank_of(const ShopRecord& shop) const {
  const ShopBank* bank = banks_.find(shop.keeper);
  return bank ? bank->coins : 0;
}

void Shops::add_to_bank(const ShopRecord& shop, Coins amount) {
  if (amount != 0) banks_.put(shop.keeper, {bank_of(shop) + amount});
}

}  // namespace mudlark::realm
