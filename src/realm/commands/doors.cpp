#include "realm/actions/looking.hpp"
#include "realm/combat/fight.hpp"
#include "realm/commands/call.hpp"
#include "realm/rules/abilities.hpp"
#include "realm/rules/skills.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/sight.hpp"

namespace mudlark::realm {
namespace {

/// A door or a container's lid, which open and lock alike.
class Closure {
 public:
  Closure(Call& call, Exit& exit) : call_(call), exit_(&exit) {}
  Closure(Call& call, Object& container) : call_(call), container_(&container) {}

  std::string name() const {
    return exit_ ? fmt::format("the {}", exit_->door_name()) : container_->name();
  }
  bool moves() const {
    return exit_ ? exit_->record->door || exit_->closed : container_->lid(ContainerFlag::closeable);
  }
  bool is_closed() const { return exit_ ? exit_->closed : container_->lid(ContainerFlag::closed); }
  bool is_locked() const { return exit_ ? exit_->locked : container_->lid(ContainerFlag::locked); }
  bool is_pickproof() const {
    return exit_ ? exit_->record->pickproof : container_->lid(ContainerFlag::pickproof);
  }
  Vnum key() const { return exit_ ? exit_->record->key : container_->key(); }

  /// `verb` is what the actor does: "open".
  void set(DoorState state, std::string_view verb) {
    if (!is_allowed(verb)) return;
    Scene(call_.actor)
        .saying(verb == "pick" ? "the lock of " + name() : name())
        .to_actor(fmt::format("You {} $T.", verb))
        .to_room(fmt::format("$n {}s $T.", verb));
    const bool closed = state != DoorState::open;
    const bool locked = state == DoorState::locked;
    if (container_) {
      container_->set_lid(ContainerFlag::closed, closed);
      container_->set_lid(ContainerFlag::locked, locked);
      return call_.world.changed(*container_);
    }
    Exit* back = call_.room().far_side(*exit_);
    if (back && back->closed != closed) {
      announce(*exit_->to, fmt::format("The {} is {} from beyond.", back->door_name(),
                                       closed ? "shut" : "opened"));
    }
    for (Exit* side : {exit_, back}) {
      if (!side) continue;
      side->closed = closed;
      side->locked = locked;
    }
  }

