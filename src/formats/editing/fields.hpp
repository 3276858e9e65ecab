#pragma once

#include <climits>
#include <functional>

#include "formats/editing/record_text.hpp"

// What each field of a record is: its name, its type, its range and its place in the menus.
namespace mudlark::editing {

enum class FieldType : std::uint8_t {
  line,
  text,
  script,
  number,
  fraction,
  dice,
  yes_no,
  choice,
  flags,
  vnum
};

/// For a field that builders know in another form than the file has.
struct Codec {
  std::function<std::string(std::string_view raw)> read;
  /// Throws Failure.
  std::function<std::string(std::string_view raw, std::string_view value)> write;
};

struct Field {
  std::string name;
  std::string key;  ///< In its menu, as in tbaMUD. With none, the menu numbers it.
  std::string label;
  FieldType type = FieldType::line;
  int min = INT_MIN;
  int max = INT_MAX;  ///< For a line or a text, in bytes.
  /// By their numbers in the file. Flags that have none here are as the loader read them.
  std::vector<Choice> choices;
  int first = 0;  ///< What the menus add to a choice's number.
  RecordType refers_to = RecordType::room;
  /// What it names is put to work, so a builder may name only what is theirs.
  bool is_claim = false;
  std::string usual;  ///< In a new record, and in one that leaves it out.
  std::string_view
      page;           ///< The menu that has it, if that is not the first. No menu is called "none".
  std::string place;  ///< In the outline, if that is not its name.
  bool is_piece = false;  ///< Of another field, as the sides are of some dice.
  Codec codec;
  PartId part;
  std::string_view help;

  std::string_view place_name() const { return place.empty() ? name : place; }
};

/// A list of parts, or a page of fields, as its record's first menu offers it.
struct Section {
  std::string_view name;
  std::string_view key;
  std::string_view label;
  std::string_view singular;  ///< Empty for a page.
};

/// With those that the ruleset's layout adds.
std::vector<Field> fields_of(const RecordText& record, PartId part = {});
std::vector<Section> sections_of(const RecordText& record);
/// Of the record itself and of all its parts.
std::vector<Field> all_fields_of(const RecordText& record);

/// By its name, or the start of that. Throws Failure.
Field field_called(const RecordText& record, std::string_view name, PartId part = {});

/// Builders write 0 for no key, and the files take an exit to room 0 for none.
inline bool names_a_record(const Field& field, Vnum vnum) {
  return vnum > 0 || (vnum == 0 && field.name != "key" && field.name != "to");
}

}  // namespace mudlark::editing
