#include <fmt/core.h>

#include "tools/lint/lint_context.hpp"

// Locks that start locked, and whose key no player can ever have.
namespace mudlark::tools::lint {
namespace {

struct Lock {
  Vnum key;
  SourceLocation location;
  std::string_view field;
  std::string name;
};

std::vector<Lock> locked_doors(const LintContext& context) {
  Set<ExitId> locked;
  for (const std::vector<ResetLine>& zone : context.steps) {
    for (const ResetLine& step : zone) {
      const auto* door = step.as<reset::SetDoor>();
      if (door && door->state == DoorState::locked) locked.emplace(door->room, door->direction);
    }
  }
  std::vector<Lock> locks;
  for (const RoomRecord& room : context.lib.rooms) {
    for (const ExitRecord& exit : room.exits) {
      const ExitId side{room.vnum, exit.direction};
      if (!locked.contains(side) || context.changing_exits.contains(side)) continue;
      // Unlocking either side unlocks both.
      if (context.changing_exits.contains(
              {exit.to, context.lib.ruleset->directions[exit.direction].opposite}))
        continue;
      locks.push_back({exit.key,
                       {room.location.file, exit.line},
                       "key",
                       fmt::format("the door {} of room {}",
                                   context.lib.ruleset->name_of(exit.direction), room.vnum)});
    }
  }
  return locks;
}

void add_locked_lids(const LintContext& context, std::vector<Lock>& locks) {
  for (const ObjectRecord& object : context.lib.objects) {
    const auto lid = Flags<ContainerFlag>::from_bits(static_cast<std::uint32_t>(object.values[1]));
    if (object.type == ItemType::container && lid.has(ContainerFlag::locked) &&
        lid.has(ContainerFlag::closed) && context.loadable.contains({Kind::object, object.vnum})) {
      locks.push_back(
          {object.values[2], object.location, "value2", context.named(Kind::object, object.vnum)});
    }
  }
}

}  // namespace

void check_keys(const LintContext& context) {
  std::vector<Lock> locks = locked_doors(context);
  add_locked_lids(context, locks);

  std::map<Vnum, int> locks_by_key;
  for (const Lock& lock : locks) ++locks_by_key[lock.key];
  // A product that is not stocked is reported at its shop.
  for (const ShopRecord& shop : context.lib.shops) {
    for (const Vnum product : shop.products) locks_by_key.erase(product);
  }

  for (const Lock& lock : locks) {
    const auto entry = locks_by_key.extract(lock.key);
    // Builders write key 0 for "none". A key that does not exist is a dangling vnum.
    if (!entry || lock.key == 0 || !context.lib.objects.find(lock.key)) continue;
    if (context.loadable.contains({Kind::object, lock.key})) continue;
    context.report(
        codes::key_never_loads, lock.location,
        fmt::format("{} starts locked, and nothing loads its key, {}{}", lock.name,
                    context.named(Kind::object, lock.key), and_others(entry.mapped(), "lock")),
        FieldHint{lock.field});
  }
}

}  // namespace mudlark::tools::lint
