#include "realm/persistence/floor_store.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/strings.hpp"
#include "realm/persistence/forms.hpp"
#include "realm/persistence/object_codec.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind floor_items{"realm.floor_item", 1};
constexpr document::RecordKind whole_floors{"realm.floor", 1};

struct FloorForm : CharacterForm {
  using CharacterForm::fields;

  static void fields(document::Is<FloorItem> auto& item, auto&& field) {
    field("room", item.room);
    field("until", item.until);
    field("inside", item.inside);
    field("", document::Inline(item.object));
  }
};

/// Keys sort as their numbers do, which is the order in which things were put down.
std::string floor_key(std::int64_t number) { return fmt::format("{:012}", number); }

/// Whether a player left it in a room, and not inside something else that a player left.
bool needs_record(const Object& object) {
  if (!object.id || !object.kept_until) return false;
  const Object* outer = &object;
  while (outer->container) {
    outer = outer->container.get();
    if (outer->kept_until) return false;
  }
  return outer->room != nullptr;
}

FloorItem floor_item_of(const Object& object) {
  const Object* container = object.container.get();
  return {object.location()->vnum(), *object.kept_until,
          container ? std::optional(container->vnum()) : std::nullopt, to_stored(object)};
}

void put_in_container(World& world, const Object& item, Vnum vnum) {
  if (!item.room || !item.kept_until) return;  // A script has been at it.
  const Object* container = item.room->objects.find([&](const Object& other) {
    return other.vnum() == vnum && other.is(ItemType::container) && !other.kept_until &&
           world.can_enclose(other, item);
  });
  if (!container) return;
  const Instant until = *item.kept_until;
  world.move(item, *container);
  world.keep(item, until);
}

/// The objects whose records a turn may have outdated, each once, in the order of their changes.
class Outdated {
 public:
  void add(const Object& object) {
    if ((object.kept_until || object.floor_record != 0) && seen_.insert(&object).second)
      all.push_back(&object);
  }
  void add_with_containers(const Object* object) {
    for (; object; object = object->container.get()) add(*object);
  }
  void add_contents(const Object& container) {
    for (const Object& inner : container.contents) {
      add(inner);
      add_contents(inner);
    }
  }

  std::vector<const Object*> all;

 private:
  std::unordered_set<const Object*> seen_;
};

}  // namespace

FloorStore::FloorStore(Ledger& ledger) : ledger_(ledger) {
  for (const auto& [key, text] : ledger.shelf(floor_items.name)) {
    last_number_ = parse_long(key).value();
    waiting_[last_number_] = read(last_number_).room;
  }
  split_whole_floors();
}

void FloorStore::split_whole_floors() {
  for (const auto& [key, floor] : whole_floors.all(ledger_)) {
    for (const char* list : {"objects", "orphans"}) {
      for (FloorItem& item : document::entries_at<FloorForm, FloorItem>(floor, list)) {
        item.room = parse_int(key).value();
        add(item);
      }
    }
    whole_floors.erase(ledger_, key);
  }
}

FloorItem FloorStore::read(std::int64_t number) const {
  FloorItem item;
  document::decode<FloorForm>(floor_items.get(ledger_, floor_key(number)), item);
  return item;
}

void FloorStore::write(std::int64_t number, const FloorItem& item) {
  floor_items.put<FloorForm>(ledger_, floor_key(number), item);
}

void FloorStore::erase(std::int64_t number) { floor_items.erase(ledger_, floor_key(number)); }

void FloorStore::add(const FloorItem& item) {
  write(++last_number_, item);
  waiting_[last_number_] = item.room;
}

void FloorStore::restore(World& world, const std::function<void()>& reset) {
  // However long the server was down, players get a while to come back for their things.
  const Instant grace = world.now() + world.rules().keep_dropped / 4;
  std::vector<std::pair<Id<const Object>, Vnum>> to_put_away;
  for (const auto& [number, vnum] : std::map(waiting_)) {
    const Room* room = world.room(vnum);
    if (!room) continue;
    FloorItem stored = read(number);
    std::vector<StoredObject> orphans;
    const std::vector<const Object*> made = restore_object(world, stored.object, orphans).all();
    if (made.empty()) continue;
    // What was made gets new records when this turn is saved, in the same commit as this erasure.
    erase(number);
    waiting_.erase(number);
    for (const Object* item : made) {
      world.move(*item, *room);
      world.keep(*item, std::max(stored.until, grace));
      if (stored.inside) to_put_away.emplace_back(item->id, *stored.inside);
    }
    for (StoredObject& orphan : orphans)
      add({vnum, stored.until, stored.inside, std::move(orphan)});
  }

  reset();

  for (const auto& [item, container] : to_put_away) {
    if (item) put_in_container(world, *item.get(), container);
  }
}

void FloorStore::detach_records(const Object& object, Vnum room) {
  if (object.floor_record != 0) waiting_[std::exchange(object.floor_record, 0)] = room;
  for (const Object& inner : object.contents) detach_records(inner, room);
}

void FloorStore::put_away(World& world, const Room& room) {
  save(world.changes().objects());
  for (const Object& item : room.objects.snapshot()) {
    detach_records(item, room.vnum());
    world.destroy(item);
  }
}

std::vector<Vnum> FloorStore::waiting_for(Vnum room) const {
  std::vector<Vnum> vnums;
  for (const auto& [number, wanted] : waiting_) {
    if (wanted == room) collect_vnums(read(number).object, vnums);
  }
  return vnums;
}

void FloorStore::save(const std::vector<ChangeLog::ObjectChange>& changes) {
  Outdated outdated;
  std::unordered_set<const Object*> moved;
  for (const auto& [object, state, from, whereabouts] : changes) {
    outdated.add_with_containers(object);
    if (from.room && object->floor_record != 0) from.room->stored_in = ledger_.open_batch();
    if (from == *object) continue;
    if (object->floor_record != 0) moved.insert(object);
    outdated.add_with_containers(from.container.get());
    outdated.add_contents(*object);
  }
  for (const Object* object : outdated.all) save(*object, moved.contains(object));
}

void FloorStore::save(const Object& object, bool has_moved) {
  const bool is_needed = needs_record(object);
  if (object.floor_record != 0 && (has_moved || !is_needed))
    erase(std::exchange(object.floor_record, 0));
  if (!is_needed) return;
  if (object.floor_record == 0) object.floor_record = ++last_number_;
  write(object.floor_record, floor_item_of(object));
  object.location()->stored_in = ledger_.open_batch();
}

bool FloorStore::is_saved(const Object& object) const {
  if (!needs_record(object)) return object.floor_record == 0;
  return object.floor_record != 0 && read(object.floor_record) == floor_item_of(object);
}

std::size_t FloorStore::count_in_world() const {
  return ledger_.shelf(floor_items.name).size() - waiting_.size();
}

}  // namespace mudlark::realm
