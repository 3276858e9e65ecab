#include "realm/ticks/resets.hpp"

#include <algorithm>
#include <set>

#include "realm/actions/still.hpp"
#include "realm/actions/suitability.hpp"

namespace mudlark::realm {
namespace {

using enum Outcome;

/// One run through a zone's commands. Each kind of command is an overload.
class ZoneReset {
 public:
  explicit ZoneReset(World& world) : world_(world), lib_(world.lib()) {}

  Outcome operator()(const reset::Broken&) const { return impossible; }

  Outcome operator()(const reset::LoadMob& load) {
    const Room* room = world_.room(load.room);
    const Outcome outcome = room ? load_mob(load, *room) : impossible;
    if (outcome == done) leader_ = rider_ = current_;
    return outcome;
  }

  Outcome operator()(const reset::LoadFollower& load) {
    const Character* leader = leader_.get();
    if (!leader) return no_mob;
    if (const Outcome outcome = load_mob(load, *leader->room); outcome != done) return outcome;

    const Character& follower = *current_.get();
    const Character& followed = load.mount && rider_ ? *rider_.get() : *leader;
    edit(follower)->leader = followed.id;
    edit(follower)->is_mount = load.mount;
    edit(followed)->followers.add(follower);
    if (!load.mount) rider_ = current_;
    if (load.mount && !followed.mount) edit(followed)->mount = current_;
    return done;
  }

  Outcome operator()(const reset::LoadObject& load) {
    const Room* room = load.room == no_vnum ? &world_.limbo() : world_.room(load.room);
    if (!room) return impossible;
    const auto here = [&] {
      return room->objects.count([&](const Object& item) { return item.vnum() == load.object; });
    };
    if (load.one_per_room && here() > 0) return already_there;
    const int copies = load.scope == reset::Scope::room ? here() : world_.object_count(load.object);
    return load_object(load, copies, [&](const Object& item) { world_.move(item, *room); });
  }

  Outcome operator()(const reset::Give& give) {
    const Character* mob = current_.get();
    if (!mob) return no_mob;
    return load_object(give, world_.object_count(give.object),
                       [&](const Object& item) { world_.move(item, *mob); });
  }

  Outcome operator()(const reset::Equip& equip) {
    const Character* mob = current_.get();
    if (!mob) return no_mob;
    if (equip.needs_free_slot && mob->worn(equip.slot)) return slot_taken;
    return load_object(equip, world_.object_count(equip.object), [&](const Object& item) {
      if (mob->worn(equip.slot)) return world_.destroy(item);
      if (rejects(item, *mob)) return world_.move(item, *mob);
      world_.equip(item, *mob, equip.slot);
      edit(*mob)->uses_both_hands |= equip.second_weapon;
    });
  }

  Outcome operator()(const reset::Put& put) {
    const int copies = world_.object_count(put.object);
    if (copies >= put.max) return at_limit;
    const Object* container = world_.newest_object(put.container);
    if (!container) return no_container;
    return load_object(put, copies, [&](const Object& item) {
      world_.can_enclose(*container, item) ? world_.move(item, *container) : world_.destroy(item);
    });
  }

  Outcome operator()(const reset::SetDoor& door) {
    const Room* room = world_.room(door.room);
    if (!room || !room->exit(door.direction)) return impossible;
    const auto state = edit(*room);
    Exit* exit = &state->dig(door.direction);
    if (door.state) {
      exit->closed = door.state != DoorState::open;
      exit->locked = door.state == DoorState::locked;
    }
    exit->hidden = door.secrecy ? door.secrecy != Secrecy::plain : exit->record->hidden;
    exit->unfindable = door.secrecy == Secrecy::unfindable;
    return done;
  }

  Outcome operator()(const reset::Remove& remove) {
    const Room* room = world_.room(remove.room);
    if (!room || !lib_.objects.find(remove.object)) return impossible;
    const Object* stale = room->objects.find(
        [&](const Object& item) { return item.vnum() == remove.object && !item.kept_until; });
    if (stale) world_.clear_away(*stale);
    return done;
  }

  Outcome operator()(const reset::Chance& chance) {
    return passes(chance.percent) ? done : unlucky;
  }

  Outcome operator()(const reset::InMonths& months) const {
    return months.includes(world_.month()) ? done : out_of_season;
  }

  Outcome operator()(const reset::Enchant& enchant) {
    const Character* mob = current_.get();
    if (!mob) return no_mob;
    const bool known = enchant.location >= 0 && enchant.location < std::ssize(stat_names);
    const Affect affect{.spell = fmt::format("{}{}", Affect::darkover, enchant.spell),
                        .hours = Affect::for_ever,
                        .apply = {known ? static_cast<Stat>(enchant.location) : Stat::none,
                                  std::clamp(enchant.amount, -30'000, 30'000)}};
    const auto repeats = [&](const Affect& other) {
      return other.spell == affect.spell && other.apply.stat == affect.apply.stat;
    };
    if (enchant.spell != 0 && std::ranges::any_of(mob->affects, repeats)) return done;
    edit(*mob)->affects.push_back(affect);
    edit(*mob)->health = mob->stat(Stat::health);
    return done;
  }

  Outcome operator()(const reset::Purge& purge) {
    const Room* room = world_.room(purge.room);
    if (!room) return impossible;
    if (!passes(purge.percent)) return unlucky;
    world_.clear(*room);
    return done;
  }

  Outcome operator()(const reset::Redirect& way) {
    const Room* from = world_.room(way.room);
    const Room* to = world_.room(way.to);
    if (!from || !to) return impossible;
    edit(*from)->point(way.direction, *to);
    return done;
  }

