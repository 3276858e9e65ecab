// The commands that make, change and destroy mobs, objects and exits.

#include "base/strings.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/respawn.hpp"
#include "realm/actions/suitability.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"

namespace mudlark::realm {
namespace {

/// The record whose vnum is `word`. Reports one that does not exist.
template <class Record>
const Record* record_named(const ScriptCall& call, const VnumTable<Record>& all,
                           std::string_view kind, std::string_view word) {
  const auto vnum =
      static_cast<Vnum>(std::clamp<std::int64_t>(dg::number_in(word), no_vnum, INT32_MAX));
  const Record* record = !word.empty() && is_digit(word[0]) ? all.find(vnum) : nullptr;
  if (!record) call.missing(kind, word);
  return record;
}

bool may_make(const ScriptCall& call, int copies, int max_copies) {
  if (copies >= max_copies) {
    call.run.complain(ScriptErrorKind::limit,
                      "nothing was loaded, since there are {} of them already",
                      with_commas(copies));
  } else if (!call.engine.may_make()) {
    call.run.complain(ScriptErrorKind::limit,
                      "nothing was loaded, since {} things had just been made",
                      script_limit::things_made);
  } else {
    return true;
  }
  return false;
}

Entity load_mob(ScriptCall& call) {
  const MobRecord* record = record_named(call, call.world.lib().mobs, "mob", call.word());
  if (!record) return {};
  const Room* where = call.rest().empty() ? &call.here : call.take_room();
  if (!where || !may_make(call, call.world.mob_count(record->vnum), script_limit::mob_copies))
    return {};
  return &call.world.create_mob(*record, *where);
}

void place_loaded(ScriptCall& call, const Object& item) {
  World& world = call.world;
  const std::string_view target = call.word();
  const Character* holder = call.character(target);
  if (target.empty() && item.fits(WearFlag::take)) holder = call.self.character();
  const Object* container = holder ? nullptr : call.object(target);
  if (holder) {
    world.move(item, *holder);
    const auto slot = slot_named(call.world.ruleset(), call.word());
    if (slot && !holder->worn(*slot) && suits(item, *slot) && !rejects(item, *holder))
      world.equip(item, *holder, *slot);
  } else if (container && container->is(ItemType::container) &&
             world.can_enclose(*container, item)) {
    world.move(item, *container);
  } else {
    world.move(item, call.here);
  }
}

Entity load_object(ScriptCall& call) {
  const ObjectRecord* record = record_named(call, call.world.lib().objects, "object", call.word());
  if (!record ||
      !may_make(call, call.world.object_count(record->vnum), script_limit::object_copies))
    return {};
  const Object& item = call.world.create_object(*record);
  place_loaded(call, item);
  return &item;
}

void dg_load(ScriptCall& call) {
  const std::string_view kind = call.word();
  const bool is_mob = abbreviates(kind, "mobile");
  if (!is_mob && !abbreviates(kind, "object")) return call.misused();
  const Entity made = is_mob ? load_mob(call) : load_object(call);
  if (!made) return;
  if (Variables* variables = call.self.edit_variables())
    call.run.store(*variables, "lastloaded", call.engine.reference_to(made));
  call.world.events.did_load.announce({made});
}

/// The floor comes first, so that what the mobs let fall stays.
void purge_room(ScriptCall& call) {
  for (const Object& item : call.here.objects.snapshot()) {
    if (call.self != &item) purge_by_script(call.world, item);
  }
  for (const Character& other : call.here.people.snapshot()) {
    if (call.self != &other) purge_by_script(call.world, other);
  }
}

void dg_purge(ScriptCall& call) {
  const std::string_view name = call.word();
  if (name.empty()) return purge_room(call);
  for (const SearchRange range : {SearchRange::nearby, SearchRange::anywhere}) {
    if (const Character* victim = call.character(name, range)) {
      if (call.run.owner == victim) call.run.halt();
      return purge_by_script(call.world, *victim);
    }
    if (const Object* item = call.object(name, range)) return purge_by_script(call.world, *item);
    if (call.self.character()) break;
  }
}

void dg_junk(ScriptCall& call) {
  Selector wanted(call.word());
  if (wanted.empty()) return call.misused();
  for (const Object* item : call.mob().belongings()) {
    const bool named = wanted.name.empty() || call.designates(wanted.name, *item);
    if (named && wanted.skip-- <= 0 && wanted.count-- > 0) purge_by_script(call.world, *item);
  }
}

void dg_transform(ScriptCall& call) {
  std::string_view vnum = call.word();
  const bool afresh = vnum.starts_with('-');
  if (afresh) vnum.remove_prefix(1);
  if (const Character* shifter = call.self.character()) {
    if (shifter->player)
      return call.run.complain(ScriptErrorKind::misuse, "a player cannot be transformed");
    if (const MobRecord* form = record_named(call, call.world.lib().mobs, "mob", vnum)) {
      call.world.transform(*shifter, *form, !afresh);
      if (!shifter->is_dying) update_position(*shifter);
    }
  } else if (const ObjectRecord* form =
                 record_named(call, call.world.lib().objects, "object", vnum)) {
    call.world.transform(*call.self.object(), *form);
  }
}

/// An object moves itself. Others move what lies here.
void dg_move(ScriptCall& call) {
  std::vector<const Object*> items{call.self.object()};
  if (!items[0]) {
    const std::string_view name = call.word();
    items = iequals(name, "all") ? list_of(call.here.objects) : std::vector{call.object(name)};
  }
  const Room* to = call.take_room();
  for (const Object* item : items) {
    if (item && to) move_to_floor(call.world, *item, *to);
  }
}

int small_number(std::string_view word) {
  return static_cast<int>(std::clamp<std::int64_t>(dg::number_in(word), -1'000'000, 1'000'000));
}

void dg_timer(ScriptCall& call) {
  const Object& item = *call.self.object();
  if (!parse_long(call.rest())) return call.misused();
  edit(item)->timer = small_number(call.rest());
}

/// The rules look these up in tables, so they must stay within them.
bool can_hold(const Object& item, int index, int value) {
  const Ruleset& rules = item.world->ruleset();
  const bool is_term = value >= 0 && std::cmp_less(value, term_capacity);
  if (item.is_vessel() && index == 2)
    return is_term && rules.liquids.find(static_cast<Liquid>(value));
  if (item.is(ItemType::weapon) && index == 3)
    return is_term && rules.attacks.find(static_cast<Attack>(value));
  return index >= 0 && index < std::ssize(item.values);
}

void dg_setval(ScriptCall& call) {
  const Object& item = *call.self.object();
  const auto index = parse_int(call.word());
  const int value = small_number(call.rest());
  if (!index || call.rest().empty() || !can_hold(item, *index, value)) return call.misused();
  edit(item)->values.at(static_cast<std::size_t>(*index)) = value;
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

void dg_door(ScriptCall& call) {
  enum class Part : std::uint8_t { purge, description, flags, key, name, beyond };
  const Room* where = call.take_room();
  if (!where) return;
  const auto way = call.world.ruleset().direction_named(call.word());
  const auto part = find_abbreviation(
      call.word(), Names<6>{"purge", "description", "flags", "key", "name", "room"});
  if (!way || !part) return call.misused();
  const auto room = edit(*where);
  Exit& exit = room->dig(*way);
  switch (static_cast<Part>(*part)) {
    case Part::purge:
      std::erase_if(room->exits, [&](const Exit& one) { return one.direction == way; });
      break;
    case Part::description:
      exit.rebuilt().description = unescape_percent(call.rest());
      break;
    case Part::flags:
      set_door_flags(exit, call.word());
      break;
    case Part::key:
      exit.rebuilt().key = parse_int(call.word()).value_or(no_vnum);
      break;
    case Part::name:
      exit.rebuilt().keywords = call.rest();
      break;
    case Part::beyond:
      exit.to = call.rest() == "-1" ? nullptr : call.take_room();
  }
}

}  // namespace

std::span<const ScriptCommand> script_entity_commands() {
  static constexpr auto commands = std::to_array<ScriptCommand>({
      {.name = "load", .owners = any_owner, .run = dg_load, .usage = "mob VNUM or obj VNUM"},
      {.name = "purge", .owners = any_owner, .run = dg_purge, .usage = "WHAT, or nothing"},
      {.name = "door",
       .owners = any_owner,
       .run = dg_door,
       .usage = "ROOM DIRECTION and purge, description, flags, key, name or room"},
      {.name = "move", .owners = any_owner, .run = dg_move, .usage = "WHAT ROOM"},
      {.name = "transform",
       .owners = {TriggerOwner::mob, TriggerOwner::object},
       .run = dg_transform,
       .usage = "VNUM"},
      {.name = "junk", .owners = {TriggerOwner::mob}, .run = dg_junk, .usage = "WHAT"},
      {.name = "timer", .owners = {TriggerOwner::object}, .run = dg_timer, .usage = "HOURS"},
      {.name = "setval",
       .owners = {TriggerOwner::object},
       .run = dg_setval,
       .usage = "an INDEX from 0 to 3, and a VALUE that suits it"},
  });
  return commands;
}

}  // namespace mudlark::realm
