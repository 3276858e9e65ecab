// The commands that make, change and destroy mobs, objects and exits.

#include "base/strings.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/naming.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/scripts/fields.hpp"
#include "realm/scripts/order.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

using Range = Viewpoint::Range;
using enum TriggerOwner;

/// The record whose vnum is `word`. Reports one that does not exist.
template <class Record>
const Record* record_named(const Order& order, const VnumTable<Record>& all, std::string_view kind,
                           std::string_view word) {
  const auto vnum =
      static_cast<Vnum>(std::clamp<std::int64_t>(dg::number_in(word), no_vnum, INT32_MAX));
  const Record* record = !word.empty() && is_digit(word[0]) ? all.find(vnum) : nullptr;
  if (!record) order.missing(kind, word);
  return record;
}

bool may_make(const Order& order, int copies, int max_copies) {
  if (copies >= max_copies) {
    order.run.complain(ScriptError::Kind::limit,
                       "nothing was loaded, since there are {} of them already",
                       with_commas(copies));
  } else if (!order.realm.scripts.may_make()) {
    order.run.complain(ScriptError::Kind::limit,
                       "nothing was loaded, since {} things had just been made",
                       script_limit::things_made);
  } else {
    return true;
  }
  return false;
}

Subject load_mob(Order& order) {
  const MobRecord* record = record_named(order, order.realm.lib().mobs, "mob", order.word());
  if (!record) return {};
  Room* where = order.rest().empty() ? &order.here : order.take_room();
  if (!where || !may_make(order, order.world.mob_count(record->vnum), script_limit::mob_copies))
    return {};
  return &order.world.create_mob(*record, *where);
}

void place(Order& order, Object& item) {
  World& world = order.world;
  const std::string_view target = order.word();
  Character* holder = order.character(target);
  if (target.empty() && item.fits(WearFlag::take)) holder = order.self.character();
  Object* container = holder ? nullptr : order.object(target);
  if (holder) {
    world.move(item, *holder);
    const auto slot = slot_named(order.word());
    if (slot && !holder->worn(*slot)) world.equip(item, *holder, *slot);
  } else if (container && container->is(ItemType::container) &&
             world.can_enclose(*container, item)) {
    world.move(item, *container);
  } else {
    world.move(item, order.here);
  }
}

Subject load_object(Order& order) {
  const ObjectRecord* record =
      record_named(order, order.realm.lib().objects, "object", order.word());
  if (!record ||
      !may_make(order, order.world.object_count(record->vnum), script_limit::object_copies))
    return {};
  Object& item = order.world.create_object(*record);
  place(order, item);
  return &item;
}

void load(Order& order) {
  const std::string_view kind = order.word();
  const bool is_mob = abbreviates(kind, "mobile");
  if (!is_mob && !abbreviates(kind, "object")) return order.misused();
  const Subject made = is_mob ? load_mob(order) : load_object(order);
  if (!made) return;
  if (Variables* variables = order.self.variables())
    order.run.store(*variables, "lastloaded", order.realm.scripts.reference_to(made));
  trigger::load(order.realm, made);
}

void unmake(World& world, Character& victim) {
  if (victim.player) return;
  part_company(victim);
  world.destroy(victim);
}

/// No script takes a player's corpse.
void unmake(World& world, Object& item) {
  if (!item.is_player_corpse()) world.destroy(item);
}

void purge_room(Order& order) {
  for (Character& other : order.here.people.snapshot()) {
    if (order.self != &other) unmake(order.world, other);
  }
  for (Object& item : order.here.objects.snapshot()) {
    if (order.self != &item) unmake(order.world, item);
  }
}

void purge(Order& order) {
  const std::string_view name = order.word();
  if (name.empty()) return purge_room(order);
  for (const Range range : {Range::nearby, Range::anywhere}) {
    if (Character* victim = order.character(name, range)) return unmake(order.world, *victim);
    if (Object* item = order.object(name, range)) return unmake(order.world, *item);
    if (order.self.character()) break;
  }
}

void junk(Order& order) {
  Wanted wanted(order.word());
  if (wanted.empty()) return order.misused();
  for (Object* item : order.mob().belongings()) {
    const bool named = wanted.name.empty() || order.designates(wanted.name, *item);
    if (named && wanted.skip-- <= 0 && wanted.count-- > 0) unmake(order.world, *item);
  }
}

