#include <algorithm>
#include <tuple>

#include "realm/model/world.hpp"

// How a world comes to follow a set of records: the first, those of a reload, or one that was
// edited.
namespace mudlark::realm {
namespace {

bool same_commands(const ZoneRecord& a, const ZoneRecord& b) {
  return std::ranges::equal(a.commands, b.commands, [](const auto& one, const auto& other) {
    return one.action == other.action && one.dependent == other.dependent;
  });
}

auto numbers_of(const MobRecord& mob) {
  return std::tie(mob.flags, mob.affects, mob.alignment, mob.level, mob.thac0, mob.armour,
                  mob.health, mob.damage, mob.gold, mob.experience, mob.sex, mob.abilities,
                  mob.strength_percentile, mob.saves, mob.fields);
}

bool is_a_players(const Object& item) {
  if (const Character* carrier = item.carrier.get()) return carrier->player || carrier->owner();
  return item.kept_until || (item.container && is_a_players(*item.container.get()));
}

/// A copy of a record that has left the world, for what players still have of it.
template <class Record>
const Record& retire(const Record& last, std::map<Vnum, Record>& retired) {
  Record& copy = retired.try_emplace(last.vnum, last).first->second;
  copy.location = {};  // Its file's name goes with the last world.
  return copy;
}

/// Doors stay as they were left, and exits that a reset or a script changed stay changed.
void lay_exits(const World& world, Room& room) {
  std::vector<Exit> before = std::exchange(room.exits, {});
  room.exits.reserve(room.record->exits.size());
  for (const ExitRecord& exit : room.record->exits) {
    if (is_diagonal(exit.direction) && !world.rules().diagonal_exits) continue;
    room.exits.push_back({.record = &exit,
                          .to = world.room(exit.to),
                          .direction = exit.direction,
                          .hidden = exit.hidden});
  }
  for (Exit& old : before) {
    if (old.own_record) {
      old.to = old.to ? world.room(old.to->vnum()) : nullptr;
      Exit& place = room.dig(old.direction);
      place = std::move(old);
      continue;
    }
    const bool was_moved = old.to != nullptr && old.to->vnum() != old.record->to;
    if (was_moved && world.room(old.to->vnum())) room.point(old.direction, *old.to);
    if (!room.exit(old.direction)) continue;
    Exit* exit = &room.dig(old.direction);
    if (exit->record->door != old.record->door) continue;
    exit->closed = old.closed;
    exit->locked = old.locked;
    exit->unfindable = old.unfindable;
    if (exit->record->hidden == old.record->hidden) exit->hidden = old.hidden;
  }
}

}  // namespace

std::list<Room> World::adopt(const Lib& lib, const Prose& stock_prose) {
  undo.stop();
  stock_prose_ = &stock_prose;
  const Lib& last = *std::exchange(lib_, &lib);
  const Retired still_in_use = std::exchange(retired_, {});
  // What `trackthru` chose holds until the setting itself changes.
  if (&last == &lib || last.settings.rules.track_through_doors != rules().track_through_doors)
    track_through_doors = rules().track_through_doors;
  adopt_zones();
  std::list<Room> gone = adopt_rooms();
  characters_.each([&](const Character& character) {
    if (character.player) return adopt_triggers(&character, {}, {});
    const Vnum vnum = character.record->vnum;
    const MobRecord* record = lib.mobs.find(vnum);
    if (!record && character.owner()) record = &retire(*character.record, retired_.mobs);
    record ? adopt_record(character, *character.record, *record) : destroy(character);
  });
  objects_.each([&](const Object& item) {
    if (item.own_record) return adopt_triggers(&item, {}, {});
    const ObjectRecord* record = lib.objects.find(item.vnum());
    if (!record && is_a_players(item)) record = &retire(item.prototype(), retired_.objects);
    record ? adopt_record(item, *item.record, *record) : clear_away(item);
  });
  for (const Character& player : players_) fit_level_to_rank(player);
  characters_.each([&](const Character& character) { refit(changes_.open(character)); });
  return gone;
}

/// A zone that is new, or whose commands have changed, has never been reset.
void World::adopt_zones() {
  static const ZoneRecord no_zone{.name = "Nowhere"};
  static const RoomRecord nowhere{.name = "Nowhere"};

  const std::deque<Zone> before = std::exchange(zones, {});
  for (const ZoneRecord& record : lib_->zones) {
    const auto old = std::ranges::find_if(before, [&](const Zone& zone) {
      return zone.record->vnum == record.vnum && same_commands(*zone.record, record);
    });
    zones.push_back({.record = &record,
                     .last_reset = old == before.end() ? Instant() : old->last_reset,
                     .disabled = std::vector<bool>(record.commands.size())});
  }
  if (zones.empty()) zones.push_back({.record = &no_zone});
  limbo_.record = &nowhere;
  limbo_.zone = &zones.front();
  limbo_.world = this;
}

std::list<Room> World::adopt_rooms() {
  std::list<Room> gone;
  // A room that a builder deleted leaves a gap, so there may be more positions than rooms.
  rooms_by_position_.clear();
  for (const RoomRecord& record : lib_->rooms)
    rooms_by_position_.resize(lib_->rooms.position_of(record.vnum).value() + 1);
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    const auto room = next++;
    if (const auto position = lib_->rooms.position_of(room->vnum())) {
      rooms_by_position_[*position] = &*room;
      continue;
    }
    room->zone = limbo_.zone;
    std::erase(scripted_, Entity(&*room));
    gone.splice(gone.end(), rooms_, room);
  }
  for (const RoomRecord& record : lib_->rooms) {
    const Room* old = room(record.vnum);
    adopt_room(record, old ? old->record->triggers : std::vector<Vnum>());
  }
  for (Room& room : rooms_) lay_exits(*this, room);
  return gone;
}

