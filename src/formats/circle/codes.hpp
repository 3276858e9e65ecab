#pragma once

#include "base/diagnostics.hpp"

// What the loader can find. docs/diagnostics.md explains each.
namespace mudlark::circle::codes {

using enum Severity;

// clang-format off
inline constexpr Code missing_file{"missing-file", error,
  "Restore the file, or take its name out of the index."};
inline constexpr Code cut_off{"cut-off", error,
  "Look for a missing ~, or restore the end of the file from a backup."};
inline constexpr Code bad_record{"bad-record", error,
  "Compare the record with docs/formats.md. A missing ~ further up is the usual cause."};
inline constexpr Code missing_tilde{"missing-tilde", error, "Put a ~ at the end of this text."};
inline constexpr Code bad_command{"bad-command", error,
  "Compare the line with the table of zone commands in docs/formats.md."};
inline constexpr Code bad_block{"bad-block", error, "Put only E and R between two lines of `J 0 -1`."};
inline constexpr Code no_rooms{"no-rooms", error,
  "A world needs at least one room in its wld folder."};

inline constexpr Code bad_rule{"bad-rule", error,
  "Compare it with docs/rulesets.md. Nothing runs with a ruleset that has a mistake."};
inline constexpr Code bad_formula{"bad-formula", error,
  "docs/rulesets.md lists what a formula may use."};
inline constexpr Code bad_lua{"bad-lua", error,
  "Compare it with docs/lua.md. Nothing runs with a Lua file that cannot be loaded."};

inline constexpr Code bad_program{"bad-program", warning,
  "Compare it with docs/mobprograms.md."};
inline constexpr Code no_terminator{"no-terminator", warning,
  "If nothing is missing, add the end marker."};
inline constexpr Code indexed_twice{"indexed-twice", warning,
  "Take the second mention out of the index."};
inline constexpr Code fork_extension{"fork-extension", warning,
  "The record loads without it. Remove it if it is a slip."};
inline constexpr Code duplicate_vnum{"duplicate-vnum", warning,
  "Renumber one of the two."};
inline constexpr Code duplicate_exit{"duplicate-exit", warning,
  "Remove one, or give it its proper direction."};
inline constexpr Code odd_value{"odd-value", warning,
  "Give it a value within range."};
inline constexpr Code zone_range{"zone-range", warning,
  "Change the bottom or top in the zone's header."};
inline constexpr Code room_outside_zone{"room-outside-zone", warning,
  "Widen the range in a zone's header, or renumber the room."};
inline constexpr Code dangling_vnum{"dangling-vnum", warning,
  "Correct the vnum, or add what it names to an index."};
inline constexpr Code missing_exit{"missing-exit", warning,
  "Add the exit to the room, or correct the command's direction."};
inline constexpr Code bad_expression{"bad-expression", warning,
  "Join words with & or |, and close every bracket."};
inline constexpr Code bad_shop_message{"bad-shop-message", warning,
  "Start with %s, and use %d only once, in the last two messages."};

inline constexpr Code affect_numbering{"affect-numbering", warning,
  "Look up AFF_BLIND in the game's structs.h. In world.toml, set `affects = \"circle\"` if it is "
  "bit 0, or `affects = \"tba\"` if it is bit 1."};
inline constexpr Code unused_file{"unused-file", warning,
  "docs/formats.md shows which files are read, and where they belong."};
inline constexpr Code wrong_dialect{"wrong-dialect", warning, "Pass --dialect, or set `dialect` for this file in world.toml."};
inline constexpr Code doubtful_dialect{"doubtful-dialect", note, "Pass --dialect, or set `dialect` for this file in world.toml."};
inline constexpr Code unindexed_file{"unindexed-file", note,
  "Add it to the index, or move it out of the folder."};
inline constexpr Code text_after_end{"text-after-end", note,
  "Move it above the end marker, or delete it."};
inline constexpr Code unused_setting{"unused-setting", note,
    "docs/formats.md lists the keys of etc/config that are read."};
inline constexpr Code start_room{"start-room", note,
  "Choose one with `start` under [rooms] in world.toml."};
// clang-format on

}  // namespace mudlark::circle::codes
