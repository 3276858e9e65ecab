#pragma once

#include <set>

#include "formats/editing/fields.hpp"

// Reads and writes a field of flags, as letters or as numbers, in one word or several.
namespace mudlark::editing {

/// By their bits.
std::vector<Choice> flag_choices(const RecordText& record, const Field& field);
/// With any that have no meaning here.
std::set<int> bits_of(const RecordText& record, const Field& field);
/// Rewrites only the words that change, each as it was written. Throws Failure.
void set_bits(RecordText& record, const Field& field, const std::set<int>& bits);

}  // namespace mudlark::editing
