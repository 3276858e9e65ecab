#include "formats/circle/reading/parts.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"

namespace mudlark::circle {

namespace {

/// Null if the operator has said how they are numbered.
AffectVotes* votes_for(const ParseContext& context) {
  if (context.file.affects) return nullptr;
  if (context.file.dialect == Dialect::tba) return &context.evidence.affects_as_tba;
  if (context.file.dialect == Dialect::circle) return &context.evidence.affects_as_circle;
  return &context.evidence.affects_unchosen;
}

}  // namespace

void note_flag_form(FlagWords words, DialectEvidence& evidence) {
  if (words.is_long || is_letter(words.fields.word(words.first)[0])) {
    evidence.note_after_220(words.fields.location(words.first));
  }
}

std::uint64_t read_bits(Scanner& in, FlagWords words, std::uint32_t known, std::string_view what) {
  const bool long_form = words.is_long;
  std::uint32_t result = 0;
  for (std::size_t word = 0; word < (long_form ? 4U : 1U); ++word) {
    const std::size_t index = words.first + word;
    std::uint32_t bits = words.fields.bits(index);
    if (!long_form && words.fields.word(index).starts_with('-')) bits = 0;
    if (word == 0) {
      result = bits & known;
      bits &= ~known;
    }
    for (; bits != 0; bits &= bits - 1) {
      in.diagnostics().tally(
          codes::fork_extension, words.fields.location(index),
          fmt::format("unknown {} flag, bit {}, is ignored", what,
                      32 * word + static_cast<std::size_t>(std::countr_zero(bits))));
    }
  }
  return result;
}

Dialect affect_numbering(const ParseContext& context) {
  const auto chosen = context.file.dialect;
  const bool settles = chosen == Dialect::circle || chosen == Dialect::tba;
  return context.file.affects.value_or(settles ? *chosen : context.guess.affects);
}

Flags<AffectFlag> read_affects(Scanner& in, FlagWords words, const ParseContext& context) {
  constexpr std::uint32_t named = [] {
    std::uint32_t bits = 0;
    for (std::size_t bit = 0; bit < affect_flag_names.size(); ++bit) {
      if (!affect_flag_names.at(bit).empty()) bits |= 1U << bit;
    }
    return bits;
  }();
  constexpr std::uint32_t in_circle =
      named &
      ~static_cast<std::uint32_t>(Flags{AffectFlag::flying, AffectFlag::water_breathing}.bits());
  if (AffectVotes* votes = words.is_long ? votes_for(context) : nullptr) {
    votes->add(words.fields.bits(words.first), words.fields.location(words.first));
  }
  if (words.is_long && affect_numbering(context) == Dialect::tba) {
    const std::uint32_t known = context.long_form_is_tba() ? named : in_circle;
    return Flags<AffectFlag>::from_bits(read_bits(in, words, known | 1U, "affect") & known);
  }
  return Flags<AffectFlag>::from_bits(read_bits(in, words, in_circle >> 1, "affect") << 1);
}

std::optional<int> known_number(Scanner& in, int number, SourceLocation location, std::size_t count,
                                std::string_view what) {
  if (number >= 0 && std::cmp_less(number, count)) return number;
  in.diagnostics().tally(codes::fork_extension, location,
                         fmt::format("unknown {} {} is ignored", what, number));
  return std::nullopt;
}

std::optional<Direction> direction_numbered(int number, const WorldSettings& settings) {
  if (number < 0 || number >= std::ssize(directions)) return std::nullopt;
  const auto position = static_cast<std::size_t>(number);
  return position < 6 ? directions.at(position) : settings.diagonals.at(position - 6);
}

Vnum read_vnum(const Fields& fields, std::size_t index) {
  return std::max(fields.number(index), no_vnum);
}

void read_positions(Scanner& in, const Fields& fields, MobRecord& mob) {
  constexpr Position standing = Position::standing;
  mob.position = read_enum(in, fields, 0, standing, standing, "position");
  mob.default_position = read_enum(in, fields, 1, standing, standing, "position");
  mob.sex = read_enum(in, fields, 2, Sex::female, Sex::neutral, "sex");
}

std::string with_article_lowered(std::string name) {
  std::string_view rest = name;
  if (position_of(take_word(rest), Names<3>{"a", "an", "the"})) name[0] = to_lower(name[0]);
  return name;
}

bool is_trigger_line(std::string_view line) {
  return !line.empty() && to_upper(line[0]) == 'T' && take_word(line).size() == 1 &&
         parse_int(take_word(line));
}

Vnum read_trigger_line(Scanner& in) { return in.fields("T trigger").number(1); }

void read_tail(Scanner& in, std::string_view kind, std::vector<Vnum>& triggers) {
  while (!in.at_boundary()) {
    if (is_trigger_line(in.peek())) {
      triggers.push_back(read_trigger_line(in));
    } else {
      in.skip_section(kind, is_trigger_line);
    }
  }
}

ExtraDescription read_extra(Scanner& in) {
  ExtraDescription extra;
  extra.keywords = in.name("extra description's keywords");
  extra.text = in.last_text("extra description");
  return extra;
}

}  // namespace mudlark::circle
