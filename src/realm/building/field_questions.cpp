#include "base/failure.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"
#include "realm/building/pages.hpp"

// How the menus ask for a field's value.
namespace mudlark::realm::building {
namespace {

std::string question_for(const Field& field) {
  std::string hint(field.help);
  if (hint.empty() && field.type == FieldType::yes_no) hint = "y/n";
  if (hint.empty() && field.type == FieldType::vnum)
    hint = fmt::format("a vnum or a name{}",
                       field.part.list.empty() || field.part.list == "exits" ? ", or none" : "");
  if (field.type == FieldType::flags) hint = "each number or name is turned over; 0 ends";
  return hint.empty() ? field.label + ':' : fmt::format("{} ({}):", field.label, hint);
}

std::string field_line(MenuEditor& editor, const Field& field) {
  return fmt::format("{}: {}", field.label, shown_value(editor.lib(), editor.record(), field));
}

void ask_for_flags(MenuEditor& editor, const Field& field, const MenuEditor::Action& then) {
  const bool is_one_line = editor.has_answer_ready();
  if (!is_one_line) editor.say(field_line(editor, field));
  editor.ask(question_for(field), [&editor, field, then, is_one_line](std::string_view line) {
    const bool ends = line.empty() || line == "0";
    if (!ends) set_value(editor.record(), field, line);
    if (!ends && !is_one_line) return ask_for_flags(editor, field, then);
    if (is_one_line) editor.confirm(field_line(editor, field));
    if (then) then();
  });
}

/// Since a blank line keeps what a field has.
bool means_empty(const Field& field, std::string_view line) {
  return field.type == FieldType::line && line == "-";
}

}  // namespace

void list_choices(MenuEditor& editor, const Field& field) {
  if (editor.has_answer_ready() ||
      (field.type != FieldType::choice && field.type != FieldType::flags))
    return;
  std::vector<std::string> entries;
  for (const Choice& one : menu_choices(editor.record(), field))
    entries.push_back(fmt::format("{:>2} {}", one.number, one.name));
  editor.list(entries);
}

void ask_for(MenuEditor& editor, const Field& field, const MenuEditor::Action& then) {
  if (field.type == FieldType::text || field.type == FieldType::script)
    return editor.write(field, then);
  list_choices(editor, field);
  if (field.type == FieldType::flags) return ask_for_flags(editor, field, then);
  editor.ask(question_for(field), [&editor, field, then](std::string_view line) {
    if (!line.empty())
      set_typed(editor.lib(), editor.record(), field, means_empty(field, line) ? "" : line);
    editor.confirm(field_line(editor, field));
    if (then) then();
  });
}

void ask_for_all(MenuEditor& editor, std::vector<Field> fields, const MenuEditor::Action& then) {
  if (fields.empty()) return then();
  const Field field = fields.front();
  fields.erase(fields.begin());
  list_choices(editor, field);
  const std::string likely =
      field.part.list == "resets" ? likely_in_reset(editor.lib(), editor.record(), field) : "";
  const std::string question =
      likely.empty() ? question_for(field) : fmt::format("{} (Enter for {}):", field.label, likely);
  editor.ask(question, [&editor, field, fields, then, likely](std::string_view line) {
    if (line.empty()) line = likely;
    if (line.empty() && field.name != "expression") return editor.say("Nothing was added.");
    set_typed(editor.lib(), editor.record(), field, line);
    ask_for_all(editor, fields, then);
  });
}

void add_field_items(MenuEditor& editor, const std::vector<Field>& fields, std::string_view page,
                     Menu& menu) {
  int unkeyed = 0;
  for (const Field& field : fields) {
    if (field.page != page) continue;
    while (field.key.empty() &&
           std::ranges::count(menu.items, std::to_string(++unkeyed), &Item::key) > 0)
      continue;
    const auto choose = [&editor, field] {
      // As in tbaMUD, a switch is turned over by its key, and a delivery goes on to ask to whom.
      if (field.type == FieldType::yes_no && !editor.has_answer_ready()) {
        set_value(editor.record(), field, value_of(editor.record(), field) == "yes" ? "no" : "yes");
        return editor.confirm(field_line(editor, field));
      }
      ask_for(editor, field, [&editor, field] {
        if (editor.id().type == RecordType::quest && field.name == "type" &&
            value_of(editor.record(), field) == "deliver")
          ask_for(editor, field_called(editor.record(), "deliver_to"));
      });
    };
    menu.items.push_back({field.key.empty() ? std::to_string(unkeyed) : field.key, field.label,
                          shown_value(editor.lib(), editor.record(), field), choose, field.name});
  }
}

void ask_position(MenuEditor& editor, std::string question, std::size_t count, int first,
                  const std::function<void(std::size_t)>& then,
                  std::optional<std::size_t> if_blank) {
  if (count == 0) throw Failure("the list is empty");
  editor.ask(std::move(question), [count, first, then, if_blank](std::string_view line) {
    if (line.empty()) return if_blank ? then(*if_blank) : void();
    const auto number = parse_int(line);
    const int last = first + static_cast<int>(count) - 1;
    if (number < first || number > last)
      throw Failure(fmt::format("it must be a number from {} to {}", first, last));
    then(static_cast<std::size_t>(*number - first));
  });
}

std::string part_summary(MenuEditor& editor, PartId part) {
  std::vector<std::string> values;
  for (const Field& field : fields_of(editor.record(), part)) {
    std::string value = shown_value(editor.lib(), editor.record(), field);
    if (!value.empty() && field.type != FieldType::text) values.push_back(std::move(value));
  }
  return join(values, " ");
}

}  // namespace mudlark::realm::building
