#include "realm/actions/figures.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/skills.hpp"
#include "realm/actions/still.hpp"
#include "realm/combat/fight.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Doors and lids.
namespace mudlark::realm {
namespace {

/// A door or a container's lid, which open and lock alike.
class Openable {
 public:
  Openable(Call& call, const Exit& exit) : call_(call), exit_(&exit) {}
  Openable(Call& call, const Object& container) : call_(call), container_(&container) {}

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

  /// `verb` is what the actor does: "open". Returns whether it was done.
  bool set(DoorState wanted, std::string_view verb) {
    if (!is_allowed(verb)) return false;
    Act(call_.actor)
        .saying(verb == "pick" ? "the lock of " + name() : name())
        .to_actor(fmt::format("You {} $T.", verb))
        .to_room(fmt::format("$n {}s $T.", verb));
    const bool closed = wanted != DoorState::open;
    const bool locked = wanted == DoorState::locked;
    if (container_) {
      edit(*container_)->set_lid(ContainerFlag::closed, closed);
      edit(*container_)->set_lid(ContainerFlag::locked, locked);
      return true;
    }
    const Exit* back = call_.room().far_side(*exit_);
    if (back && back->closed != closed) {
      send_to_room(
          *exit_->to,
          fmt::format("The {} is {} from beyond.", back->door_name(), closed ? "shut" : "opened"),
          fmt::format("The {} is {} from", back->door_name(), closed ? "closed" : "opened"));
    }
    const auto set_side = [&](const Room& room, Direction direction) {
      const auto state = edit(room);
      state->dig(direction).closed = closed;
      state->dig(direction).locked = locked;
    };
    if (back) set_side(*exit_->to, back->direction);
    set_side(call_.room(), exit_->direction);
    return true;
  }