void World::adopt_room(const RoomRecord& record, const std::vector<Vnum>& old_triggers) {
  const std::size_t position = lib_->rooms.position_of(record.vnum).value();
  if (position >= rooms_by_position_.size()) rooms_by_position_.resize(position + 1);
  Room*& room = rooms_by_position_[position];
  const bool is_new = !room;
  if (is_new) room = &rooms_.emplace_back();
  room->world = this;
  adopt_triggers(room, is_new ? std::vector<Vnum>() : old_triggers, record.triggers);
  room->record = &record;
  room->zone = &zones[record.zone];
}

void World::relay_exits(Vnum room) {
  if (const auto position = lib_->rooms.position_of(room))
    lay_exits(*this, *rooms_by_position_[*position]);
}

std::list<Room> World::drop_room(const Room& room) {
  std::list<Room> gone;
  gone.splice(gone.end(), rooms_,
              std::ranges::find(rooms_, &room, [](const Room& one) { return &one; }));
  *std::ranges::find(rooms_by_position_, &room) = nullptr;
  std::erase(scripted_, Entity(&room));
  // A script may have pointed any exit at it.
  for (Room& other : rooms_) {
    if (std::ranges::count(other.exits, &room, &Exit::to) > 0) lay_exits(*this, other);
  }
  return gone;
}

void World::adopt_mobs(const MobRecord& old) {
  const MobRecord* record = lib_->mobs.find(old.vnum);
  for (const Character& mob : mobs_[old.vnum].snapshot()) {
    if (mob.record->vnum != old.vnum) continue;  // A script has given it another form.
    if (record) adopt_record(mob, mob.record == record ? old : *mob.record, *record);
    if (!record && !mob.owner()) destroy(mob);
  }
}

void World::adopt_objects(const ObjectRecord& old) {
  const ObjectRecord* record = lib_->objects.find(old.vnum);
  for (const Object& item : instances_[old.vnum].snapshot()) {
    if (item.own_record) continue;
    if (record) adopt_record(item, item.record == record ? old : *item.record, *record);
    if (!record && !is_a_players(item)) clear_away(item);
    if (item.id && item.slot) refit(changes_.open(*item.carrier.get()));
  }
}

void World::drop_missing_triggers() {
  for (const Entity owner : std::vector(scripted_)) adopt_triggers(owner, {}, {});
}

/// What scripts attached or detached stays so, and a run that is waiting finishes its old lines.
void World::adopt_triggers(Entity owner, const std::vector<Vnum>& before,
                           const std::vector<Vnum>& now) {
  const auto among = [](const std::vector<Vnum>& list, Vnum vnum) {
    return std::ranges::count(list, vnum) > 0;
  };
  if (owner.script()) {
    const auto script = edit(*owner.script());
    for (Script::Trigger& trigger : script->triggers) {
      const Vnum vnum = trigger.record->vnum;
      trigger.record =
          among(before, vnum) && !among(now, vnum) ? nullptr : lib_->triggers.find(vnum);
    }
    std::erase_if(script->triggers, [](const Script::Trigger& trigger) { return !trigger.record; });
  }
  std::vector<Vnum> added = now;
  std::erase_if(added, [&](Vnum vnum) { return among(before, vnum); });
  attach_all(owner, added);
}

void World::adopt_record(const Character& mob, const MobRecord& old, const MobRecord& record) {
  const bool changed = numbers_of(record) != numbers_of(old);
  adopt_triggers(&mob, old.triggers, record.triggers);
  edit(mob)->record = &record;
  if (changed && !mob.opponent && !mob.master() && mob.health > 0) take_shape(mob);
}

/// As in storage, an object keeps only what made it differ from its record.
void World::adopt_record(const Object& item, const ObjectRecord& old, const ObjectRecord& record) {
  if (old.type == ItemType::container && record.type != old.type) unpack(item);
  adopt_triggers(&item, old.triggers, record.triggers);
  const auto state = edit(item);
  if (item.values == old.values || record.type != old.type) state->values = record.values;
  if (item.flags == old.flags) state->flags = record.flags;
  if (item.weight == old.weight) state->weight = record.weight;
  if (item.timer == old.timer) state->timer = record.timer;
  state->record = &record;
  if (item.altered) state->alter({});
}

void World::unpack(const Object& container) {
  const Character* carrier = container.outermost().carrier.get();
  if (carrier && carrier->player && !container.contents.empty())
    edit_player(*carrier)->unpacked = true;
  for (const Object& item : container.contents.reversed()) {
    const auto until = item.kept_until ? item.kept_until : container.kept_until;
    move_beside(item, container);
    if (until) keep(item, *until);
  }
}

}  // namespace mudlark::realm
