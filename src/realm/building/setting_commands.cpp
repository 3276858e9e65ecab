#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/commands.hpp"
#include "realm/building/digging.hpp"
#include "realm/building/lookup.hpp"

// Edits that are made in one line.
namespace mudlark::realm::building {
namespace {

void set_from_line(const Lib& lib, RecordText& record, const Field& field, std::string_view typed) {
  if (typed.empty())
    throw Failure(fmt::format("give the {} after its name. It is: {}", lowered(field.label),
                              trim(shown_value(lib, record, field))));
  if (typed == "-" && field.type <= FieldType::script) return set_value(record, field, "");
  if (field.type == FieldType::text) return set_value(record, field, as_file_prose(typed));
  set_typed(lib, record, field,
            field.type == FieldType::script ? fmt::format("{}\n", typed) : typed);
}

Section list_called(const RecordText& record, std::string_view word) {
  std::vector<std::string_view> names;
  for (const Section& section : sections_of(record)) {
    if (section.singular.empty() || section.name == "exits") continue;
    if (abbreviates(word, section.singular)) return section;
    names.push_back(section.singular);
  }
  throw Failure(names.empty() ? "it has no lists"
                              : fmt::format("say which: {}", join(names, ", ")));
}

std::string names_of(const std::vector<Field>& fields) {
  std::vector<std::string> names(fields.size());
  std::ranges::transform(fields, names.begin(), &Field::name);
  return join(names, ", ");
}

/// Each field takes a word, and the last takes the rest.
void add_from_line(const Lib& lib, RecordText& record, std::string_view rest) {
  const Section section = list_called(record, take_word(rest));
  const bool is_reset = section.name == "resets";
  const std::string_view letter = is_reset ? take_word(rest) : "";
  const PartId part =
      is_reset ? add_reset(record, letter.size() == 1 ? letter[0] : '?', record.count("resets"))
               : add_part(record, section.name);
  const std::vector<Field> fields = fields_of(record, part);
  const std::string order = fields.size() > 1 ? ". In order, a word each: " + names_of(fields) : "";
  for (const Field& field : fields) {
    const std::string_view typed = &field == &fields.back() ? trim(rest) : take_word(rest);
    if (typed.empty() && field.name == "expression") continue;
    if (typed.empty()) throw Failure(fmt::format("the {} is missing{}", field.name, order));
    try {
      set_from_line(lib, record, field, typed);
    } catch (const Failure& failure) {
      throw Failure(fmt::format("for the {}, {}{}", field.name, failure.what(), order));
    }
  }
  if (is_reset) remark_on_reset(lib, record, part);
}

/// By what its first field has.
void remove_from_line(const Lib& lib, RecordText& record, std::string_view rest) {
  const Section section = list_called(record, take_word(rest));
  if (section.name == "resets") throw Failure("use zedit to delete a reset");
  for (std::size_t i = 0; i < record.count(section.name); ++i) {
    if (has_phrase(shown_value(lib, record, fields_of(record, {section.name, i}).front()),
                   trim(rest)))
      return record.erase({section.name, i});
  }
  throw Failure(fmt::format("it has no such {}", section.singular));
}

/// `north to 3001`, or `north remove`.
void set_exit_from_line(const Lib& lib, RecordText& room, std::string_view direction,
                        std::string_view rest) {
  const std::string_view name = take_word(rest);
  if (name.empty())
    throw Failure(fmt::format("say open, closed, locked or remove, or give a field: {}",
                              names_of(fields_of(room, dig_exit(room, direction)))));
  if (!iequals(name, "remove"))
    return set_from_line(lib, room, field_called(room, name, dig_exit(room, direction)),
                         trim(rest));
  const auto exit = find_exit(room, direction);
  if (!exit) throw Failure(fmt::format("it has no exit {}", direction));
  room.erase(*exit);
}

/// `north locked iron key`. Returns false if the line is of another kind.
bool hang_door_from_line(const Lib& lib, WorldFiles& files, const Builder& builder,
                         const WorkingCopy& copy, std::string_view rest) {
  const auto way = lib.ruleset->direction_named(take_word(rest));
  const std::string state = lowered(take_word(rest));
  if (!way || !position_of(state, door_state_names)) return false;
  RecordText room = copy.record;
  const auto exit = find_exit(room, lib.ruleset->name_of(*way));
  if (!exit) throw Failure(fmt::format("it has no exit {}", lib.ruleset->name_of(*way)));
  if (!trim(rest).empty()) set_typed(lib, room, field_called(room, "key", *exit), rest);
  const auto value = [&](std::string_view name) {
    return value_of(room, field_called(room, name, *exit));
  };
  hang_door(
      lib, files, builder, copy.id.vnum(), *way,
      {value("door") == "none" ? "door" : value("door"), value("keywords"), value("key"), state});
  return true;
}

void change_from_line(const Lib& lib, RecordText& record, std::string_view rest) {
  const std::string_view word = take_word(rest);
  if (iequals(word, "add")) return add_from_line(lib, record, rest);
  if (iequals(word, "remove")) return remove_from_line(lib, record, rest);
  if (iequals(word, "autoroll") && record.type() == RecordType::mob) return autoroll(record);
  if (const auto way =
          record.type() == RecordType::room ? record.rules().direction_named(word) : std::nullopt)
    return set_exit_from_line(lib, record, record.rules().name_of(*way), rest);
  set_from_line(lib, record, field_called(record, word), trim(rest));
}

Text list_fields(const Lib& lib, const WorkingCopy& copy) {
  Text text;
  text.line(style::heading, capitalised(copy.id.str()));
  for (const Field& field : fields_of(copy.record)) {
    const std::string value = shown_value(lib, copy.record, field);
    const std::string_view first = std::string_view(value).substr(0, value.find('\n'));
    if (!field.is_piece)
      text.line(printable(fmt::format("{}: {}{}", field.name, trim(first),
                                      trim_end(value).size() > first.size() ? " ..." : "")));
  }
  return text;
}

template <RecordType Type>
void do_set_field(Call& call, Workshop& workshop) {
  // A room and a zone are those that the builder is in, unless a number comes first.
  constexpr bool has_default = Type == RecordType::room || Type == RecordType::zone;
  Call after = call;
  std::string which(after.raw_word());
  const bool is_named = !has_default || parse_int(which);
  if (which.empty() && !has_default) return call.usage();
  if (!is_named)
    which = std::to_string(Type == RecordType::room ? call.room().vnum()
                                                    : call.room().zone->record->vnum);
  const std::string rest((is_named ? after : call).rest());
  const auto open = [which, here = call.room().vnum()](const Lib& lib, WorldFiles& files) {
    return open_copy(lib, files, Type, vnum_to_edit(lib, Type, which, here));
  };
  if (!rest.empty()) {
    return workshop.submit(
        call, [open, rest, builder = Builder::of(call.actor)](const Lib& lib, WorldFiles& files) {
          WorkingCopy copy = open(lib, files);
          if (Type == RecordType::room && hang_door_from_line(lib, files, builder, copy, rest))
            return;
          change_from_line(lib, copy.record, rest);
          files.save(copy);
        });
  }
  Session* session = builders_session(call);
  if (!session) return;
  const auto text = std::make_shared<Text>();
  workshop.read(
      *session,
      [open, text](const Lib& lib, WorldFiles& files) {
        *text = list_fields(lib, open(lib, files));
      },
      [session, text](bool) { session->page(*text); });
}

template <RecordType Type>
void do_copy(Call& call, Workshop& workshop) {
  const std::string from(call.raw_word());
  const std::string to(call.raw_word());
  if (to.empty()) return call.usage();
  Session* session = builders_session(call);
  if (!session) return;
  const auto lost = std::make_shared<std::vector<std::string>>();
  const auto copy = [from, to, lost, here = call.room().vnum()](const Lib& lib, WorldFiles& files) {
    const WorkingCopy source = open_copy(lib, files, Type, existing_vnum(lib, Type, from, here));
    WorkingCopy target = open_copy(lib, files, Type, vnum_to_edit(lib, Type, to, here));
    if (target.original) throw Failure(fmt::format("{} exists already", target.id.str()));
    *lost = copy_record(source.record, target.record);
    files.save(target);
  };
  workshop.submit(*session, {Builder::of(call.actor), copy}, [session, lost](bool is_done) {
    if (is_done && !lost->empty())
      session->send_line(
          printable(fmt::format("Its file has no place for: {}.", join(*lost, ", "))));
  });
}

}  // namespace

void add_setting_commands(Commands& commands, Workshop& workshop) {
  const auto add = [&](std::string_view name, Who who, void (*run)(Call&, Workshop&),
                       std::string_view usage, std::string_view help) {
    commands.add({.names = name,
                  .who = who,
                  .run = with(run, workshop),
                  .usage = usage,
                  .help = help,
                  .speaks = true});
  };
  using enum RecordType;
  constexpr std::string_view plain = "VNUM | VNUM FIELD VALUE";
  constexpr std::string_view with_lists =
      "VNUM | VNUM FIELD VALUE | VNUM add LIST VALUES | VNUM remove LIST VALUE";
  add("rset", Who::immortals, do_set_field<room>,
      " | FIELD VALUE | DIRECTION FIELD VALUE | DIRECTION closed | DIRECTION locked KEY | "
      "DIRECTION remove | add LIST VALUES | remove LIST VALUE",
      "Lists this room's fields, or sets one. 'open', 'closed' and 'locked' hang a door, on both "
      "sides, that each reset leaves so. A vnum may come first, for another room.");
  add("mset", Who::immortals, do_set_field<mob>, with_lists,
      "Lists a mob's fields, or sets one. 'autoroll' sets its figures from its level.");
  add("objset", Who::immortals, do_set_field<object>, with_lists,
      "Lists an object's fields, or sets one. To change only one copy, use 'oset'.");
  add("sset", Who::immortals, do_set_field<shop>, with_lists,
      "Lists a shop's fields, or sets one.");
  add("qset", Who::immortals, do_set_field<quest>, plain, "Lists a quest's fields, or sets one.");
  add("tset", Who::immortals, do_set_field<trigger>, plain,
      "Lists a trigger's fields, or sets one.");
  add("zset", Who::immortals, do_set_field<zone>, " | FIELD VALUE | add reset LETTER VALUES",
      "Lists this zone's fields, or sets one. A number may come first, for another zone.");
  constexpr std::string_view pair = "FROM TO | FROM new";
  add("rcopy", Who::gods, do_copy<room>, pair,
      "Copies a room to a free vnum. Its exits lead one way.");
  add("mcopy", Who::gods, do_copy<mob>, pair, "Copies a mob to a free vnum.");
  add("ocopy", Who::gods, do_copy<object>, pair, "Copies an object to a free vnum.");
  add("scopy", Who::gods, do_copy<shop>, pair, "Copies a shop to a free vnum.");
  add("tcopy", Who::gods, do_copy<trigger>, pair, "Copies a trigger to a free vnum.");
}

}  // namespace mudlark::realm::building
