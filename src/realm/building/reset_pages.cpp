#include "base/failure.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"
#include "realm/building/pages.hpp"

// The part of a zone's menu that has its resets.
namespace mudlark::realm::building {
namespace {

/// The positions among the zone's resets of those that are listed.
std::vector<std::size_t> listed_resets(MenuEditor& editor, bool shows_all) {
  std::vector<std::size_t> listed;
  const std::vector<Vnum> rooms = rooms_of_resets(editor.record());
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    if (shows_all || rooms[i] == editor.room()) listed.push_back(i);
  }
  return listed;
}

std::string reset_line(MenuEditor& editor, PartId reset, bool shows_all) {
  const RecordText& zone = editor.record();
  const std::vector<Field> fields = fields_of(zone, reset);
  if (fields.empty())
    return fmt::format("not understood: {}", trim(zone.part(reset).lines.in(zone.text())));
  std::vector<std::string> values;
  for (const Field& field : fields) {
    if (field.name == "if" || (field.name == "room" && !shows_all)) continue;
    const std::string value = shown_value(editor.lib(), zone, field);
    values.push_back(values.empty() && field.type == FieldType::vnum && field.name != "room"
                         ? value
                         : fmt::format("{} {}", field.name, value));
  }
  const char letter = letter_of(zone, reset);
  return fmt::format("{} {}{}{}{}", letter, zone.number("if", reset) != 0 ? "then " : "",
                     purpose_of_reset(zone, letter), values.empty() ? "" : ": ",
                     join(values, ", "));
}

/// `index` is among all the zone's resets.
void ask_for_reset(MenuEditor& editor, std::size_t index, bool is_first) {
  std::vector<std::string> entries;
  for (const char letter : reset_letters(editor.record()))
    entries.push_back(fmt::format("{} {}", letter, purpose_of_reset(editor.record(), letter)));
  editor.list(entries);
  editor.ask("Which letter?", [&editor, index, is_first](std::string_view line) {
    if (line.empty()) return;
    RecordText& zone = editor.record();
    const PartId reset = add_reset(zone, line.size() == 1 ? line[0] : '?', index);
    // As in tbaMUD, these are not asked.
    const bool always_depends =
        !is_first && !zone.form().is_darkover() && (iequals(line, "T") || iequals(line, "V"));
    if (always_depends) set_value(zone, "if", "yes", reset);
    if (zone.place("room", reset)) set_value(zone, "room", std::to_string(editor.room()), reset);
    std::vector<Field> fields = fields_of(zone, reset);
    std::erase_if(fields, [&](const Field& field) {
      return field.name == "room" || (field.name == "if" && (is_first || always_depends));
    });
    ask_for_all(editor, fields, [&editor, reset] {
      remark_on_reset(editor.lib(), editor.record(), reset);
      editor.keep();
      editor.confirm(reset_line(editor, reset, false));
    });
  });
}

void add_reset_list(MenuEditor& editor, bool shows_all, Menu& menu) {
  const std::vector<std::size_t> listed = listed_resets(editor, shows_all);
  menu.lines.push_back(
      shows_all ? "All the zone's resets:"
                : fmt::format("The resets of room {} ({}):", editor.room(),
                              plain_name(editor.lib(), RecordType::room, editor.room())));
  for (std::size_t i = 0; i < listed.size(); ++i)
    menu.lines.push_back(
        fmt::format("{:>3}. {}", i, reset_line(editor, {"resets", listed[i]}, shows_all)));
  menu.lines.push_back(fmt::format("{:>3}. the end", listed.size()));

  const auto insert_at = [&editor, listed](std::size_t position) {
    const std::size_t end = listed.empty() ? editor.record().count("resets") : listed.back() + 1;
    editor.try_out();
    ask_for_reset(editor, position < listed.size() ? listed[position] : end, position == 0);
  };
  const auto insert = [&editor, listed, insert_at] {
    listed.empty() && !editor.has_answer_ready()
        ? insert_at(0)
        : ask_position(editor, "Insert at which number? (Enter for the end)", listed.size() + 1, 0,
                       insert_at, listed.size());
  };
  const auto reenter = [&editor, listed] {
    ask_position(editor, "Change which number?", listed.size(), 0,
                 [&editor, listed](std::size_t position) {
                   editor.try_out();
                   editor.record().erase({"resets", listed[position]});
                   ask_for_reset(editor, listed[position], position == 0);
                 });
  };
  const auto remove = [&editor, listed] {
    ask_position(
        editor, "Delete which number?", listed.size(), 0, [&editor, listed](std::size_t position) {
          const auto others =
              static_cast<std::int64_t>(erase_reset(editor.record(), listed[position])) - 1;
          others > 0 ? editor.say(fmt::format("Deleted, with the {} that needed it.",
                                              counted(others, "line")))
                     : editor.confirm("Deleted.");
        });
  };
  menu.items.insert(menu.items.end(), {{"N", "Insert a reset", "", insert, "insert"},
                                       {"E", "Change a reset", "", reenter, "change"},
                                       {"D", "Delete a reset", "", remove, "delete"}});
}

Menu all_resets_page(MenuEditor& editor) {
  Menu menu{.title = fmt::format("Zone {}. A new reset acts in room {}.", editor.id().key,
                                 editor.room())};
  add_reset_list(editor, true, menu);
  return menu;
}

}  // namespace

void add_reset_items(MenuEditor& editor, Menu& menu) {
  // A Darkover chance or season comes before what it governs, so it belongs to no one room.
  const bool is_darkover = editor.record().form().is_darkover();
  add_reset_list(editor, is_darkover, menu);
  if (!is_darkover)
    menu.items.push_back({"A", "All the zone's resets", "",
                          [&editor] { editor.open_page(all_resets_page); }, "all"});
}

}  // namespace mudlark::realm::building
