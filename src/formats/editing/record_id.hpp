#pragma once

#include <string>

#include "formats/circle/constants.hpp"

// The kinds of thing that a builder edits.
namespace mudlark::editing {

using namespace circle;

/// Those that have vnums come first, in the order of `file_kinds`. They are stored by name.
// clang-format off
enum class RecordType : std::uint8_t {
  zone, trigger, room, mob, object, shop, quest, help, social, message, text, settings,
  file  ///< Of the ruleset, of Lua or of settings, as plain text.
};
inline constexpr Names<13> record_type_names{
  "zone", "trigger", "room", "mob", "object", "shop", "quest", "help", "social", "message", "text",
  "settings", "file"};
// clang-format on

constexpr bool has_vnum(RecordType type) { return type <= RecordType::quest; }
constexpr bool is_whole_file(RecordType type) { return type >= RecordType::text; }
constexpr std::string_view name_of(RecordType type) { return record_type_names.at(ordinal(type)); }

struct RecordId {
  static RecordId of(RecordType type, Vnum vnum) { return {type, std::to_string(vnum)}; }

  Vnum vnum() const;
  /// "room 3001".
  std::string str() const;
  auto operator<=>(const RecordId&) const = default;

  RecordType type = RecordType::room;
  /// A vnum, a help entry's keywords, a social's name, an attack's number, a text's name, or a
  /// file's path from the world's root.
  std::string key;
  int variant = 0;  ///< An attack may have several messages.
};

}  // namespace mudlark::editing
