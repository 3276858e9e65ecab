#pragma once

#include "formats/editing/fields.hpp"

// A field's value, as a builder reads it and types it.
namespace mudlark::editing {

/// Choices and flags are given by name, so it means the same in a file of any form.
std::string value_of(const RecordText& record, const Field& field);
/// By the numbers that the menus have for them.
std::vector<Choice> menu_choices(const RecordText& record, const Field& field);

/// A choice is a name, the start of one, or its number in the menu. Flags are a list of those, and
/// each is turned over, unless it has a + or a -. Among them, `none` clears all. Throws Failure,
/// and then changes nothing.
void set_value(RecordText& record, const Field& field, std::string_view typed);
/// By the field's whole name.
void set_value(RecordText& record, std::string_view name, std::string_view typed, PartId part = {});

/// Sets or clears `closed`, wherever the zone's dialect keeps it.
void set_closed(RecordText& zone, bool is_closed);
bool has_flag(const RecordText& record, std::string_view flag);
bool is_closed(const RecordText& zone);

}  // namespace mudlark::editing
