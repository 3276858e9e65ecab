#include "realm/persistence/object_codec.hpp"

#include "base/strings.hpp"

namespace mudlark::realm {
namespace {

template <class T>
std::optional<T> if_other_than(const T& usual, const T& value) {
  return value == usual ? std::nullopt : std::optional(value);
}

const Object* create_stored(World& world, const StoredObject& stored) {
  if (const auto& own = stored.record) {
    return &world.create_one_off({.keywords = own->keywords,
                                  .name = own->name,
                                  .room_line = own->room_line,
                                  .type = own->type,
                                  .wear = own->wear,
                                  .cost = own->cost});
  }
  const ObjectRecord* record = world.lib().objects.find(stored.vnum.value_or(no_vnum));
  return record ? &world.create_object(*record) : nullptr;
}

std::vector<Apply> enchantments_of(const StoredObject& stored, const ObjectRecord& record) {
  if (stored.enchantments.empty() && !stored.applies) return {};
  Stats extra;
  const auto add = [&](const Dictionary<int>& amounts) {
    for (const auto& [name, amount] : amounts.map)
      extra[stored_term<Stat>(name, stat_names).value()] += amount;
  };
  add(stored.enchantments);
  if (stored.applies) {
    add(*stored.applies);
    for (const Apply& apply : record.applies) extra[apply.stat] -= apply.amount;
  }
  std::vector<Apply> enchantments;
  for (const Stat stat : enumerators<Stat, stat_names.size()>()) {
    if (extra[stat] != 0) enchantments.push_back({stat, extra[stat]});
  }
  std::ranges::copy_if(extra.own, std::back_inserter(enchantments), &Apply::amount);
  return enchantments;
}

void restore_state(const Object& item, const StoredObject& stored) {
  const auto state = edit(item);
  if (stored.altered) state->alter(*stored.altered);
  // If the builder has made it another type of thing, the old values would be nonsense.
  if (stored.values && stored.type.value_or(item.type()) == item.type())
    state->values = *stored.values;
  state->flags = stored.flags.value_or(item.flags);
  state->weight = stored.weight.value_or(item.weight);
  state->timer = stored.timer.value_or(item.timer);
  state->writing = stored.writing;
  state->trail_id = stored.trail_id.value_or(0);
  state->enchantments = enchantments_of(stored, *item.record);
}

}  // namespace

StoredObject to_stored(const Object& object) {
  // This names every member, so that one cannot be added and left out of what is stored.
  const auto& [record, own_record, altered, unstored_serial, values, flags, weight, timer,
               enchantments, writing, trail_id] = static_cast<const ObjectState&>(object);
  static const ObjectRecord blank;
  const ObjectRecord& usual = own_record ? blank : *record;
  StoredObject stored{.values = if_other_than(usual.values, values),
                      .flags = if_other_than(usual.flags, flags),
                      .weight = if_other_than(usual.weight, weight),
                      .timer = if_other_than(usual.timer, timer),
                      .writing = writing,
                      .trail_id = if_other_than<std::int64_t>(0, trail_id)};
  if (own_record) {
    stored.record = {record->keywords.str(), record->name, record->room_line.str(),
                     record->type,           record->wear, record->cost};
  } else {
    stored.vnum = record->vnum;
  }
  if (stored.values) stored.type = record->type;
  if (altered) stored.altered = altered->changes;
  for (const Apply& apply : enchantments)
    stored.enchantments.map[stored_name(apply.stat, stat_names)] += apply.amount;
  if (object.slot) stored.slot = stored_name(*object.slot, slot_names);
  for (const Object& inner : object.contents.reversed())
    stored.contents.push_back(to_stored(inner));
  return stored;
}

std::vector<const Object*> RestoredObject::all() const {
  std::vector<const Object*> made = spilled;
  if (item) made.insert(made.begin(), item);
  return made;
}

RestoredObject restore_object(World& world, const StoredObject& stored,
                              std::vector<StoredObject>& orphans) {
  RestoredObject restored{create_stored(world, stored)};
  const Object* item = restored.item;
  if (item) restore_state(*item, stored);
  // They stay packed in an orphan, so that a full bag comes back full.
  std::vector<StoredObject> orphans_inside;
  for (const StoredObject& packed : stored.contents) {
    for (const Object* inner :
         restore_object(world, packed, item ? orphans : orphans_inside).all()) {
      if (item && item->is(ItemType::container)) {
        world.move(*inner, *item);
      } else {
        restored.spilled.push_back(inner);
      }
    }
  }
  if (!item) orphans.emplace_back(stored).contents = std::move(orphans_inside);
  return restored;
}

void collect_vnums(const StoredObject& object, std::vector<Vnum>& vnums) {
  if (object.vnum) vnums.push_back(*object.vnum);
  for (const StoredObject& inner : object.contents) collect_vnums(inner, vnums);
}

}  // namespace mudlark::realm
