#include "realm/keeping/object_documents.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr int orphan_version = 1;

object encode_record(const ObjectRecord& record) {
  return {{"keywords", record.keywords.view()},   {"name", record.name},
          {"room_line", record.room_line.view()}, {"type", ordinal(record.type)},
          {"wear", record.wear.bits()},           {"cost", record.cost}};
}

ObjectRecord decode_record(const object& fields) {
  ObjectRecord record{.keywords = text_at(fields, "keywords"),
                      .name = text_at(fields, "name"),
                      .room_line = text_at(fields, "room_line"),
                      .type = static_cast<ItemType>(int_at(fields, "type"))};
  record.wear = Flags<WearFlag>::from_bits(static_cast<std::uint64_t>(long_at(fields, "wear")));
  record.cost = int_at(fields, "cost");
  return record;
}

/// An imported item states all that it applies. What its record does not is enchantment.
void decode_applies(Object& item, const object& stated) {
  Stats extra;
  for (const Apply& apply : item.record->applies) extra[apply.stat] -= apply.amount;
  for (const Stat stat : enumerators<Stat, stat_names.size()>()) {
    const int amount = extra[stat] + int_at(stated, name_of(stat));
    if (amount != 0) item.enchantments.push_back({stat, amount});
  }
}

/// Calls `visit` with the name and the value of each part.
void each_part(auto& changes, auto visit) {
  visit("keywords", changes.keywords);
  visit("name", changes.name);
  visit("room_line", changes.room_line);
  visit("cost", changes.cost);
  visit("rent", changes.rent);
}

object encode_alteration(const Alteration& changes) {
  object fields;
  each_part(changes, [&](const char* key, const auto& part) {
    if (part) fields[key] = *part;
  });
  return fields;
}

Alteration decode_alteration(const object& fields) {
  Alteration changes;
  each_part(changes, [&]<class Value>(const char* key, std::optional<Value>& part) {
    if (!fields.contains(key)) return;
    if constexpr (std::is_same_v<Value, int>) {
      part = int_at(fields, key);
    } else {
      part = text_at(fields, key);
    }
  });
  return changes;
}

void decode_state(Object& item, const object& fields) {
  if (fields.contains("altered")) item.alter(decode_alteration(object_at(fields, "altered")));
  // If the builder has made it another type of thing, the old values would be nonsense.
  const int type = static_cast<int>(item.type());
  if (fields.contains("values") && int_at(fields, "type", type) == type) {
    const array& values = list_at(fields, "values");
    for (std::size_t i = 0; i < item.values.size(); ++i) {
      item.values.at(i) = values.at(i).to_number<int>();
    }
  }
  if (fields.contains("flags")) {
    item.flags = Flags<ItemFlag>::from_bits(static_cast<std::uint64_t>(long_at(fields, "flags")));
  }
  item.weight = int_at(fields, "weight", item.weight);
  item.timer = int_at(fields, "timer", item.timer);
  item.writing = text_at(fields, "writing");
  if (fields.contains("applies")) decode_applies(item, object_at(fields, "applies"));
  for (const auto& [name, amount] : object_at(fields, "enchantments")) {
    item.enchantments.push_back(
        {static_cast<Stat>(position_of(name, stat_names).value()), amount.to_number<int>()});
  }
}

Object* create_stored(World& world, const object& fields) {
  if (fields.contains("record"))
    return &world.create_one_off(decode_record(object_at(fields, "record")));
  const ObjectRecord* record = world.lib().objects.find(int_at(fields, "vnum"));
  return record ? &world.create_object(*record) : nullptr;
}

DecodedObject decode_tree(World& world, const object& fields, array& orphans) {
  DecodedObject decoded{create_stored(world, fields)};
  Object* item = decoded.item;
  if (item) decode_state(*item, fields);
  array orphans_inside;  // They stay packed in an orphan, so that a full bag comes back full.
  for (const value& stored : list_at(fields, "contents")) {
    for (Object* inner :
         decode_tree(world, stored.as_object(), item ? orphans : orphans_inside).all()) {
      if (item && item->is(ItemType::container)) {
        world.move(*inner, *item);
      } else {
        decoded.spilled.push_back(inner);
      }
    }
  }
  if (!item) {
    object& orphan = orphans.emplace_back(fields).get_object();
    orphan.erase("contents");
    if (!orphans_inside.empty()) orphan["contents"] = std::move(orphans_inside);
  }
  return decoded;
}

void collect_vnums(const object& fields, std::vector<Vnum>& vnums) {
  vnums.push_back(int_at(fields, "vnum"));
  for (const value& inner : list_at(fields, "contents")) collect_vnums(inner.as_object(), vnums);
}

}  // namespace

object encode(const Object& object) {
  static const ObjectRecord blank;
  const ObjectRecord& record = object.own_record ? blank : *object.record;
  document::object fields;
  if (object.own_record) {
    fields["record"] = encode_record(*object.record);
  } else {
    fields["vnum"] = record.vnum;
  }
  if (object.values != record.values) {
    fields["type"] = ordinal(object.type());
    fields["values"] = array(object.values.begin(), object.values.end());
  }
  if (object.flags != record.flags) fields["flags"] = object.flags.bits();
  if (object.weight != record.weight) fields["weight"] = object.weight;
  if (object.timer != record.timer) fields["timer"] = object.timer;
  if (!object.writing.empty()) fields["writing"] = object.writing;
  if (object.altered) fields["altered"] = encode_alteration(object.altered->changes);
  if (!object.enchantments.empty()) {
    auto& enchantments = fields["enchantments"].emplace_object();
    for (const Apply& apply : object.enchantments) enchantments[name_of(apply.stat)] = apply.amount;
  }
  if (!object.contents.empty()) {
    array& contents = fields["contents"].emplace_array();
    for (const Object& inner : object.contents.reversed()) contents.emplace_back(encode(inner));
  }
  return fields;
}

std::vector<Object*> DecodedObject::all() const {
  std::vector<Object*> made = spilled;
  if (item) made.insert(made.begin(), item);
  return made;
}

DecodedObject decode_object(World& world, const object& fields, std::vector<std::string>& orphans) {
  array found;
  DecodedObject decoded = decode_tree(world, fields, found);
  for (value& orphan : found)
    orphans.push_back(write(std::move(orphan.get_object()), orphan_version));
  return decoded;
}

std::vector<object> objects_and_orphans(const object& fields) {
  std::vector<object> all;
  for (const char* list : {"objects", "orphans"}) {
    for (const value& stored : list_at(fields, list)) all.push_back(stored.as_object());
  }
  return all;
}

array encode_orphans(const std::vector<std::string>& orphans) {
  array all;
  for (const std::string& text : orphans) all.emplace_back(read(text, orphan_version));
  return all;
}

std::vector<Vnum> vnums_of_orphans(const std::vector<std::string>& orphans) {
  std::vector<Vnum> vnums;
  for (const std::string& text : orphans) collect_vnums(read(text, orphan_version), vnums);
  return vnums;
}

}  // namespace mudlark::realm