void transform(Order& order) {
  std::string_view vnum = order.word();
  const bool afresh = vnum.starts_with('-');
  if (afresh) vnum.remove_prefix(1);
  if (Character* shifter = order.self.character()) {
    if (const MobRecord* form = record_named(order, order.realm.lib().mobs, "mob", vnum)) {
      order.world.transform(*shifter, *form, !afresh);
      if (!shifter->is_dying) settle_position(*shifter);
    }
  } else if (const ObjectRecord* form =
                 record_named(order, order.realm.lib().objects, "object", vnum)) {
    order.world.transform(*order.self.object(), *form);
  }
}

/// An object moves itself. Others move what lies here.
void move(Order& order) {
  std::vector<Object*> items{order.self.object()};
  if (!items[0]) {
    const std::string_view name = order.word();
    items = iequals(name, "all") ? list_of(order.here.objects) : std::vector{order.object(name)};
  }
  Room* to = order.take_room();
  for (Object* item : items) {
    if (!item || !to) continue;
    item->kept_until ? leave_on_floor(order.realm, *item, *to) : order.world.move(*item, *to);
  }
}

int small_number(std::string_view word) {
  return static_cast<int>(std::clamp<std::int64_t>(dg::number_in(word), -1'000'000, 1'000'000));
}

void set_timer(Order& order) {
  Object& item = *order.self.object();
  if (!parse_long(order.rest())) return order.misused();
  item.timer = small_number(order.rest());
  order.world.changed(item);
}

/// The rules look these up in tables, so they must stay within them.
bool can_hold(const Object& item, int index, int value) {
  if (item.is_vessel() && index == 2) return value >= 0 && value < std::ssize(liquid_names);
  if (item.is(ItemType::weapon) && index == 3)
    return value >= 0 && value < std::ssize(attack_names);
  return index >= 0 && index < std::ssize(item.values);
}

void set_value(Order& order) {
  Object& item = *order.self.object();
  const auto index = parse_int(order.word());
  const int value = small_number(order.rest());
  if (!index || order.rest().empty() || !can_hold(item, *index, value)) return order.misused();
  item.values.at(static_cast<std::size_t>(*index)) = value;
  order.world.changed(item);
}

void set_door_flags(Exit& exit, std::string_view word) {
  const auto has = [&](int bit) {
    const auto number = parse_int(word);
    return number ? (*number >> bit & 1) != 0
                  : word.find(static_cast<char>('a' + bit)) != std::string_view::npos;
  };
  ExitRecord& record = exit.rebuilt();
  record.door = has(0);
  exit.closed = has(1);
  exit.locked = has(2);
  record.pickproof = has(3);
  exit.hidden = record.hidden = has(4);
}

void door(Order& order) {
  enum class Part : std::uint8_t { purge, description, flags, key, name, beyond };
  Room* where = order.take_room();
  if (!where) return;
  const auto way = direction_named(order.word());
  const auto part = find_abbreviation(
      order.word(), Names<6>{"purge", "description", "flags", "key", "name", "room"});
  if (!way || !part) return order.misused();
  Exit& exit = where->dig(*way);
  switch (static_cast<Part>(*part)) {
    case Part::purge:
      std::erase_if(where->exits, [&](const Exit& one) { return one.direction == way; });
      break;
    case Part::description:
      exit.rebuilt().description = undisguised(order.rest());
      break;
    case Part::flags:
      set_door_flags(exit, order.word());
      break;
    case Part::key:
      exit.rebuilt().key = parse_int(order.word()).value_or(no_vnum);
      break;
    case Part::name:
      exit.rebuilt().keywords = order.rest();
      break;
    case Part::beyond:
      exit.to = order.rest() == "-1" ? nullptr : order.take_room();
  }
}

// clang-format off
constexpr auto commands = std::to_array<ScriptCommand>({
  {"load", any_owner, load, "mob VNUM or obj VNUM"},
  {"purge", any_owner, purge, "WHAT, or nothing"},
  {"door", any_owner, door, "ROOM DIRECTION and purge, description, flags, key, name or room"},
  {"move", any_owner, move, "WHAT ROOM"},
  {"transform", {mob, object}, transform, "VNUM"},
  {"junk", {mob}, junk, "WHAT"},
  {"timer", {object}, set_timer, "HOURS"},
  {"setval", {object}, set_value, "an INDEX from 0 to 3, and a VALUE that suits it"},
});
// clang-format on

}  // namespace

std::span<const ScriptCommand> script_makings() { return commands; }

}  // namespace mudlark::realm
