#include <algorithm>

#include "realm/model/world.hpp"

// How the world makes, moves and destroys objects.
namespace mudlark::realm {
namespace {

/// 0 for something with nothing in it.
int levels_inside(const Object& object) {
  int deepest = 0;
  for (const Object& inner : object.contents) deepest = std::max(deepest, 1 + levels_inside(inner));
  return deepest;
}

void list_on_floor(World& world, EntityList<const Object>& list, const Object& object) {
  world.play().floors_list_oldest_first ? list.add_last(object, world.undo)
                                        : list.add(object, world.undo);
}

void take_form(ObjectState& object, const ObjectRecord& record) {
  object.record = &record;
  object.values = record.values;
  object.flags = record.flags;
  object.weight = record.weight;
  object.timer = record.timer;
}

}  // namespace

int World::object_count(Vnum vnum) const {
  const auto found = instances_.find(vnum);
  return found == instances_.end() ? 0 : found->second.size();
}

const Object* World::newest_object(Vnum vnum) const {
  const auto found = instances_.find(vnum);
  return found == instances_.end() ? nullptr : found->second.newest();
}

Object& World::instance_of(const ObjectRecord& record) {
  Object& object = objects_.create();
  object.world = this;
  object.birth_order = ++things_made_;
  take_form(object, record);
  return object;
}

const Object& World::create_object(const ObjectRecord& record) {
  const Object& object = instance_of(record);
  instances_[record.vnum].add(object, undo);
  attach_all(&object, record.triggers);
  return object;
}

const Object& World::create_one_off(ObjectRecord record) {
  const auto owned = std::make_shared<const ObjectRecord>(std::move(record));
  Object& object = instance_of(*owned);
  object.own_record = owned;
  return object;
}

Character& World::open_wearer(const Character& wearer) {
  if (wearer.room) undo.remember(ChangeLog::open(*wearer.room).lights);
  return changes_.open(wearer);
}

void World::refit(Character& wearer) {
  wearer.recalculate();
  if (!wearer.room) return;
  Room& room = ChangeLog::open(*wearer.room);
  room.lights = room.people.count([](const Character& one) { return one.has_light(); });
}

void World::relist_if_special(const Object& object) {
  if (!object.room) return;
  auto& listed = ChangeLog::open(*object.room).special_objects;
  listed.remove(object, undo);
  if (object.script || object.is(ItemType::money) || special_vnums_.contains(object.vnum()))
    list_on_floor(*this, listed, object);
}

void World::set_special_objects(std::set<Vnum> vnums) {
  special_vnums_ = std::move(vnums);
  for (const Room& room : rooms_) {
    const auto oldest_first =
        play().floors_list_oldest_first ? room.objects : room.objects.reversed();
    for (const Object& object : oldest_first) relist_if_special(object);
  }
}

Object& World::lift(const Object& object) {
  Object& lifted = changes_.open(object);
  const Placement from = std::exchange(static_cast<Placement&>(lifted), {});
  if (from.room) {
    Room& floor = ChangeLog::open(*from.room);
    floor.objects.remove(object, undo);
    floor.special_objects.remove(object, undo);
  } else if (from.container) {
    changes_.open(*from.container.get()).contents.remove(object, undo);
  } else if (from.carrier && from.slot) {
    Character& wearer = open_wearer(*from.carrier.get());
    undo.remember(wearer.equipment);
    std::erase(wearer.equipment, &object);
    refit(wearer);
  } else if (from.carrier) {
    changes_.open(*from.carrier.get()).inventory.remove(object, undo);
  }
  return lifted;
}

void World::move(const Object& object, const Room& to) {
  if (!object.id) return;
  lift(object).room = &to;
  list_on_floor(*this, ChangeLog::open(to).objects, object);
  relist_if_special(object);
}

void World::move(const Object& object, const Character& to) {
  if (!object.id || !to.id) return;
  const bool is_new = object.outermost().carrier != to.id;
  lift(object).carrier = to.id;
  changes_.open(to).inventory.add(object, undo);
  if (is_new) events.did_acquire.announce({to, object});
}

bool World::can_enclose(const Object& container, const Object& object) const {
  int depth = levels_inside(object);
  for (const Object* outer = &container; outer; outer = outer->container.get()) {
    if (outer == &object || ++depth > limits().container_nesting) return false;
  }
  return true;
}

void World::move(const Object& object, const Object& into) {
  if (!object.id || !into.id) return;
  lift(object).container = into.id;
  changes_.open(into).contents.add(object, undo);
}

void World::move_beside(const Object& object, const Object& other) {
  if (const Object* outer = other.container.get()) return move(object, *outer);
  if (const Character* carrier = other.carrier.get()) return move(object, *carrier);
  move(object, *other.room);
}

void World::equip(const Object& object, const Character& wearer, Slot slot) {
  if (!object.id || !wearer.id) return;
  Object& item = lift(object);
  item.carrier = wearer.id;
  item.slot = slot;
  Character& dressed = open_wearer(wearer);
  std::vector<const Object*>& worn = dressed.equipment;
  undo.remember(worn);
  worn.insert(std::ranges::upper_bound(worn, item.slot, {}, &Object::slot), &item);
  refit(dressed);
}

void World::keep(const Object& object, Instant until) {
  if (object.outermost().room) changes_.open(object).kept_until = until;
}

void World::destroy(const Object& object) {
  if (!object.id) return;
  while (const Object* inner = object.contents.newest()) destroy(*inner);
  lift(object);
  if (!object.own_record) instances_[object.vnum()].remove(object, undo);
  objects_.destroy(object);
}

void World::clear_away(const Object& object) {
  for (const Object& inner : object.contents.snapshot()) {
    const auto until = inner.kept_until;
    move_beside(inner, object);
    until ? keep(inner, *until) : clear_away(inner);
  }
  destroy(object);
}

void World::clear(const Room& room) {
  for (const Character& other : room.people.snapshot()) {
    if (other.is_mob() && !other.owner()) destroy(other);
  }
  for (const Object& item : room.objects.snapshot()) {
    if (!item.kept_until) clear_away(item);
  }
}

void World::transform(const Object& object, const ObjectRecord& form) {
  if (!object.own_record) instances_[object.vnum()].remove(object, undo);
  const auto state = edit(object);
  take_form(*state, form);
  state->own_record.reset();
  state->altered.reset();
  state->enchantments.clear();
  instances_[form.vnum].add(object, undo);
  relist_if_special(object);
}

}  // namespace mudlark::realm