 private:
  bool is_allowed(std::string_view verb) {
    const auto direction = exit_ ? std::optional(exit_->direction) : std::nullopt;
    if (!call_.world.events.will_use_door.allows({call_.actor, verb, direction},
                                                 StillThere(call_.actor)))
      return false;
    // A script may have rebuilt the room's exits.
    if (direction) exit_ = call_.room().exit(*direction);
    return direction ? exit_ != nullptr : container_->id.get() != nullptr;
  }
  Call& call_;
  const Exit* exit_ = nullptr;
  const Object* container_ = nullptr;
};

/// Whether the verb would change the door.
bool is_ready_for(std::string_view verb, const Exit& door) {
  if (verb == "open") return door.closed;
  if (verb == "close") return !door.closed;
  return door.locked != (verb == "lock");
}

std::optional<Openable> find_door(Call& call, Selector wanted, std::optional<Direction> direction) {
  const bool picks = call.actor.prefers(Preference::auto_door) && wanted.skip == 0;
  std::optional<Openable> passed_over;
  for (const Exit& exit : call.room().exits) {
    const std::string_view keywords = exit.record->keywords;
    const bool unnamed = keywords.empty() && (exit.record->door || direction);
    const bool named =
        exit.answers_to_name() && call.names(wanted.name, unnamed ? "door" : keywords);
    if (!named || direction.value_or(exit.direction) != exit.direction) continue;
    if (picks ? is_ready_for(call.name(), exit) : wanted.skip-- == 0) return Openable(call, exit);
    if (picks && !passed_over) passed_over.emplace(call, exit);
  }
  if (passed_over) return passed_over;
  const auto way = call.world.ruleset().direction_named(wanted.name);
  const Exit* exit = way ? call.room().exit(*way) : nullptr;
  if (exit && !exit->hidden && exit->record->door) return Openable(call, *exit);
  return std::nullopt;
}

std::optional<Openable> find_openable(Call& call) {
  Selector wanted(call.word());
  if (wanted.name.empty()) {
    call.usage();
    return std::nullopt;
  }
  const auto direction = call.world.ruleset().direction_named(call.word());
  std::vector<const Object*> containers =
      direction ? std::vector<const Object*>() : call.within(within_reach);
  std::erase_if(containers, [](const Object* item) { return !item->is(ItemType::container); });
  if (const auto found = select(call.actor, wanted, containers);
      !found.empty() && found[0]->lid(ContainerFlag::closeable)) {
    return Openable(call, *found[0]);
  }
  auto door = find_door(call, wanted, direction);
  if (door && door->moves()) return door;
  call.reply("You see no {} here that you can {}.", wanted.name, call.name());
  return std::nullopt;
}

/// Tells the actor if it has no key.
bool can_turn_lock(Call& call, const Openable& openable) {
  if (openable.key() < 0) {
    call.reply("{} has no keyhole.", openable.name());
    return false;
  }
  for (const Object* item : call.actor.belongings()) {
    if (item->vnum() == openable.key() && item->slot.value_or(Slot::hold) == Slot::hold)
      return true;
  }
  if (call.actor.rank() >= Rank::god) return true;
  call.reply("You have no key that fits.");
  return false;
}

void do_open(Call& call) {
  auto openable = find_openable(call);
  if (!openable) return;
  if (!openable->is_closed()) return call.reply("{} is open already.", openable->name());
  if (openable->is_locked()) {
    call.reply("{} is locked.", openable->name());
    if (!call.actor.prefers(Preference::auto_key) || !can_turn_lock(call, *openable)) return;
    if (!openable->set(DoorState::closed, "unlock")) return;
  }
  openable->set(DoorState::open, "open");
}

void do_close(Call& call) {
  auto openable = find_openable(call);
  if (!openable) return;
  if (openable->is_closed()) return call.reply("{} is closed already.", openable->name());
  openable->set(DoorState::closed, "close");
}

void do_lock(Call& call) {
  auto openable = find_openable(call);
  if (!openable) return;
  if (!openable->is_closed()) return call.reply("Close {} first.", openable->name());
  if (openable->is_locked()) return call.reply("{} is locked already.", openable->name());
  if (can_turn_lock(call, *openable)) openable->set(DoorState::locked, "lock");
}

void do_unlock(Call& call) {
  auto openable = find_openable(call);
  if (!openable) return;
  if (!openable->is_locked()) return call.reply("{} is not locked.", openable->name());
  if (can_turn_lock(call, *openable)) openable->set(DoorState::closed, "unlock");
}

void do_pick(Call& call) {
  auto openable = find_openable(call);
  if (!openable) return;
  const int skill = skill_percent(call.actor, skill::pick_lock);
  if (skill == 0) return call.reply("You know nothing about picking locks.");
  if (!openable->is_locked()) return call.reply("{} is not locked.", openable->name());
  if (openable->key() < 0) return call.reply("{} has no keyhole.", openable->name());
  if (openable->is_pickproof()) return call.reply("This lock is beyond any pick.");
  if (call.world.dice.between(1, 101) > skill + figure(call.actor, Figure::pick_bonus))
    return call.reply("The pick slips.");
  openable->set(DoorState::closed, "pick");
}

void do_search(Call& call) {
  if (!can_see_in(call.actor, call.room())) return call.reply("You cannot see to search.");
  lag(call.world, call.actor, round_length);
  Act act(call.actor);
  act.only_if_seen().to_room("$n goes over the place, tapping and prodding.");
  bool found = false;
  for (const Exit& exit : call.room().exits) {
    if (!exit.hidden || exit.unfindable || !exit.to) continue;
    edit(call.room())->dig(exit.direction).hidden = false;
    found = true;
    const std::string_view name = exit.record->door || exit.closed ? exit.door_name() : "way";
    act.styled(style::notice)
        .saying(fmt::format("{} {}", name, direction_phrase(call.world.ruleset(), exit.direction)))
        .to_actor("You find a hidden $T!")
        .to_room("$n finds a hidden $T!");
  }
  if (!found) call.reply("You search high and low, and find nothing hidden.");
}

constexpr std::string_view door_or_lid = "CONTAINER | DOOR | DOOR DIRECTION";

}  // namespace

void add_door_commands(Commands& commands) {
  commands.add({
      {.names = "open",
       .position = Position::sitting,
       .run = do_open,
       .usage = door_or_lid,
       .help =
           "Opens a door or a lid. Not every door is listed among the exits, so read the room."},
      {.names = "close",
       .position = Position::sitting,
       .run = do_close,
       .usage = door_or_lid,
       .help = "Closes a door or a lid."},
      {.names = "lock",
       .position = Position::sitting,
       .run = do_lock,
       .usage = door_or_lid,
       .help = "Locks it, if you carry or hold the key."},
      {.names = "unlock",
       .position = Position::sitting,
       .run = do_unlock,
       .usage = door_or_lid,
       .help = "Unlocks it, if you carry or hold the key."},
      {.names = "search",
       .position = Position::standing,
       .run = do_search,
       .help = "Looks for hidden ways out. What you find, everyone can see, for a while."},
      {.names = "pick",
       .who = Who::players,
       .position = Position::standing,
       .run = do_pick,
       .usage = door_or_lid,
       .help = "A thief's skill: unlocks it without the key. Some locks cannot be picked."},
  });
}

}  // namespace mudlark::realm
