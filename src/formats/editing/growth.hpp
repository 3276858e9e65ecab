#pragma once

#include "formats/editing/fields.hpp"

// Makes a place for a field that a record leaves out, such as a simple mob's strength.
namespace mudlark::editing {

/// Empty for a kind of record that has none.
const DeclaredLayout& layout_of(const RecordText& record);
/// The fields of its sections, keywords and optional words, each with whether it is a string.
std::vector<std::pair<std::string, bool>> declared_fields(const DeclaredLayout& layout);
/// With 0 for each word, and each string empty.
std::string blank_lines(const LayoutLines& lines, const DeclaredLayout& layout);

/// Whether the record's form has room for the field.
bool may_grow(const RecordText& record, const Field& field);
/// Throws Failure.
void grow(RecordText& record, const Field& field);

}  // namespace mudlark::editing
