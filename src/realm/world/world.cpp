#include "realm/world/world.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::realm {

namespace {

/// 0 for something with nothing in it.
int levels_inside(const Object& object) {
  int deepest = 0;
  for (const Object& inner : object.contents) deepest = std::max(deepest, 1 + levels_inside(inner));
  return deepest;
}

void take_form(Object& object, const ObjectRecord& record) {
  object.record = &record;
  object.values = record.values;
  object.flags = record.flags;
  object.weight = record.weight;
  object.timer = record.timer;
}

}  // namespace

World::World(const Lib& lib, Dice& dice) : lib_(&lib), dice_(dice) { adopt(lib); }

Room* World::room(Vnum vnum) const {
  const auto position = lib_->rooms.position_of(vnum);
  return position ? rooms_by_position_[*position] : nullptr;
}

Room* World::landmark(Landmark which) const {
  const RoomRecord* record = lib_->landmark(which);
  return record ? room(record->vnum) : nullptr;
}

Character* World::player_named(std::string_view name) const {
  const auto found = players_by_name_.find(lowered(name));
  return found == players_by_name_.end() ? nullptr : found->second.get();
}

Character& World::create_mob(const MobRecord& record, Room& room) {
  Character& mob = characters.create();
  mob.record = &record;
  // Positions that follow from wounds or from a fight cannot be loaded.
  const bool restful =
      record.position >= Position::sleeping && record.position <= Position::sitting;
  mob.position = restful ? record.position : Position::standing;
  take_shape(mob);
  mob.loaded_as = record.vnum;
  ++mob_counts_[record.vnum];
  move(mob, room);
  attach_all(&mob, record.triggers);
  return mob;
}

void World::take_shape(Character& mob) {
  const MobRecord& record = *mob.record;
  mob.sex = record.sex;
  mob.level = record.level;
  mob.alignment = record.alignment;
  mob.gold = std::max(record.gold, 0);
  mob.experience = record.experience;
  mob.flags = record.flags;
  mob.innate = record.affects;

  for (std::size_t i = 0; i < ability_stats.size(); ++i) {
    mob.base[ability_stats.at(i)] = record.abilities.at(i);
  }
  for (std::size_t i = 0; i < record.saves.size(); ++i) {
    mob.base[static_cast<Stat>(ordinal(Stat::save_paralysis) + i)] = record.saves.at(i);
  }
  mob.base_percentile = record.strength_percentile;
  mob.health = mob.base[Stat::health] = std::max(dice_.roll(record.health), 1);
  mob.mana = mob.base[Stat::mana] = 10;
  mob.moves = mob.base[Stat::moves] = 50;
  mob.base[Stat::weight] = 200;
  mob.base[Stat::height] = 198;
  mob.base[Stat::armour] = 10 * record.armour;
  mob.base[Stat::hit_roll] = 20 - record.thac0;
  mob.base[Stat::damage_roll] = std::clamp(record.damage.bonus, -30'000, 30'000);
  mob.recalculate();
}

Character& World::create_player(Player player) {
  Character& character = characters.create();
  character.player = std::make_unique<Player>(std::move(player));
  character.player->unsaved = &unsaved;
  character.player->dialect = lib_->dialect;
  players.add(character);
  return character;
}

void World::lift(Character& character) {
  Room* from = character.room;
  if (!from) return;
  from->people.remove(character);
  if (character.script) from->scripted.remove(character);
  character.mount = {};
  if (Character* leader = character.leader.get(); leader && leader->mount == character.id)
    leader->mount = {};
  if (character.has_light()) --from->lights;

  const auto disengage = [](Character& fighter) {
    fighter.opponent = {};
    if (fighter.position == Position::fighting) fighter.position = Position::standing;
  };
  disengage(character);
  for (Character& other : from->people) {
    if (other.opponent == character.id) disengage(other);
  }
}

void World::move(Character& character, Room& to) {
  if (!character.id) return;
  if (character.player && !character.room)
    players_by_name_[lowered(character.name())] = character.id;
  lift(character);
  character.room = &to;
  to.people.add(character);
  if (character.script) to.scripted.add(character);
  if (character.player && character.player->undertaking) tidings.steps.push_back({character.id});
  if (character.has_light()) ++to.lights;
  character.drifted();
}

void World::destroy(Character& character) {
  if (!character.id) return;
  for (Object* item : character.belongings()) destroy(*item);
  lift(character);  // It keeps `room`, for whatever is still being said of it.
  if (Character* leader = character.leader.get()) leader->followers.remove(character);
  for (Character& follower : character.followers) follower.leader = {};
  if (character.record) {
    --mob_counts_[character.loaded_as];
  } else {
    players.remove(character);
    if (character.room) players_by_name_.erase(lowered(character.name()));
  }
  characters.destroy(character);
}

Object& World::instance_of(const ObjectRecord& record) {
  Object& object = objects.create();
  take_form(object, record);
  return object;
}

Object& World::create_object(const ObjectRecord& record) {
  Object& object = instance_of(record);
  instances_[record.vnum].add(object);
  attach_all(&object, record.triggers);
  return object;
}

Object& World::create_one_off(ObjectRecord record) {
  auto owned = std::make_unique<ObjectRecord>(std::move(record));
  Object& object = instance_of(*owned);
  object.own_record = std::move(owned);
  return object;
}

void World::refit(Character& wearer) {
  wearer.recalculate();
  if (Room* room = wearer.room) {
    room->lights = room->people.count([](const Character& one) { return one.has_light(); });
  }
}

