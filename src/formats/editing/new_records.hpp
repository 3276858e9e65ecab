#pragma once

#include "formats/editing/fields.hpp"

// Makes new records and copies. Each throws Failure.
namespace mudlark::editing {

/// In the form of `model`, if there is one, with the usual value in each field.
RecordText new_record(const RecordId& id, const FileForm& form,
                      const std::optional<RecordText>& model);
/// The text of a file that has no records yet.
std::string_view blank_file(RecordType type, Dialect dialect);

/// Gives `to` all that `from` has, but for its vnum and its zone. Between files of one form that is
/// exact. Otherwise it goes by the fields' names, and returns what would not go.
std::vector<std::string> copy_record(const RecordText& from, RecordText& to);

/// Gives a mob the figures that suit its level, as tbaMUD does.
void autoroll(RecordText& mob);

}  // namespace mudlark::editing
