#pragma once

#include <unordered_map>

#include "realm/interpreter/interpreter.hpp"
#include "session/hub.hpp"
#include "session/stored_map.hpp"

// Shops: who keeps each, and what it has in the bank.
namespace mudlark::realm {

struct ShopBank {
  Coins coins = 0;
};

struct ShopBankForm {
  static void fields(document::Is<ShopBank> auto& bank, auto&& field) {
    field("coins", bank.coins);
  }
};

class Shops {
 public:
  Shops(World& world, Hub& hub);

  /// The first, if the mob is named by several.
  const ShopRecord* kept_by(const Character& mob) const;
  /// A keeper who is awake, in one of its shop's rooms.
  const Character* keeper_in(const Room& room) const;

  Coins bank_of(const ShopRecord& shop) const;
  void add_to_bank(const ShopRecord& shop, Coins amount);

 private:
  void index(const Lib& lib);

  std::unordered_map<Vnum, const ShopRecord*> by_keeper_;
  StoredMap<Vnum, ShopBank, ShopBankForm> banks_;  ///< By keeper.
};

void add_shops(Interpreter& interpreter, Shops& shops);

}  // namespace mudlark::realm
