#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/reading/readers.hpp"
#include "formats/circle/records.hpp"
#include "formats/circle/world_settings.hpp"

// Reads the fields that several kinds of record have: flags, enums, vnums and triggers.
namespace mudlark::circle {

/// Where a set of flags stands on a line: one word, or four in the long form.
struct FlagWords {
  const Fields& fields;
  std::size_t first;
  bool is_long = false;
};

/// Notes flags that CircleMUD 2.20 could not read: letters, or the long form.
void note_flag_form(FlagWords words, DialectEvidence& evidence);

/// The bits that have names. The rest are reported, as "unknown `what` flag".
std::uint64_t read_bits(Scanner& in, FlagWords words, std::uint32_t known, std::string_view what);

template <class Enum>
Flags<Enum> read_flags(Scanner& in, FlagWords words, Enum last, std::string_view what) {
  return Flags<Enum>::from_bits(read_bits(in, words, (2U << ordinal(last)) - 1, what));
}

/// Whose numbers a file's long-form affects have: circle or tba.
Dialect affect_numbering(const ParseContext& context);
Flags<AffectFlag> read_affects(Scanner& in, FlagWords words, const ParseContext& context);

/// A number that should be below `count`. Any other is reported, as "unknown `what`".
std::optional<int> known_number(Scanner& in, int number, SourceLocation location, std::size_t count,
                                std::string_view what);

template <class Enum>
Enum read_enum(Scanner& in, const Fields& fields, std::size_t index, Enum last, Enum otherwise,
               std::string_view what) {
  const auto number =
      known_number(in, fields.number(index), fields.location(index), ordinal(last) + 1, what);
  return number ? static_cast<Enum>(*number) : otherwise;
}

std::optional<Direction> direction_numbered(int number, const WorldSettings& settings);
/// Every negative number means "none".
Vnum read_vnum(const Fields& fields, std::size_t index);

/// A mob's position, default position and sex, from the start of a line.
void read_positions(Scanner& in, const Fields& fields, MobRecord& mob);

/// "The baker" becomes "the baker", so that it reads well in the middle of a sentence.
std::string with_article_lowered(std::string name);

bool is_trigger_line(std::string_view line);
/// Takes `T` lines, and whatever a fork has added, up to the next record.
void read_tail(Scanner& in, std::string_view kind, std::vector<Vnum>& triggers);
Vnum read_trigger_line(Scanner& in);

/// The two strings after an `E` line.
ExtraDescription read_extra(Scanner& in);

}  // namespace mudlark::circle
