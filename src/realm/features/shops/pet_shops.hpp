#pragma once

#include <optional>

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"

// Rooms that sell copies of the mobs in another room.
namespace mudlark::realm {

BehaviourKind pet_shop_kind();
/// Where a room's pets are kept, if it is a pet shop.
std::optional<Vnum> pet_stock_room(const Behaviours& behaviours, Vnum shop);
/// After `add_shops`, whose `list` and `buy` it takes over.
void add_pet_shops(Interpreter& interpreter, const Behaviours& behaviours);

}  // namespace mudlark::realm
