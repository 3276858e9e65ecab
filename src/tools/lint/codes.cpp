#include "tools/lint/codes.hpp"

#include <array>

#include "base/codes.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/writing/writer.hpp"
#include "formats/codes.hpp"

namespace mudlark::tools::lint {

std::span<const Code> all_codes() {
  using namespace circle::codes;
  using namespace formats::codes;
  using namespace codes;
  // clang-format off
  static constexpr auto all = std::to_array<Code>({
      unreadable_file, wrong_encoding, bad_toml, bad_setting, unknown_setting, too_many,

      missing_file, cut_off, bad_record, missing_tilde, bad_command, bad_block, no_rooms,
      bad_rule, bad_formula, bad_lua, bad_program, no_terminator,
      indexed_twice, fork_extension, duplicate_vnum, duplicate_exit, odd_value, zone_range,
      room_outside_zone, dangling_vnum, missing_exit, bad_expression, bad_shop_message,
      affect_numbering, unused_file, wrong_dialect, doubtful_dialect, unindexed_file, text_after_end, start_room,
      unused_setting,

      unreachable, no_way_out, one_sided_door, door_keys, door_states, no_door, key_never_loads,
      never_runs, starved, if_flag_zero, slot_taken, wrong_slot, held_not_worn, darkover_slot,
      idle_test, not_sentinel, unstocked, roomless_shop, free_product, generous_shop, no_behaviour,
      idle_spell, bad_silence, raw_colour,
      unbalanced_if, unbalanced_done, else_if, long_line, unknown_command, unknown_field,

      left_out, altered, server_setting,
  });
  // clang-format on
  return all;
}

}  // namespace mudlark::tools::lint
