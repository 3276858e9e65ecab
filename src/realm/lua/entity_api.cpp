#include "base/unicode.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/lua/api.hpp"
#include "realm/lua/runtime.hpp"

// What scripts can do with objects and rooms, and with any entity.
namespace mudlark::realm::lua {
namespace {

std::string entity_variable_name(const Arguments& given) {
  constexpr std::size_t max_bytes = 100;
  return printable(cut_to(given.text(2), max_bytes));
}

Value get_variable(Arguments& given) {
  const Variables* all = given.entity(1).variables();
  const Variable* found = all ? all->find(entity_variable_name(given)) : nullptr;
  if (!found) return {};
  return Encoded{unescape_percent(found->value)};
}

/// All of a player's are written each time that the player is stored.
void require_room(const Variables& all, std::string_view name, std::string_view value) {
  constexpr std::size_t max_bytes = std::size_t{1024} * 1024;
  const Variable* old = all.find(name);
  if (old && old->value.size() >= value.size()) return;
  std::size_t bytes = value.size();
  for (const Variable& other : all.all) bytes += &other == old ? 0 : other.value.size();
  if (bytes > max_bytes)
    throw Mistake(fmt::format("its variables hold at most {} in all", format_bytes(max_bytes)));
}

Value set_variable(Arguments& given) {
  const Entity owner = given.entity(1);
  const std::string name = entity_variable_name(given);
  const std::optional<std::string> value = given.encoded(3);
  if (!owner.variables()) given.world().script_for(owner);
  Variables& all = *owner.edit_variables();
  if (!value) {
    all.erase(name);
  } else if (all.all.size() < script_limit::variables || all.find(name)) {
    std::string text = escape_percent(*value);
    require_room(all, name, text);
    all.set(name, std::move(text));
  } else {
    throw Mistake(fmt::format("it has {} variables already", with_commas(script_limit::variables)));
  }
  return {};
}

Value read_field(Arguments& given) {
  const SharedText* value = given.entity(1).field(given.text(2));
  if (!value) return {};
  const auto whole = parse_long(*value);
  return whole ? number(*whole) : text(*value);
}

constexpr auto entity_properties = std::to_array<Property>({
    {.name = "exists",
     .type = "boolean",
     .help = "Whether it is still in the world. Nothing else can be asked of it once it is not.",
     .get = [](Arguments& given) -> Value {
       return static_cast<bool>(given.reference(1).in(given.world()));
     }},
});

constexpr auto entity_methods = std::to_array<Function>({
    {.name = "get",
     .signature = "(name: string): any",
     .help = "A copy of one of its variables, which DG Scripts share.",
     .use = Use::reads,
     .call = get_variable},
    {.name = "set",
     .signature = "(name: string, value: any)",
     .help = "Sets one. Nil removes it. Only a player's are stored.",
     .use = Use::acts,
     .call = set_variable},
    {.name = "field",
     .signature = "(name: string): integer|string|nil",
     .help = "What the ruleset's layout read from its record.",
     .use = Use::reads,
     .call = read_field},
});

void require_allowance(const Arguments& given, int copies, int max) {
  if (!given.runtime().engine.may_make() || copies >= max)
    throw Mistake("scripts have made too many things");
}

Value move_object(Arguments& given) {
  World& world = given.world();
  const Object& item = given.object(1);
  const Entity to = given.entity(2);
  if (to.character()) {
    world.move(item, *to.character());
  } else if (to.room()) {
    move_to_floor(world, item, *to.room());
  } else if (to.object()->is(ItemType::container) && world.can_enclose(*to.object(), item)) {
    world.move(item, *to.object());
  } else {
    throw Mistake("it cannot go in that");
  }
  return {};
}

Value slot_of(Arguments& given) {
  const std::optional<Slot> slot = given.object(1).slot;
  return slot ? text(given.rules().slots[*slot].id) : Value();
}

constexpr auto object_properties = std::to_array<Property>({
    {.name = "vnum",
     .type = "integer",
     .help = "-1 for what was made on the spot, such as a corpse.",
     .get = [](Arguments& given) -> Value { return number(given.object(1).vnum()); }},
    {.name = "name",
     .type = "string",
     .help = "Such as \"a torch\".",
     .get = [](Arguments& given) -> Value { return text(given.object(1).name()); }},
    {.name = "type",
     .type = "string",
     .help = "The id of its type.",
     .get = [](Arguments& given) -> Value {
       return text(given.rules().item_types[given.object(1).type()].id);
     }},
    {.name = "weight",
     .type = "integer",
     .help = "With what is in it.",
     .get = [](Arguments& given) -> Value { return number(given.object(1).total_weight()); }},
    {.name = "cost",
     .type = "integer",
     .help = "What it is worth.",
     .get = [](Arguments& given) -> Value { return number(given.object(1).record->cost); }},
    {.name = "carrier",
     .type = "Character?",
     .help = "Who carries or wears it.",
     .get = [](Arguments& given) -> Value { return Reference(given.object(1).carrier.get()); }},
    {.name = "slot", .type = "string?", .help = "Where it is worn.", .get = slot_of},
    {.name = "room",
     .type = "Room?",
     .help = "The room that it is in, by way of any carrier or container.",
     .get = [](Arguments& given) -> Value { return Reference(given.object(1).location()); }},
    {.name = "contents",
     .type = "Object[]",
     .help = "What is in it.",
     .get = [](Arguments& given) -> Value { return references_to(given.object(1).contents); }},
});

constexpr auto object_methods = std::to_array<Function>({
    {.name = "has",
     .signature = "(flag: string): boolean",
     .help = "Whether it has an item flag.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return given.object(1).flags.has(given.term(2, given.rules().item_flags, "item flag"));
     }},
    {.name = "value",
     .signature = "(which: integer): integer",
     .help = "One of its values, from 0 to 3.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return number(given.object(1).values.at(static_cast<std::size_t>(given.amount(2, 0, 3))));
     }},
    {.name = "move_to",
     .signature = "(place: Character|Object|Room)",
     .help = "Moves it, without a word.",
     .use = Use::acts,
     .call = move_object},
    {.name = "destroy",
     .signature = "()",
     .help = "Destroys it, and leaves what was in it.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       spill(given.world(), given.object(1));
       return {};
     }},
});

