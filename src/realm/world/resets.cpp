#include "realm/world/resets.hpp"

#include <set>

#include "realm/world/suitability.hpp"

namespace mudlark::realm {
namespace {

enum class Outcome : std::uint8_t {
  done,
  at_limit,
  impossible,  ///< It names something that is not there.
};

/// One run through a zone's commands. Each kind of command is an overload.
class Reset {
 public:
  explicit Reset(World& world) : world_(world), lib_(world.lib()) {}

  Outcome operator()(const reset::Broken&) const { return Outcome::impossible; }

  Outcome operator()(const reset::LoadMob& load) {
    const MobRecord* record = lib_.mobs.find(load.mob);
    Room* room = world_.room(load.room);
    if (!record || !room) return Outcome::impossible;
    if (world_.mob_count(load.mob) >= load.most) return Outcome::at_limit;
    current_ = world_.create_mob(*record, *room).id;
    return Outcome::done;
  }

  Outcome operator()(const reset::LoadObject& load) {
    Room* room = load.room == no_vnum ? &world_.limbo : world_.room(load.room);
    if (!room) return Outcome::impossible;
    return load_object(load.object, load.most, [&](Object& item) { world_.move(item, *room); });
  }

  Outcome operator()(const reset::Give& give) {
    Character* mob = current_.get();
    if (!mob) return Outcome::impossible;
    return load_object(give.object, give.most, [&](Object& item) { world_.move(item, *mob); });
  }

  Outcome operator()(const reset::Equip& equip) {
    Character* mob = current_.get();
    if (!mob) return Outcome::impossible;
    return load_object(equip.object, equip.most, [&](Object& item) {
      if (mob->worn(equip.slot)) {
        world_.destroy(item);
      } else if (rejects(item, *mob)) {
        world_.move(item, *mob);
      } else {
        world_.equip(item, *mob, equip.slot);
      }
    });
  }

  Outcome operator()(const reset::Put& put) {
    if (world_.object_count(put.object) >= put.most) return Outcome::at_limit;
    Object* container = world_.newest_object(put.container);
    if (!container) return Outcome::impossible;
    return load_object(put.object, put.most, [&](Object& item) {
      if (container->can_enclose(item)) {
        world_.move(item, *container);
      } else {
        world_.destroy(item);
      }
    });
  }

  Outcome operator()(const reset::SetDoor& door) {
    Room* room = world_.room(door.room);
    Exit* exit = room ? room->exit(door.direction) : nullptr;
    if (!exit) return Outcome::impossible;
    if (door.state) {
      exit->closed = door.state != DoorState::open;
      exit->locked = door.state == DoorState::locked;
    }
    return Outcome::done;
  }

  Outcome operator()(const reset::Remove& remove) {
    Room* room = world_.room(remove.room);
    if (!room || !lib_.objects.find(remove.object)) return Outcome::impossible;
    Object* stale = room->objects.find(
        [&](const Object& item) { return item.vnum() == remove.object && !item.kept_until; });
    if (stale) clear_away(*stale, *room);
    return Outcome::done;
  }

  // Scripts are not run, so these two have nothing to do.
  Outcome operator()(const reset::AttachTrigger&) const { return Outcome::done; }
  Outcome operator()(const reset::SetVariable&) const { return Outcome::done; }

 private:
  template <class Put>
  Outcome load_object(Vnum vnum, int most, Put put) {
    const ObjectRecord* record = lib_.objects.find(vnum);
    if (!record) return Outcome::impossible;
    if (world_.object_count(vnum) >= most) return Outcome::at_limit;
    put(world_.create_object(*record));
    return Outcome::done;
  }

  /// Destroys an object, but not what players left in it.
  void clear_away(Object& object, Room& room) {
    for (Object& inner : object.contents.snapshot()) {
      if (const auto until = inner.kept_until) {
        world_.move(inner, room);
        world_.keep(inner, *until);
      }
    }
    world_.destroy(object);
  }

  World& world_;
  const Lib& lib_;
  Id<Character> current_;
};

}  // namespace

void reset_zone(World& world, Zone& zone, Instant now) {
  zone.last_reset = now;
  Reset reset(world);
  bool succeeded = false;
  for (std::size_t i = 0; i < zone.record->commands.size(); ++i) {
    const ResetCommand& command = zone.record->commands[i];
    if (command.dependent && !succeeded) continue;
    const Outcome outcome =
        zone.disabled[i] ? Outcome::impossible : std::visit(reset, command.action);
    zone.disabled[i] = outcome == Outcome::impossible;
    succeeded = outcome == Outcome::done;
  }
}

Zone* next_zone_due(World& world, Instant now) {
  std::set<const Zone*> occupied;
  for (const Character& player : world.players) {
    if (player.link && !player.is_staff()) occupied.insert(player.room->zone);
  }
  const auto due = [](const Zone& zone) { return zone.last_reset + zone.record->lifespan; };

  Zone* next = nullptr;
  for (Zone& zone : world.zones) {
    const ResetMode mode = zone.record->mode;
    if (mode == ResetMode::never || due(zone) > now) continue;
    if (mode == ResetMode::when_empty && occupied.contains(&zone)) continue;
    if (!next || due(zone) < due(*next)) next = &zone;
  }
  return next;
}

}  // namespace mudlark::realm
