#pragma once

#include <span>

#include "base/diagnostics.hpp"

// What `check` finds beyond what the loader does. docs/diagnostics.md explains each.
namespace mudlark::tools::lint {

namespace codes {

using enum Severity;

// clang-format off
inline constexpr Code unreachable{"unreachable", warning,
  "Add an exit that leads in. If the zone is unfinished, mark it closed."};
inline constexpr Code no_way_out{"no-way-out", warning,
  "Add an exit that leads back, or make it a death room."};

inline constexpr Code one_sided_door{"one-sided-door", warning,
  "Give both exits a door, or neither."};
inline constexpr Code door_keys{"door-keys", warning,
  "Give both exits the same key."};
inline constexpr Code door_states{"door-states", warning,
  "A D command sets one side only: write one for each, with the same state."};
inline constexpr Code no_door{"no-door", warning,
  "Give the exit a door, or correct the command's room or direction."};
inline constexpr Code key_never_loads{"key-never-loads", warning,
  "Load the key with a G, O or P command, or correct the lock's key."};

inline constexpr Code never_runs{"never-runs", warning,
  "Correct the line, move it below the one that it needs, or delete it."};
inline constexpr Code starved{"starved", warning,
  "Raise the max, which counts the copies that every line has made, or delete the line."};
inline constexpr Code if_flag_zero{"if-flag-zero", warning,
  "Make the if-flag 1."};
inline constexpr Code idle_test{"idle-test", note,
  "Give the line that it is meant to guard an if-flag of 1."};
inline constexpr Code not_sentinel{"not-sentinel", note,
  "Give the mob the sentinel flag, which is b."};
inline constexpr Code slot_taken{"slot-taken", warning,
  "Choose another slot, or use G."};
inline constexpr Code wrong_slot{"wrong-slot", warning,
  "Correct the slot or the object's wear flags, or use G."};
inline constexpr Code held_not_worn{"held-not-worn", note,
  "If the mob is meant to use it, give it its own slot."};
inline constexpr Code darkover_slot{"darkover-slot", warning,
  "Use Darkover's number. If the file has Circle's, set `slots = \"circle\"` for it in world.toml."};

inline constexpr Code unstocked{"unstocked", warning,
  "Load the keeper with an M command, and then each product with a G; or take it off the list."};
inline constexpr Code roomless_shop{"roomless-shop", warning,
  "List the room in which its keeper stands."};
inline constexpr Code free_product{"free-product", warning,
  "Give the object a cost of 1 or more, or take it off the shop's list."};
inline constexpr Code generous_shop{"generous-shop", warning,
  "The first rate is what customers pay, and the second what they get: swap them."};
inline constexpr Code no_behaviour{"no-behaviour", note,
  "Add a [[behaviour]] for it to world.toml, or clear the flag."};
inline constexpr Code idle_spell{"idle-spell", note,
  "Give it an effect in the ruleset, or with `mud.spell` in Lua."};

inline constexpr Code unbalanced_if{"unbalanced-if", warning,
  "Give each `if` one `end`. Indenting the script shows where they part."};
inline constexpr Code unbalanced_done{"unbalanced-done", warning,
  "Give each `while` and each `switch` one `done`."};
inline constexpr Code else_if{"else-if", warning,
  "Write `elseif` as one word, with a space after it."};
inline constexpr Code long_line{"long-line", warning,
  "Split it into several lines."};
inline constexpr Code unknown_command{"unknown-command", warning,
  "Correct the spelling, or join the line to the one above. docs/scripts.md lists the commands."};
inline constexpr Code unknown_field{"unknown-field", warning,
  "Correct the spelling. docs/scripts.md lists the fields."};
inline constexpr Code bad_silence{"bad-silence", warning,
  "docs/diagnostics.md lists the warnings and notes."};
inline constexpr Code raw_colour{"raw-colour", warning,
  "Choose `colour_codes` in world.toml, or rewrite the codes as docs/scripts.md shows."};
// clang-format on

}  // namespace codes

/// Every code that `check` can report, the loader's too.
std::span<const Code> all_codes();

}  // namespace mudlark::tools::lint