Value load_mob(Arguments& given) {
  World& world = given.world();
  const Room& room = given.room(1);
  const MobRecord* record = world.lib().mobs.find(given.amount(2));
  if (!record) throw Mistake(fmt::format("there is no mob {}", given.amount(2)));
  require_allowance(given, world.mob_count(record->vnum), script_limit::mob_copies);
  const Character& mob = world.create_mob(*record, room);
  const Reference made(&mob);
  world.events.did_load.announce({&mob});
  return made;
}

Value open_ways(Arguments& given) {
  std::vector<std::string> ways;
  for (const Exit& exit : given.room(1).exits) {
    if (exit.is_open() && !exit.hidden) ways.push_back(given.rules().directions[exit.direction].id);
  }
  return ways;
}

constexpr auto room_properties = std::to_array<Property>({
    {.name = "vnum",
     .type = "integer",
     .help = "Its number.",
     .get = [](Arguments& given) -> Value { return number(given.room(1).vnum()); }},
    {.name = "name",
     .type = "string",
     .help = "Its title.",
     .get = [](Arguments& given) -> Value { return text(given.room(1).record->name); }},
    {.name = "zone",
     .type = "integer",
     .help = "Its zone's number.",
     .get = [](Arguments& given) -> Value { return number(given.room(1).zone->record->vnum); }},
    {.name = "sector",
     .type = "string",
     .help = "The id of its sector.",
     .get = [](Arguments& given) -> Value {
       return text(given.rules().sectors[given.room(1).record->sector].id);
     }},
    {.name = "is_dark",
     .type = "boolean",
     .help = "Whether a light is needed to see in it.",
     .get = [](Arguments& given) -> Value { return given.room(1).is_dark(); }},
    {.name = "allows_teleport",
     .type = "boolean",
     .help = "Whether its zone lets magic carry people in and out.",
     .get = [](Arguments& given) -> Value {
       return !given.room(1).zone->has(ZoneFlag::no_teleport);
     }},
    {.name = "people",
     .type = "Character[]",
     .help = "Who is in it.",
     .get = [](Arguments& given) -> Value { return references_to(given.room(1).people); }},
    {.name = "objects",
     .type = "Object[]",
     .help = "What lies in it.",
     .get = [](Arguments& given) -> Value { return references_to(given.room(1).objects); }},
    {.name = "exits",
     .type = "string[]",
     .help = "The directions that are open, and not hidden.",
     .get = open_ways},
});

constexpr auto room_methods = std::to_array<Function>({
    {.name = "has",
     .signature = "(flag: string): boolean",
     .help = "Whether it has a room flag.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return given.room(1).has(given.term(2, given.rules().room_flags, "room flag"));
     }},
    {.name = "beyond",
     .signature = "(direction: string): Room?",
     .help = "The room that way, unless there is none or a door is shut.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return Reference(given.room(1).beyond(given.term(2, given.rules().directions, "direction")));
     }},
    {.name = "echo",
     .signature = "(text: string)",
     .help = "Shows a line to all who are awake in it.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       send_to_room(given.room(1), given.text(2));
       return {};
     }},
    {.name = "load_mob",
     .signature = "(vnum: integer): Character",
     .help = "Makes a mob here.",
     .use = Use::acts,
     .call = load_mob},
    {.name = "load_object",
     .signature = "(vnum: integer): Object",
     .help = "Makes an object on the floor.",
     .use = Use::acts,
     .call = load_object},
});

}  // namespace

Value load_object(Arguments& given) {
  World& world = given.world();
  const Entity to = given.entity(1);
  if (to.object()) throw Mistake("a character or a room is wanted, and not an object");
  const ObjectRecord* record = world.lib().objects.find(given.amount(2));
  if (!record) throw Mistake(fmt::format("there is no object {}", given.amount(2)));
  require_allowance(given, world.object_count(record->vnum), script_limit::object_copies);
  const Object& item = world.create_object(*record);
  const Reference made(&item);
  to.room() ? world.move(item, *to.room()) : world.move(item, *to.character());
  world.events.did_load.announce({&item});
  return made;
}

Type entity_type() { return {entity_properties, entity_methods}; }
Type object_type() { return {object_properties, object_methods}; }
Type room_type() { return {room_properties, room_methods}; }

}  // namespace mudlark::realm::lua
