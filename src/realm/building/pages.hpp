#pragma once

#include "realm/building/menu_editor.hpp"

// What is on each menu. The fields, and their keys, come from their descriptions.
namespace mudlark::realm::building {

using Menu = MenuEditor::Menu;
using Item = MenuEditor::Item;

Menu first_page(MenuEditor& editor);

// In field_questions.cpp.

/// Unless it has none, or the answer has been typed already.
void list_choices(MenuEditor& editor, const Field& field);
/// `then` follows an answer, or a blank line, which keeps what the field has.
void ask_for(MenuEditor& editor, const Field& field, const MenuEditor::Action& then = {});
/// One after another, for a new part. A blank line takes the likely value; if there is none, it
/// gives up, and `then` is not called.
void ask_for_all(MenuEditor& editor, std::vector<Field> fields, const MenuEditor::Action& then);
/// Those of the fields that are on the page.
void add_field_items(MenuEditor& editor, const std::vector<Field>& fields, std::string_view page,
                     Menu& menu);
/// Asks for a place in a list of so many, counted from `first`. With no `if_blank`, a blank line
/// gives up.
void ask_position(MenuEditor& editor, std::string question, std::size_t count, int first,
                  const std::function<void(std::size_t)>& then,
                  std::optional<std::size_t> if_blank = {});
/// The values of a part's fields, in a line.
std::string part_summary(MenuEditor& editor, PartId part);

// In list_pages.cpp.

void add_exit_items(MenuEditor& editor, Menu& menu);
/// Opens the page for a list of parts.
void open_list(MenuEditor& editor, const Section& section);

// In reset_pages.cpp.

void add_reset_items(MenuEditor& editor, Menu& menu);

}  // namespace mudlark::realm::building
