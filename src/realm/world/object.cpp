#include "realm/world/object.hpp"

#include <algorithm>

#include "realm/world/character.hpp"

namespace mudlark::realm {

int Object::total_weight() const {
  if (record->endless) return weight;
  std::int64_t total = weight;
  for (const Object& inner : contents) total += inner.total_weight();
  return static_cast<int>(std::clamp<std::int64_t>(total, -10'000'000, 10'000'000));
}

void Object::alter(const Alteration& more) {
  if (!altered) altered = std::make_unique<Altered>();
  if (record != &altered->record) altered->record = *record;
  record = &altered->record;
  const auto apply = [&](auto change, auto field) {
    if (more.*change) altered->changes.*change = more.*change;
    if (const auto& value = altered->changes.*change) altered->record.*field = *value;
  };
  apply(&Alteration::keywords, &ObjectRecord::keywords);
  apply(&Alteration::name, &ObjectRecord::name);
  apply(&Alteration::room_line, &ObjectRecord::room_line);
  apply(&Alteration::cost, &ObjectRecord::cost);
  apply(&Alteration::rent, &ObjectRecord::rent);
}

const Object& Object::outermost() const {
  const Object* outer = container.get();
  return outer ? outer->outermost() : *this;
}

Room* Object::location() const {
  const Object& outer = outermost();
  const Character* holder = outer.carrier.get();
  return holder ? holder->room : outer.room;
}

bool Object::lid(ContainerFlag flag) const {
  return is(ItemType::container) && (values[1] >> ordinal(flag) & 1) != 0;
}

void Object::set_lid(ContainerFlag flag, bool on) {
  const int bit = 1 << ordinal(flag);
  values[1] = on ? values[1] | bit : values[1] & ~bit;
}

int Object::units() const {
  constexpr int plenty = 1'000'000;
  return record->endless ? plenty : std::clamp(values[1], 0, plenty);
}

void Object::add_units(int amount) {
  if (record->endless) return;
  values[1] = units() + amount;
  weight = std::max(0, weight + amount);
  if (values[1] == 0) values[2] = values[3] = 0;
}

}  // namespace mudlark::realm
