#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/model/world.hpp"

// Finding a service: a behaviour, such as a bank, that players use by command.
namespace mudlark::realm {

/// A service, and the mob or object that offers it, unless the room does.
template <class Kind>
struct Service {
  const Kind* service = nullptr;
  const Character* mob = nullptr;
  const Object* object = nullptr;

  explicit operator bool() const { return service != nullptr; }
};

/// Asks the room, then what the customer has, then the mobs who are awake, then the floor.
template <class Kind>
Service<Kind> find_service(const Behaviours& behaviours, const Character& customer) {
  const auto offered_by = [&](BehaviourOwner owner, Vnum vnum) {
    return Behaviours::among<Kind>(behaviours.of(owner, vnum));
  };
  if (const Kind* service = offered_by(BehaviourOwner::room, customer.room->vnum()))
    return {service};
  for (const Object* item : customer.belongings()) {
    if (const Kind* service = offered_by(BehaviourOwner::object, item->vnum()))
      return {service, nullptr, item};
  }
  for (const Character& mob : customer.room->people) {
    if (const Kind* service = Behaviours::among<Kind>(behaviours.of(mob));
        service && mob.is_awake()) {
      return {service, &mob};
    }
  }
  for (const Object& item : customer.room->special_objects) {
    if (const Kind* service = offered_by(BehaviourOwner::object, item.vnum()))
      return {service, nullptr, &item};
  }
  return {};
}

/// Has rooms that offer a service say so, under `name`, to clients that draw maps.
template <class Kind>
void list_as_amenity(Events& events, const Behaviours& behaviours, std::string_view name) {
  events.list_amenities.listen([&behaviours, name](const event::Amenities& here) {
    const auto found = find_service<Kind>(behaviours, here.actor);
    if (found && !(found.object && found.object->carrier)) here.names.push_back(name);
  });
}

}  // namespace mudlark::realm
