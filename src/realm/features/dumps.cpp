#include "realm/features/dumps.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/levels.hpp"
#include "realm/interpreter/command.hpp"

namespace mudlark::realm {
namespace {

constexpr int min_level_paid_in_coins = 3;
constexpr int max_reward = 50;

struct Dump : Behaviour {};

bool is_dump(const Behaviours& behaviours, const Room& room) {
  return (room.has(RoomFlag::death) && room.world->rules().death_rooms_are_dumps) ||
         Behaviours::among<Dump>(behaviours.of(BehaviourOwner::room, room.vnum())) != nullptr;
}

void take_rubbish(const event::Handling& drop, World& world, const Behaviours& behaviours) {
  const auto& [actor, item] = drop;
  if (!is_dump(behaviours, *actor.room) || item.is_player_corpse()) return;
  if (item.is(ItemType::money)) return world.destroy(item);
  const int reward = std::clamp(item.record->cost / 10, 1, max_reward);
  Act(actor).with(item).to_actor("$p sinks into the heap.").to_room("$p sinks into the heap.");
  world.destroy(item);
  if (actor.level < min_level_paid_in_coins) {
    actor.tell("Your tidiness earns you {} experience.", reward);
    gain_experience(actor, reward);
  } else {
    actor.tell("Your tidiness earns you {}.", counted(reward, "coin"));
    edit(actor)->gold += reward;
  }
}

void clear_dump(const event::Someone& visitor, World& world, const Behaviours& behaviours) {
  const Room& room = *visitor.actor.room;
  if (room.objects.empty() || !is_dump(behaviours, room)) return;
  for (const Object& item : room.objects.snapshot()) {
    if (!item.is_player_corpse()) world.destroy(item);
  }
}

}  // namespace

BehaviourKind dump_kind() {
  return {.name = "dump", .owners = {BehaviourOwner::room}, .make = make_service<Dump>};
}

void add_dumps(World& world, const Behaviours& behaviours) {
  world.events.did_drop.listen(with(take_rubbish, world, behaviours));
  world.events.did_begin_command.listen(with(clear_dump, world, behaviours));
}

}  // namespace mudlark::realm
