#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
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
  std::size_t count = is_long ? 4 : 1;

  std::string_view text() const { return fields.words(first, count); }
};

/// Notes flags that CircleMUD 2.20 could not read: letters, or the long form.
void note_flag_form(FlagWords words, DialectEvidence& evidence);

/// The bits that have names. The rest are reported, as "unknown `what` flag".
std::uint64_t read_bits(Scanner& in, FlagWords words, std::uint32_t known, std::string_view what);

/// What a flag's bits mean where the ruleset does not say.
struct StockBits {
  std::uint32_t known;
  int shift = 0;              ///< Added to a bit's number, to make its enumerator.
  std::uint32_t ignored = 0;  ///< These are dropped in silence.
};

template <class Enum>
constexpr StockBits bits_up_to(Enum last) {
  return {(2U << ordinal(last)) - 1};
}

/// Calls `take` with the number of each bit that is set, and reports those that it refuses. A word
/// that stands alone has 64 bits if `is_wide`, and any other has 32.
void each_bit(Scanner& in, FlagWords words, bool is_wide, std::string_view what,
              const std::function<bool(int)>& take);

/// `name_of` gives nothing for a bit that has no meaning.
void note_flag_bits(Outliner& outliner, FlagWords words, bool is_wide,
                    const std::function<std::string_view(int)>& name_of);

template <class Enum>
Flags<Enum> read_flags(Scanner& in, FlagWords words, const Vocabulary<Enum>& terms, StockBits stock,
                       std::string_view what) {
  const auto is_among = [](int bit, std::uint32_t bits) {
    return bit < 32 && (bits >> bit & 1U) != 0;
  };
  const auto meaning_of = [&](int bit) {
    const auto usual = static_cast<Enum>(bit + stock.shift);
    return terms.meaning_of(bit, is_among(bit, stock.known) ? std::optional(usual) : std::nullopt);
  };
  const bool is_wide = terms.highest_number() >= 32;
  Flags<Enum> flags;
  each_bit(in, words, is_wide, what, [&](int bit) {
    const auto flag = meaning_of(bit);
    if (flag) flags.set(*flag);
    return flag || is_among(bit, stock.ignored);
  });
  if (in.outliner) {
    note_flag_bits(*in.outliner, words, is_wide, [&](int bit) {
      const auto flag = meaning_of(bit);
      return flag ? std::string_view(terms[*flag].id) : "";
    });
  }
  return flags;
}

/// Whose numbers a file's long-form affects have: circle or tba.
Dialect affect_numbering(const ParseContext& context);
Flags<AffectFlag> read_affects(Scanner& in, FlagWords words, const ParseContext& context);
/// The same, where a ruleset has declared the line, and so says whose numbers it has.
Flags<AffectFlag> read_declared_affects(Scanner& in, FlagWords words, const Ruleset& ruleset);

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

/// What the ruleset, or else a stock file with `stock_count` of them, means by a number. If neither
/// means anything, that is reported.
template <class Enum, class Details>
std::optional<Enum> known_term(Scanner& in, int number, SourceLocation location,
                               const Vocabulary<Enum, Details>& terms, std::size_t stock_count,
                               std::string_view what) {
  const bool is_stock = number >= 0 && std::cmp_less(number, stock_count);
  const auto term =
      terms.meaning_of(number, is_stock ? std::optional(static_cast<Enum>(number)) : std::nullopt);
  if (!term) known_number(in, number, location, 0, what);
  return term;
}

template <class Enum, class Details>
std::optional<Enum> read_term(Scanner& in, const Fields& fields, std::size_t index,
                              const Vocabulary<Enum, Details>& terms, std::size_t stock_count,
                              std::string_view what) {
  return known_term(in, fields.number(index), fields.location(index), terms, stock_count, what);
}

/// What the number would mean with no ruleset.
std::optional<Direction> stock_direction(int number, const WorldSettings& world);
/// One that means nothing is reported.
std::optional<Direction> known_direction(Scanner& in, int number, SourceLocation location,
                                         const ParseContext& context);
/// Every negative number means "none".
Vnum read_vnum(const Fields& fields, std::size_t index);

/// A mob's position, default position and sex, from the start of a line.
void read_positions(Scanner& in, const Fields& fields, const Ruleset& ruleset, MobRecord& mob);
Position read_position(Scanner& in, const Fields& fields, std::size_t index,
                       const Ruleset& ruleset);

/// "The baker" becomes "the baker", so that it reads well in the middle of a sentence.
std::string with_article_lowered(std::string name);

bool is_trigger_line(std::string_view line);

void read_trigger_line(Scanner& in, std::vector<Vnum>& triggers);

/// An `E` line and its two strings. CircleMUD 2.20 needed the `E` only before a record's first.
void read_extra(Scanner& in, std::vector<ExtraDescription>& extras);

/// A string that ends with its line, if it has no tilde.
std::string_view read_title(Scanner& in, std::string_view what);

}  // namespace mudlark::circle