void World::note_change(const Object& object) {
  const Object& outer = object.outermost();
  if (const Character* carrier = outer.carrier.get()) return carrier->changed();
  Room* floor = outer.room;
  if (floor && floor->has_kept_objects && !std::exchange(floor->floor_changed, true)) {
    unsaved.floors.push_back(floor);
  }
}

void World::changed(Object& object) {
  note_change(object);
  if (object.slot) refit(*object.carrier.get());
}

void World::lift(Object& object) {
  note_change(object);
  object.kept_until.reset();
  if (Room* floor = std::exchange(object.room, nullptr)) floor->objects.remove(object);
  if (Object* container = std::exchange(object.container, {}).get()) {
    container->contents.remove(object);
  }
  Character* carrier = std::exchange(object.carrier, {}).get();
  if (!carrier) return;
  if (std::exchange(object.slot, std::nullopt)) {
    std::erase(carrier->equipment, &object);
    refit(*carrier);
  } else {
    carrier->inventory.remove(object);
  }
}

void World::move(Object& object, Room& to) {
  if (!object.id) return;
  lift(object);
  object.room = &to;
  to.objects.add(object);
}

void World::move(Object& object, Character& to) {
  if (!object.id || !to.id) return;
  // What a player is loaded with, before they are anywhere, is no find.
  if (to.player && to.player->undertaking && to.room && !object.own_record &&
      object.outermost().carrier != to.id) {
    tidings.steps.push_back({to.id, object.vnum()});
  }
  lift(object);
  object.carrier = to.id;
  to.inventory.add(object);
  note_change(object);
}

bool World::can_enclose(const Object& container, const Object& object) const {
  int depth = levels_inside(object);
  for (const Object* outer = &container; outer; outer = outer->container.get()) {
    if (outer == &object || ++depth > limits().container_nesting) return false;
  }
  return true;
}

void World::move(Object& object, Object& into) {
  if (!object.id || !into.id) return;
  lift(object);
  object.container = into.id;
  into.contents.add(object);
  note_change(object);
}

void World::move_beside(Object& object, const Object& other) {
  if (Object* outer = other.container.get()) return move(object, *outer);
  if (Character* carrier = other.carrier.get()) return move(object, *carrier);
  move(object, *other.room);
}

void World::equip(Object& object, Character& wearer, Slot slot) {
  if (!object.id || !wearer.id) return;
  lift(object);
  object.carrier = wearer.id;
  object.slot = slot;
  std::vector<Object*>& worn = wearer.equipment;
  worn.insert(std::ranges::upper_bound(worn, object.slot, {}, &Object::slot), &object);
  changed(object);
}

void World::keep(Object& object, Instant until) {
  Room* floor = object.outermost().room;
  if (!floor) return;
  object.kept_until = until;
  floor->has_kept_objects = true;
  note_change(object);
}

void World::destroy(Object& object) {
  if (!object.id) return;
  while (Object* inner = object.contents.newest()) destroy(*inner);
  lift(object);
  if (!object.own_record) instances_[object.vnum()].remove(object);
  objects.destroy(object);
}

void World::clear_away(Object& object) {
  for (Object& inner : object.contents.snapshot()) {
    const auto until = inner.kept_until;
    move_beside(inner, object);
    until ? keep(inner, *until) : clear_away(inner);
  }
  destroy(object);
}

void World::clear(Room& room) {
  for (Character& other : room.people.snapshot()) {
    if (other.is_mob() && !other.owner()) destroy(other);
  }
  for (Object& item : room.objects.snapshot()) {
    if (!item.kept_until) clear_away(item);
  }
}

void World::transform(Character& mob, const MobRecord& form, bool keeping_health) {
  const auto purse = mob.gold;
  const auto vigour = std::tuple(mob.health, mob.base[Stat::health], mob.experience);
  const bool charmed = mob.innate.has(AffectFlag::charm);
  mob.record = &form;
  take_shape(mob);
  mob.gold = purse;
  if (keeping_health) std::tie(mob.health, mob.base[Stat::health], mob.experience) = vigour;
  if (charmed) mob.innate.set(AffectFlag::charm);
  mob.recalculate();
}

void World::transform(Object& object, const ObjectRecord& form) {
  if (!object.own_record) instances_[object.vnum()].remove(object);
  take_form(object, form);
  object.own_record.reset();
  object.altered.reset();
  object.enchantments.clear();
  instances_[form.vnum].add(object);
  changed(object);
}

Script& World::script_for(Subject owner) {
  if (Script* script = owner.script()) return *script;
  auto script = std::make_unique<Script>(Script{.tidings = &tidings});
  scripted.push_back(owner);
  if (Character* mob = owner.character()) {
    mob->room->scripted.add(*mob);
    return *(mob->script = std::move(script));
  }
  return *((owner.object() ? owner.object()->script : owner.room()->script) = std::move(script));
}

void World::attach(Subject owner, const TriggerRecord& trigger) {
  script_for(owner).triggers.push_back({&trigger});
}

void World::attach_all(Subject owner, const std::vector<Vnum>& triggers) {
  for (const Vnum vnum : triggers) {
    if (const TriggerRecord* trigger = lib_->triggers.find(vnum)) attach(owner, *trigger);
  }
}

int World::mob_count(Vnum vnum) const {
  const auto found = mob_counts_.find(vnum);
  return found == mob_counts_.end() ? 0 : found->second;
}

int World::object_count(Vnum vnum) const {
  const auto found = instances_.find(vnum);
  return found == instances_.end() ? 0 : found->second.size();
}

Object* World::newest_object(Vnum vnum) const {
  const auto found = instances_.find(vnum);
  return found == instances_.end() ? nullptr : found->second.newest();
}

void World::sweep() {
  characters.sweep();
  objects.sweep();
}

}  // namespace mudlark::realm
