#include "base/failure.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"
#include "realm/building/pages.hpp"

// The pages for a record's exits, extra descriptions, applies, triggers and a shop's lists.
namespace mudlark::realm::building {
namespace {

bool is_blank(const RecordText& record, std::string_view name, PartId part) {
  return trim(record.at(name, part).value_or("")).empty();
}

Menu exit_page(MenuEditor& editor, const std::string& direction, bool is_fresh) {
  const PartId exit = *find_exit(editor.record(), direction);
  Menu menu{.title = "The exit " + direction};
  const auto remove = [&editor, exit] {
    const std::string before = editor.record().text();
    editor.close_page();
    if (editor.record().text() == before) editor.record().erase(exit);
  };
  const std::vector<Field> fields = fields_of(editor.record(), exit);
  std::vector<Field> own;
  std::ranges::copy_if(fields, std::back_inserter(own),
                       [](const Field& field) { return field.key.empty(); });
  add_field_items(editor, {fields.begin(), fields.end() - std::ssize(own)}, "", menu);
  menu.items.push_back({"6", "Remove this exit", "", remove, "remove"});
  add_field_items(editor, own, "", menu);
  // Looking at a direction's menu must not leave an exit there.
  menu.leave = [&editor, exit, is_fresh] {
    RecordText& room = editor.record();
    if (is_fresh && room.number("to", exit) < 0 && is_blank(room, "description", exit) &&
        is_blank(room, "keywords", exit))
      room.erase(exit);
  };
  return menu;
}

std::string exit_summary(MenuEditor& editor, const std::string& direction) {
  const auto exit = find_exit(editor.record(), direction);
  if (!exit) return "none";
  const std::string to =
      shown_value(editor.lib(), editor.record(), field_called(editor.record(), "to", *exit));
  const std::string door = value_of(editor.record(), field_called(editor.record(), "door", *exit));
  return fmt::format("{}{}", to == "none" ? "nowhere" : to, door == "none" ? "" : ", " + door);
}

void open_extra(MenuEditor& editor, std::size_t index);

Menu extra_page(MenuEditor& editor, std::size_t index) {
  const PartId extra{"extras", index};
  const std::size_t count = editor.record().count("extras");
  Menu menu{.title = fmt::format("Extra description {} of {}", index + 1, count)};
  add_field_items(editor, fields_of(editor.record(), extra), "", menu);
  const auto is_unfinished = [&editor, extra] {
    return is_blank(editor.record(), "keywords", extra) || is_blank(editor.record(), "text", extra);
  };
  const auto next = [&editor, index, is_unfinished] {
    if (is_unfinished()) throw Failure("this one needs its keywords and its text first");
    editor.close_page();
    open_extra(editor, index + 1);
  };
  const auto remove = [&editor, extra, is_unfinished] {
    const bool goes_anyway = is_unfinished();
    editor.close_page();
    if (!goes_anyway) editor.record().erase(extra);
  };
  menu.items.push_back({"3", index + 1 < count ? "The next one" : "A new one", "", next, "next"});
  menu.items.push_back({"X", "Delete this one", "", remove, "delete"});
  menu.leave = [&editor, extra, is_unfinished] {
    if (!is_unfinished()) return;
    if (!is_blank(editor.record(), "keywords", extra) || !is_blank(editor.record(), "text", extra))
      editor.say("An extra description needs both keywords and text, so that one is dropped.");
    editor.record().erase(extra);
  };
  return menu;
}

void open_extra(MenuEditor& editor, std::size_t index) {
  if (index == editor.record().count("extras")) add_part(editor.record(), "extras");
  editor.open_page([index](MenuEditor& same) { return extra_page(same, index); });
}

void ask_for_apply(MenuEditor& editor, std::size_t index) {
  editor.try_out();
  if (index == editor.record().count("applies")) add_part(editor.record(), "applies");
  const PartId apply{"applies", index};

  const Field stat = field_called(editor.record(), "stat", apply);
  list_choices(editor, stat);
  editor.ask("Stat (none clears it):", [&editor, stat, apply](std::string_view line) {
    if (line.empty()) return;
    // tbaMUD takes 0, as well as its 1, for none.
    set_value(editor.record(), stat, line == "0" ? "none" : line);
    if (value_of(editor.record(), stat) == "none") {
      editor.record().erase(apply);
      return editor.keep();
    }
    std::vector<Field> rest = fields_of(editor.record(), apply);
    rest.erase(rest.begin());
    ask_for_all(editor, rest, [&editor] { editor.keep(); });
  });
}

Menu applies_page(MenuEditor& editor) {
  constexpr std::size_t stock_slots = 6;
  const std::size_t count = editor.record().count("applies");
  Menu menu{.title = "Applies"};
  for (std::size_t i = 0; i < std::max(count, stock_slots); ++i)
    menu.items.push_back({std::to_string(i + 1),
                          i < count ? part_summary(editor, {"applies", i}) : "none", "",
                          [&editor, index = std::min(i, count)] { ask_for_apply(editor, index); }});
  return menu;
}

void ask_for_trigger(MenuEditor& editor) {
  editor.ask("Which trigger? (a vnum or a name, or: position, vnum)",
             [&editor](std::string_view line) {
               if (line.empty()) return;
               std::optional<std::size_t> index;
               if (const std::size_t comma = line.find(','); comma != std::string_view::npos) {
                 if (const auto position = parse_int(trim(line.substr(0, comma)))) {
                   index = std::min(static_cast<std::size_t>(std::max(*position, 1) - 1),
                                    editor.record().count("triggers"));
                   line.remove_prefix(comma + 1);
                 }
               }
               RecordText changed = editor.record();
               const PartId part = add_part(changed, "triggers", index);
               set_typed(editor.lib(), changed, field_called(changed, "trigger", part), line);
               editor.record() = std::move(changed);
             });
}

Menu list_page(MenuEditor& editor, const Section& section) {
  const bool is_triggers = section.name == "triggers";
  const int first = is_triggers ? 1 : 0;
  const std::size_t count = editor.record().count(section.name);
  Menu menu{.title = std::string(section.label)};
  for (std::size_t i = 0; i < count; ++i)
    menu.lines.push_back(fmt::format("{:>3}. {}", static_cast<int>(i) + first,
                                     part_summary(editor, {section.name, i})));
  const auto add = [&editor, section, is_triggers] {
    if (is_triggers) return ask_for_trigger(editor);
    editor.try_out();
    ask_for_all(editor, fields_of(editor.record(), add_part(editor.record(), section.name)),
                [&editor] {
                  editor.keep();
                  editor.confirm("Added.");
                });
  };
  const auto remove = [&editor, section, count, first] {
    ask_position(editor, "Which number?", count, first, [&editor, section](std::size_t index) {
      editor.record().erase({section.name, index});
      editor.confirm("Removed.");
    });
  };
  menu.items.push_back({is_triggers ? "N" : "A", "Add one", "", add, "add"});
  menu.items.push_back({is_triggers ? "X" : "D", "Remove one", "", remove, "remove"});
  return menu;
}

}  // namespace

void add_exit_items(MenuEditor& editor, Menu& menu) {
  constexpr std::string_view stock_keys = "56789ABCDE";
  for (const Choice& way : exit_directions(editor.record())) {
    const auto open = [&editor, direction = way.name] {
      const bool is_fresh = !find_exit(editor.record(), direction);
      dig_exit(editor.record(), direction);
      editor.open_page(
          [direction, is_fresh](MenuEditor& same) { return exit_page(same, direction, is_fresh); });
    };
    const std::size_t stock = ordinal(*editor.record().rules().directions.named(way.name));
    const std::string key = stock < stock_keys.size() ? std::string(1, stock_keys[stock])
                                                      : fmt::format("D{}", way.number);
    menu.items.push_back({key, "Exit " + way.name, exit_summary(editor, way.name), open, way.name});
  }
}

void open_list(MenuEditor& editor, const Section& section) {
  if (section.name == "extras") return open_extra(editor, 0);
  if (section.name == "applies") return editor.open_page(applies_page);
  editor.open_page([section](MenuEditor& same) { return list_page(same, section); });
}

}  // namespace mudlark::realm::building
