#include "realm/model/object.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "realm/model/character.hpp"
#include "realm/model/world.hpp"

namespace mudlark::realm {

std::string_view Object::liquid_name() const { return world->ruleset().name_of(liquid()); }

int Object::total_weight() const {
  if (record->endless) return weight;
  std::int64_t total = weight;
  for (const Object& inner : contents) total += inner.total_weight();
  return static_cast<int>(std::clamp<std::int64_t>(total, -10'000'000, 10'000'000));
}

void ObjectState::alter(const Alteration& more) {
  const auto next = std::make_shared<Altered>(
      Altered{altered ? altered->changes : Alteration(), *record, &prototype()});
  const auto apply = [&]<class Value>(std::optional<Value> Alteration::* change, auto field) {
    std::optional<Value>& value = next->changes.*change;
    if (more.*change) value = more.*change;
    if (!value) return;
    if constexpr (std::is_same_v<Value, std::string>) repair_utf8(*value);
    next->record.*field = *value;
  };
  apply(&Alteration::keywords, &ObjectRecord::keywords);
  apply(&Alteration::name, &ObjectRecord::name);
  apply(&Alteration::room_line, &ObjectRecord::room_line);
  apply(&Alteration::cost, &ObjectRecord::cost);
  apply(&Alteration::rent, &ObjectRecord::rent);
  record = &next->record;
  altered = next;
}

const Object& Object::outermost() const {
  const Object* outer = container.get();
  return outer ? outer->outermost() : *this;
}

const Room* Object::location() const {
  const Object& outer = outermost();
  const Character* holder = outer.carrier.get();
  return holder ? holder->room : outer.room;
}

bool ObjectState::lid(ContainerFlag flag) const {
  return is(ItemType::container) && (values[1] >> ordinal(flag) & 1) != 0;
}

void ObjectState::set_lid(ContainerFlag flag, bool on) {
  const int bit = 1 << ordinal(flag);
  values[1] = on ? values[1] | bit : values[1] & ~bit;
}

int ObjectState::units() const {
  constexpr int plenty = 1'000'000;
  return record->endless ? plenty : std::clamp(values[1], 0, plenty);
}

void ObjectState::add_units(int amount) {
  if (record->endless) return;
  values[1] = units() + amount;
  weight = std::max(0, weight + amount);
  if (values[1] == 0) values[2] = values[3] = 0;
}

}  // namespace mudlark::realm