 private:
  bool is_allowed(std::string_view verb) {
    const auto direction = exit_ ? std::optional(exit_->direction) : std::nullopt;
    if (!trigger::allows_door(call_.realm, call_.actor, verb, direction)) return false;
    // A script may have rebuilt the room's exits.
    if (direction) exit_ = call_.room().exit(*direction);
    return direction ? exit_ != nullptr : container_->id.get() != nullptr;
  }
  Call& call_;
  Exit* exit_ = nullptr;
  Object* container_ = nullptr;
};

std::optional<Closure> find_door(Call& call, Wanted wanted, std::optional<Direction> direction) {
  for (Exit& exit : call.room().exits) {
    const std::string_view keywords = exit.record->keywords;
    const bool unnamed = keywords.empty() && (exit.record->door || direction);
    const bool named =
        exit.answers_to_name() && call.names(wanted.name, unnamed ? "door" : keywords);
    if (named && direction.value_or(exit.direction) == exit.direction && wanted.skip-- == 0)
      return Closure(call, exit);
  }
  const auto way = direction_named(wanted.name);
  Exit* exit = way ? call.room().exit(*way) : nullptr;
  if (exit && !exit->hidden && exit->record->door) return Closure(call, *exit);
  return std::nullopt;
}

std::optional<Closure> find_closure(Call& call) {
  Wanted wanted(call.word());
  if (wanted.name.empty()) {
    call.usage();
    return std::nullopt;
  }
  const auto direction = direction_named(call.word());
  std::vector<Object*> containers =
      direction ? std::vector<Object*>() : call.within({Reach::carried, Reach::worn, Reach::floor});
  std::erase_if(containers, [](const Object* item) { return !item->is(ItemType::container); });
  if (const auto found = call.select(wanted, containers);
      !found.empty() && found[0]->lid(ContainerFlag::closeable)) {
    return Closure(call, *found[0]);
  }
  auto door = find_door(call, wanted, direction);
  if (door && door->moves()) return door;
  call.reply("You see no {} here that you can {}.", wanted.name, call.verb());
  return std::nullopt;
}

/// Tells the actor if it has no key.
bool can_turn_lock(Call& call, const Closure& closure) {
  if (closure.key() < 0) {
    call.reply("{} has no keyhole.", closure.name());
    return false;
  }
  for (const Object* item : call.actor.belongings()) {
    if (item->vnum() == closure.key() && item->slot.value_or(Slot::hold) == Slot::hold) return true;
  }
  if (call.actor.rank() >= level::god) return true;
  call.reply("You have no key that fits.");
  return false;
}

void open(Call& call) {
  auto closure = find_closure(call);
  if (!closure) return;
  if (!closure->is_closed()) return call.reply("{} is open already.", closure->name());
  if (closure->is_locked()) return call.reply("{} is locked.", closure->name());
  closure->set(DoorState::open, "open");
}

void close(Call& call) {
  auto closure = find_closure(call);
  if (!closure) return;
  if (closure->is_closed()) return call.reply("{} is closed already.", closure->name());
  closure->set(DoorState::closed, "close");
}

void lock(Call& call) {
  auto closure = find_closure(call);
  if (!closure) return;
  if (!closure->is_closed()) return call.reply("Close {} first.", closure->name());
  if (closure->is_locked()) return call.reply("{} is locked already.", closure->name());
  if (can_turn_lock(call, *closure)) closure->set(DoorState::locked, "lock");
}

void unlock(Call& call) {
  auto closure = find_closure(call);
  if (!closure) return;
  if (!closure->is_locked()) return call.reply("{} is not locked.", closure->name());
  if (can_turn_lock(call, *closure)) closure->set(DoorState::closed, "unlock");
}

void pick(Call& call) {
  auto closure = find_closure(call);
  if (!closure) return;
  const int skill = skill::pick_lock.percent(call.actor);
  if (skill == 0) return call.reply("You know nothing about picking locks.");
  if (!closure->is_locked()) return call.reply("{} is not locked.", closure->name());
  if (closure->key() < 0) return call.reply("{} has no keyhole.", closure->name());
  if (closure->is_pickproof()) return call.reply("This lock is beyond any pick.");
  if (call.realm.dice.between(1, 101) > skill + dexterity_of(call.actor).pick)
    return call.reply("The pick slips.");
  closure->set(DoorState::closed, "pick");
}

void search(Call& call) {
  if (!can_see_in(call.actor, call.room())) return call.reply("You cannot see to search.");
  lag(call.realm, call.actor, round_length);
  Scene scene(call.actor);
  scene.only_if_seen().to_room("$n goes over the place, tapping and prodding.");
  bool found = false;
  for (Exit& exit : call.room().exits) {
    if (!exit.hidden || exit.unfindable || !exit.to) continue;
    exit.hidden = false;
    found = true;
    const std::string_view name = exit.record->door || exit.closed ? exit.door_name() : "way";
    scene.styled(style::notice)
        .saying(fmt::format("{} {}", name, whereabouts(exit.direction)))
        .to_actor("You find a hidden $T!")
        .to_room("$n finds a hidden $T!");
  }
  if (!found) call.reply("You search high and low, and find nothing hidden.");
}

constexpr std::string_view what = "CONTAINER | DOOR | DOOR DIRECTION";

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"open", Who::anyone, Position::sitting, open, what,
   "Opens a door or a lid. Not every door is listed among the exits, so read the room."},
  {"close", Who::anyone, Position::sitting, close, what, "Closes a door or a lid."},
  {"lock", Who::anyone, Position::sitting, lock, what, "Locks it, if you carry or hold the key."},
  {"unlock", Who::anyone, Position::sitting, unlock, what,
   "Unlocks it, if you carry or hold the key."},
  {"search", Who::anyone, Position::standing, search, "",
   "Looks for hidden ways out. What you find, everyone can see, for a while."},
  {"pick", Who::players, Position::standing, pick, what,
   "A thief's skill: unlocks it without the key. Some locks cannot be picked."},
});
// clang-format on

}  // namespace

std::span<const Verb> door_verbs() { return verbs; }

}  // namespace mudlark::realm
