#pragma once

#include "realm/realm.hpp"

// Behaviours that players use by command.
namespace mudlark::realm {

struct Guild : Behaviour {
  Flags<Class> classes;  ///< Empty if it teaches all.
};
struct Inn : Behaviour {
  bool once = false;  ///< It takes one payment, however long the stay.
};
struct PostOffice : Behaviour {};
struct Bank : Behaviour {};
struct Board : Behaviour {
  int read_level = 0;
  int write_level = 0;
  int remove_level = level::immortal;  ///< To remove other people's posts.
};
struct Dump : Behaviour {};
/// A way into another of the server's games.
struct Portal : Behaviour {
  std::string game;
};

struct PetShop : Behaviour {
  Vnum stock_room = no_vnum;
};

/// A service, and the mob or object that offers it, unless the room does.
template <class Kind>
struct Offered {
  const Kind* service = nullptr;
  Character* mob = nullptr;
  const Object* object = nullptr;

  explicit operator bool() const { return service != nullptr; }
};

/// Asks the room, then what the customer has, then the mobs who are awake, then the floor.
template <class Kind>
Offered<Kind> find_service(const Realm& realm, const Character& customer) {
  const Behaviours& behaviours = realm.setting->behaviours;
  const auto offered_by = [&](Bearer bearer, Vnum vnum) {
    return Behaviours::among<Kind>(behaviours.of(bearer, vnum));
  };
  if (const Kind* service = offered_by(Bearer::room, customer.room->vnum())) return {service};
  for (Object* item : customer.belongings()) {
    if (const Kind* service = offered_by(Bearer::object, item->vnum()))
      return {service, nullptr, item};
  }
  for (Character& mob : customer.room->people) {
    if (const Kind* service = Behaviours::among<Kind>(behaviours.of(mob));
        service && mob.is_awake()) {
      return {service, &mob};
    }
  }
  for (Object& item : customer.room->objects) {
    if (const Kind* service = offered_by(Bearer::object, item.vnum()))
      return {service, nullptr, &item};
  }
  return {};
}

/// Death rooms are dumps too.
bool is_dump(const Realm& realm, const Room& room);
/// Destroys what lies in a room, if it is a dump, except for players' corpses.
void clear_dump(Realm& realm, Room& room);

/// Has a mob say something to one person alone.
void confide(const Character& mob, const Character& listener, std::string_view words);

}  // namespace mudlark::realm
