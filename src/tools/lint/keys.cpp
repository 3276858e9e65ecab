#include <fmt/core.h>

#include "tools/lint/survey.hpp"

// Locks that start locked, and whose key no player can ever have.
namespace mudlark::tools::lint {
namespace {

struct Lock {
  Vnum key;
  Place place;
  int field;  ///< Which word of its line the key is.
  std::string name;
};

std::vector<Lock> locked_doors(const Survey& survey) {
  Set<Side> locked;
  for (const std::vector<Step>& zone : survey.steps) {
    for (const Step& step : zone) {
      const auto* door = step.as<reset::SetDoor>();
      if (door && door->state == DoorState::locked) locked.emplace(door->room, door->direction);
    }
  }
  std::vector<Lock> locks;
  for (const RoomRecord& room : survey.lib.rooms) {
    for (const ExitRecord& exit : room.exits) {
      const Side side{room.vnum, exit.direction};
      if (!locked.contains(side) || survey.shifting.contains(side)) continue;
      // Unlocking either side unlocks both.
      if (survey.shifting.contains({exit.to, opposite(exit.direction)})) continue;
      locks.push_back({exit.key,
                       {room.place.file, exit.line},
                       1,
                       fmt::format("the door {} of room {}", name_of(exit.direction), room.vnum)});
    }
  }
  return locks;
}

void add_locked_lids(const Survey& survey, std::vector<Lock>& locks) {
  for (const ObjectRecord& object : survey.lib.objects) {
    const auto lid = Flags<LidFlag>::from_bits(static_cast<std::uint32_t>(object.values[1]));
    if (object.type == ItemType::container && lid.has(LidFlag::locked) &&
        lid.has(LidFlag::closed) && survey.made.contains({Kind::object, object.vnum})) {
      locks.push_back({object.values[2], object.place, 2, survey.named(Kind::object, object.vnum)});
    }
  }
}

}  // namespace

void check_keys(const Survey& survey) {
  std::vector<Lock> locks = locked_doors(survey);
  add_locked_lids(survey, locks);

  std::map<Vnum, int> locks_by_key;
  for (const Lock& lock : locks) ++locks_by_key[lock.key];
  // A product that is not stocked is reported at its shop.
  for (const ShopRecord& shop : survey.lib.shops) {
    for (const Vnum product : shop.products) locks_by_key.erase(product);
  }

  for (const Lock& lock : locks) {
    const auto entry = locks_by_key.extract(lock.key);
    // Builders write key 0 for "none". A key that does not exist is a dangling vnum.
    if (!entry || lock.key == 0 || !survey.lib.objects.find(lock.key)) continue;
    if (survey.made.contains({Kind::object, lock.key})) continue;
    survey.report(
        codes::key_never_loads, lock.place,
        fmt::format("{} starts locked, and nothing loads its key, {}{}", lock.name,
                    survey.named(Kind::object, lock.key), and_others(entry.mapped(), "lock")),
        Clue{lock.key, lock.field});
  }
}

}  // namespace mudlark::tools::lint
