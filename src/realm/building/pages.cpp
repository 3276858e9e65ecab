#include "realm/building/pages.hpp"

#include "base/failure.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"

namespace mudlark::realm::building {
namespace {

/// Digits, and then letters.
void sort_by_key(Menu& menu) {
  std::ranges::stable_sort(menu.items, {}, [](const Item& item) {
    return std::tuple(item.key == "+", item.key.size(), item.key);
  });
}

Menu fields_page(MenuEditor& editor, const Section& section) {
  Menu menu{.title = std::string(section.label)};
  add_field_items(editor, fields_of(editor.record()), section.name, menu);
  if (section.name == "figures") {
    const auto roll = [&editor] {
      autoroll(editor.record());
      editor.say("The figures now suit its level.");
    };
    menu.items.push_back({"2", "Autoroll the rest from the level", "", roll, "autoroll"});
  }
  if (section.name == "levels") {
    const auto clear = [&editor] {
      for (const std::string_view level : {"min_level", "max_level"})
        set_value(editor.record(), level, "-1");
    };
    menu.items.push_back({"3", "Clear both", "", clear, "clear"});
  }
  sort_by_key(menu);
  return menu;
}

std::vector<Field> fields_on(const RecordText& record, std::string_view page) {
  std::vector<Field> fields = fields_of(record);
  std::erase_if(fields, [&](const Field& field) { return field.page != page; });
  return fields;
}

void ask_for_values(MenuEditor& editor, std::size_t next) {
  const std::vector<Field> values = fields_on(editor.record(), "values");
  if (values.empty()) throw Failure("an object of this type has no values");
  if (next < values.size())
    ask_for(editor, values[next], [&editor, next] { ask_for_values(editor, next + 1); });
}

std::string section_summary(MenuEditor& editor, const Section& section) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; !section.singular.empty() && i < editor.record().count(section.name); ++i)
    parts.push_back(part_summary(editor, {section.name, i}));
  if (section.name == "values" || section.name == "levels" || section.name == "figures") {
    for (const Field& field : fields_on(editor.record(), section.name)) {
      if (section.name != "figures" || field.name == "level")
        parts.push_back(fmt::format("{} {}", lowered(field.label),
                                    shown_value(editor.lib(), editor.record(), field)));
    }
  }
  if (!parts.empty() || section.singular.empty()) return join(parts, ", ");
  return section.name == "rooms" ? "none, so it will not trade" : "none";
}

void add_section_items(MenuEditor& editor, Menu& menu) {
  std::vector<Section> sections = sections_of(editor.record());
  if (!fields_on(editor.record(), "more").empty())
    sections.push_back({"more", "+", "This game's own fields"});
  for (const Section& section : sections) {
    if (section.key.empty()) continue;
    const auto choose = [&editor, section] {
      if (section.name == "values") return ask_for_values(editor, 0);
      if (!section.singular.empty()) return open_list(editor, section);
      editor.open_page([section](MenuEditor& same) { return fields_page(same, section); });
    };
    menu.items.push_back({std::string(section.key), std::string(section.label),
                          section_summary(editor, section), choose, std::string(section.name)});
  }
}

void add_variant_items(MenuEditor& editor, Menu& menu) {
  const auto turn_to = [&editor](int step) {
    RecordId other = editor.id();
    other.variant += step;
    if (other.variant < 0) throw Failure("this is the first");
    if (step > 0 && editor.is_new() && !editor.is_changed() && editor.record().at("hit") == "#")
      throw Failure("this is a new one already");
    editor.is_changed() ? editor.save(other) : editor.switch_to(other);
  };
  menu.items.push_back({"N", "Next variant, or a new one", "", [turn_to] { turn_to(1); }, "next"});
  menu.items.push_back({"P", "Previous variant", "", [turn_to] { turn_to(-1); }, "previous"});
  menu.items.push_back({"S", "Save", "", [turn_to] { turn_to(0); }, "save"});
}

void add_record_items(MenuEditor& editor, Menu& menu) {
  const RecordType type = editor.id().type;
  if (type == RecordType::message) add_variant_items(editor, menu);
  if (type == RecordType::zone || is_whole_file(type)) return;
  const auto copy = [&editor, type] {
    editor.ask(fmt::format("Copy from which {}?", name_of(type)),
               [&editor, type](std::string_view line) {
                 if (!line.empty())
                   editor.copy_from(existing_vnum(editor.lib(), type, line, editor.id().vnum()));
               });
  };
  if (has_vnum(type)) menu.items.push_back({"W", "Copy from another", "", copy, "copy"});
  menu.items.push_back({"X", "Delete", "", [&editor] { editor.erase(); }, "delete"});
}

}  // namespace

Menu first_page(MenuEditor& editor) {
  const RecordId& id = editor.id();
  Menu menu{.title = capitalised(id.str())};
  if (id.type == RecordType::message) menu.title += fmt::format(", variant {}", id.variant + 1);
  if (editor.is_new() && id.type != RecordType::settings) menu.title += " (new)";
  add_field_items(editor, fields_of(editor.record()), "", menu);
  add_section_items(editor, menu);
  if (id.type == RecordType::room) add_exit_items(editor, menu);
  if (id.type != RecordType::zone) sort_by_key(menu);
  if (id.type == RecordType::zone) add_reset_items(editor, menu);
  add_record_items(editor, menu);
  return menu;
}

}  // namespace mudlark::realm::building