  Outcome operator()(const reset::Block&) const { return done; }
  Outcome operator()(const reset::AttachTrigger& command) {
    const TriggerRecord* trigger = lib_.triggers.find(command.trigger);
    const Entity owner = owner_for(command);
    if (!trigger || !owner) return trigger ? skipped : impossible;
    // A room outlasts its resets, and must not gain a copy at each.
    if (!world_.script_for(owner).has(trigger->vnum)) world_.attach(owner, *trigger);
    return done;
  }

  Outcome operator()(const reset::SetVariable& command) {
    const Entity owner = owner_for(command);
    if (!owner) return skipped;
    edit(world_.script_for(owner))
        ->variables.set(command.name, command.value.str(), command.context);
    return done;
  }

  /// What the last command made, if anything.
  Entity take_made() { return std::exchange(made_, {}); }

 private:
  template <class Command>
  Entity owner_for(const Command& command) const {
    if (command.owner == TriggerOwner::room) return world_.room(command.room);
    return latest_.kind() == command.owner ? latest_ : Entity();
  }

  bool passes(int percent) { return world_.dice.percent(percent); }

  template <class Load>
  Outcome load_mob(const Load& load, const Room& room) {
    const MobRecord* record = lib_.mobs.find(load.mob);
    if (!record) return impossible;
    const auto is_copy = [&](const Character& other) { return other.record == record; };
    const int copies =
        load.scope == reset::Scope::room ? room.people.count(is_copy) : world_.mob_count(load.mob);
    if (copies >= load.max) return at_limit;
    current_ = world_.create_mob(*record, room).id;
    latest_ = made_ = current_.get();
    return done;
  }

  template <class Load, class Place>
  Outcome load_object(const Load& load, int copies, Place place) {
    const ObjectRecord* record = lib_.objects.find(load.object);
    if (!record) return impossible;
    if (copies >= load.max) return at_limit;
    const Object& item = world_.create_object(*record);
    latest_ = made_ = &item;
    place(item);
    return done;
  }

  World& world_;
  const Lib& lib_;
  Id<const Character> current_;  ///< The last mob loaded.
  Id<const Character> leader_;   ///< The last that was not a follower.
  Id<const Character> rider_;    ///< The last that was not a mount.
  Entity latest_;                ///< The last mob or object loaded.
  Entity made_;
};

/// Whether the next dependent command may run, and which failure is to blame if not.
class Chain {
 public:
  bool holds() const { return last_.holds; }
  const ResetCommand* blame() const { return last_.blame; }

  void advance(const ResetCommand& command, Outcome outcome) {
    if (std::holds_alternative<reset::Block>(command.action)) {
      if (master_) last_ = *master_;
      master_ = master_ ? std::nullopt : std::optional(last_);
      return;
    }
    if (outcome != skipped) last_ = {outcome == done, &command};
    // In a block each command answers to the master, and to a chance just before it.
    const bool is_chance = std::holds_alternative<reset::Chance>(command.action);
    if (master_ && (!is_chance || last_.holds)) last_ = *master_;
  }

 private:
  struct Result {
    bool holds = false;
    const ResetCommand* blame = nullptr;
  };

  Result last_;
  std::optional<Result> master_;
};

void announce_load(World& world, Entity made) {
  world.events.did_load.announce({made});
  const Object* item = made.object();
  const Character* wearer = item && item->slot ? item->carrier.get() : nullptr;
  if (wearer && !world.events.will_wear.allows({*wearer, *item}, StillHeld(*wearer, *item)) &&
      item->carrier == wearer->id)
    world.move(*item, *wearer);
}

}  // namespace

void reset_zone(World& world, Zone& zone, const std::function<void(const ResetStep&)>& watch) {
  world.undo.remember(zone);
  zone.last_reset = world.now();
  ZoneReset reset(world);
  Chain chain;
  for (std::size_t i = 0; i < zone.record->commands.size(); ++i) {
    const ResetCommand& command = zone.record->commands[i];
    Outcome outcome = skipped;
    if (!command.dependent || chain.holds()) {
      const bool is_unlucky =
          command.percent < 100 && reset(reset::Chance{command.percent}) != done;
      outcome = is_unlucky ? unlucky : given_up;
      if (!zone.disabled[i] && !is_unlucky) outcome = std::visit(reset, command.action);
      if (command.gives_up && outcome >= no_mob) zone.disabled[i] = true;
    }
    const Entity made = reset.take_made();
    if (made) announce_load(world, made);
    if (watch) watch({command, outcome, chain.blame(), made});
    if (outcome == done || !command.dependent ||
        world.ruleset().layouts.reset.failures_break_chains)
      chain.advance(command, outcome);
  }
  world.events.did_reset.announce({zone});
}

Zone* next_zone_due(World& world) {
  std::set<const Zone*> occupied;
  for (const Character& player : world.players()) {
    if (player.link && !player.is_staff()) occupied.insert(player.room->zone);
  }
  const auto due = [](const Zone& zone) { return zone.last_reset + zone.record->lifespan; };

  Zone* next = nullptr;
  for (Zone& zone : world.zones) {
    const ResetMode mode = zone.record->mode;
    if (mode == ResetMode::never || due(zone) > world.now()) continue;
    if (mode == ResetMode::when_empty && occupied.contains(&zone)) continue;
    if (!next || due(zone) < due(*next)) next = &zone;
  }
  return next;
}

}  // namespace mudlark::realm
