#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/sight.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"

namespace mudlark::realm {
namespace {

using std::string;
using std::string_view;
using std::to_string;

template <class Row>
const Row* row_named(std::span<const Row> table, string_view name) {
  const auto found = std::ranges::find(table, name, &Row::name);
  return found == table.end() ? nullptr : &*found;
}

// Fields of any text.

string length(const FieldQuery&, const string_view& text) {
  int letters = 0;
  for (string_view rest = text; !rest.empty(); rest.remove_prefix(first_glyph(rest).bytes))
    ++letters;
  return to_string(letters);
}

string first_word(const FieldQuery&, const string_view& text) {
  string_view rest = text;
  return string(take_word(rest));
}

string other_words(const FieldQuery&, const string_view& text) {
  string_view rest = text;
  take_word(rest);
  return string(trim(rest));
}

string full_command(const FieldQuery& query, const string_view& text) {
  const Commands::Entry* entry = query.engine.interpreter.commands.find(text);
  return string(entry ? entry->name : "");
}

using TextField = FieldOf<const string_view>;
// clang-format off
constexpr auto text_fields = std::to_array<TextField>({
  {"strlen", length}, {"car", first_word}, {"cdr", other_words}, {"mudcommand", full_command},
  {"trim", [](const FieldQuery&, const string_view& text) { return string(trim(text)); }},
  {"toupper", [](const FieldQuery&, const string_view& text) { return capitalised(text); }},
  {"contains", [](const FieldQuery& query, const string_view& text) {
     return truth(dg::contains(text, query.argument)); }},
  {"charat", [](const FieldQuery& query, const string_view& text) {
     return string(letter_at(text, query.amount())); }},
});

// Fields of any character, object or room.
constexpr auto common_fields = std::to_array<FieldOf<const Entity>>({
  {"id", [](const FieldQuery& query, const Entity& it) {
     return to_string(query.engine.id_of(it)); }},
  {"varexists", [](const FieldQuery& query, const Entity& it) {
     return truth(it.variables() && it.variables()->find(query.argument)); }},
  {"hasattached", [](const FieldQuery& query, const Entity& it) {
     return truth(it.script() && it.script()->has(query.amount())); }},
});
// clang-format on

template <class T>
std::optional<string> read_from(std::span<const FieldOf<T>> table, const FieldQuery& query,
                                string_view name, T* it) {
  const FieldOf<T>* field = it ? row_named(table, name) : nullptr;
  return field ? std::optional(field->read(query, *it)) : std::nullopt;
}

string read_field(const FieldQuery& query, string_view value, string_view name) {
  if (auto read = read_from<const string_view>(text_fields, query, name, &value)) return *read;
  const Entity it = query.anything(trim(value));
  if (!it) return {};
  auto read = read_from(character_fields(), query, name, it.character());
  if (!read) read = read_from(object_fields(), query, name, it.object());
  if (!read) read = read_from(room_fields(), query, name, it.room());
  if (!read) read = read_from<const Entity>(common_fields, query, name, &it);
  if (read) return *read;
  if (const Variable* stored = it.variables() ? it.variables()->find(name) : nullptr)
    return stored->value;
  if (const SharedText* declared = it.field(name)) return escape_percent(*declared);
  const Ruleset& rules = query.world.ruleset();
  if (const auto stat = rules.stats.named(name); stat && is_own_term(*stat) && it.character())
    return to_string(it.character()->stat(*stat));
  if (rules.layouts.declares(lowered(name))) return {};
  query.run.complain(ScriptErrorKind::unknown_field, "{} has no field or variable `{}`",
                     it.description(), name);
  return {};
}

// Built-in names whose first field says what is wanted.

string random_character(const FieldQuery& query) {
  const Character* mob = query.self.character();
  std::vector<const Character*> candidates;
  for (const Character& other : query.here.people) {
    if (&other != mob && !is_exempt(other) && (!mob || can_see(*mob, other)))
      candidates.push_back(&other);
  }
  return candidates.empty() ? "" : query.reference(query.world.dice.pick(candidates));
}

string chance(const FieldQuery& query, string_view what) {
  if (what == "char") return random_character(query);
  Dice& dice = query.world.dice;
  if (what == "dir")
    return string(query.here.exits.empty()
                      ? ""
                      : query.world.ruleset().name_of(dice.pick(query.here.exits).direction));
  const auto sides = static_cast<int>(std::clamp<std::int64_t>(dg::number_in(what), 0, INT32_MAX));
  return to_string(sides == 0 ? 0 : dice.between(1, sides));
}

string time_part(const FieldQuery& query, string_view what) {
  const Date date = query.world.date();
  const auto part = position_of(what, Names<4>{"hour", "day", "month", "year"});
  return part ? to_string(std::array{date.hour, date.day, date.month + 1, date.year}.at(*part))
              : "";
}

/// A bonus, while there is one. Any other field is the hours that are left.
string happy_hour_part(const FieldQuery& query, string_view what) {
  const HappyHour& happy = query.world.happy_hour;
  const auto part = position_of(what, Names<3>{"qp", "exp", "gold"});
  if (!part || !happy.is_on()) return to_string(happy.hours_left);
  return to_string(std::array{happy.quest_points, happy.experience, happy.gold}.at(*part));
}

const Room* room_numbered(const FieldQuery& query, string_view vnum) {
  return query.world.room(parse_int(vnum).value_or(no_vnum));
}

string count_people(const FieldQuery& query, string_view vnum) {
  const Room* room = room_numbered(query, vnum);
  return to_string(room ? room->people.size() : 0);
}

string count_mobs(const FieldQuery& query, string_view vnum) {
  const Room* room = room_numbered(query, vnum);
  const auto is_wanted = [&](const Character& one) {
    return one.is_mob() && one.loaded_as == query.amount();
  };
  return to_string(room ? room->people.count(is_wanted) : 0);
}

string count_objects(const FieldQuery& query, string_view vnum) {
  const Room* room = room_numbered(query, vnum);
  return to_string(room ? query.count_among(room->objects) : 0);
}

/// The first room's variables serve the whole world.
Entity global_room(World& world) {
  const Entity first = world.room(world.lib().rooms.begin()->vnum);
  world.script_for(first);
  return first;
}

string global_variable(const FieldQuery& query, string_view name) {
  const Variable* found = global_room(query.world).variables()->find(name);
  return found ? found->value : "";
}

struct BuiltIn {
  string_view name;
  string (*answer)(const FieldQuery&, string_view field);
};

// clang-format off
constexpr auto built_ins = std::to_array<BuiltIn>({
  {"random", chance}, {"time", time_part}, {"people", count_people}, {"findmob", count_mobs},
  {"findobj", count_objects}, {"global", global_variable}, {"happyhour", happy_hour_part},
});
// clang-format on

string built_in(ScriptRun& run, string_view name) {
  ScriptEngine& engine = run.engine;
  if (name == "self") return engine.reference_to(run.owner);
  if (name == "global") return to_string(engine.id_of(global_room(run.world)));
  return command_word(run.owner.kind(), name);
}

}  // namespace

std::string substitute(ScriptRun& run, const dg::Segment& variable) {
  std::span<const dg::Field> fields = variable.fields;
  const auto ask = [&](const auto& read) {
    const dg::Field& field = fields.front();
    fields = fields.subspan(1);
    run.engine.spend(1);
    const string argument = run.expand(field.argument);
    return read(FieldQuery{ScriptContext(run), trim(argument)}, field.name);
  };
  string value;
  if (const Variable* known = run.variable(variable.text)) {
    value = known->value;
  } else if (!fields.empty() && takes_any_field(variable.text)) {
    value = ask(row_named<BuiltIn>(built_ins, variable.text)->answer);
  } else {
    value = built_in(run, variable.text);
  }
  while (!fields.empty()) {
    value = ask(
        [&](const FieldQuery& query, string_view name) { return read_field(query, value, name); });
  }
  return value;
}

bool is_field(std::string_view name) {
  return row_named<TextField>(text_fields, name) ||
         row_named<FieldOf<const Entity>>(common_fields, name) ||
         row_named(character_fields(), name) || row_named(object_fields(), name) ||
         row_named(room_fields(), name);
}

bool takes_any_field(std::string_view variable) {
  return row_named<BuiltIn>(built_ins, variable) != nullptr;
}

int FieldQuery::amount() const {
  constexpr std::int64_t max = 1'000'000'000;
  return static_cast<int>(std::clamp(dg::number_in(argument), -max, max));
}

std::optional<std::size_t> FieldQuery::bit_named(std::span<const std::string_view> names) const {
  return argument.empty() ? std::nullopt : position_of(argument, names);
}

std::string FieldQuery::first_of(const EntityList<const Object>& objects) const {
  return reference(objects.find(
      [&](const Object& item) { return argument.empty() || item.vnum() == amount(); }));
}

int FieldQuery::count_within(const Object& item) const {
  return (designates(argument, item) ? 1 : 0) + count_among(item.contents);
}

int FieldQuery::count_among(const EntityList<const Object>& objects) const {
  int count = 0;
  for (const Object& item : objects) count += count_within(item);
  return count;
}

std::string vnum_field(const FieldQuery& query, Vnum vnum) {
  return query.argument.empty() ? to_string(vnum) : truth(vnum == query.amount());
}

std::string_view letter_at(std::string_view text, std::int64_t position) {
  for (; position > 1 && !text.empty(); --position) text.remove_prefix(first_glyph(text).bytes);
  return position == 1 && !text.empty() ? text.substr(0, first_glyph(text).bytes) : "";
}

std::optional<Slot> slot_named(const Ruleset& rules, std::string_view name) {
  if (const auto number = parse_int(name)) {
    const bool is_stock = *number >= 0 && *number < std::ssize(dg::slot_names);
    return rules.slots.meaning_of(
        *number, is_stock ? std::optional(static_cast<Slot>(*number)) : std::nullopt);
  }
  if (const auto stock = position_of(iequals(name, "held") ? "hold" : name, dg::slot_names))
    return static_cast<Slot>(*stock);
  const auto own = rules.slots.named(name);
  return own && is_own_term(*own) ? own : std::nullopt;
}

}  // namespace mudlark::realm
