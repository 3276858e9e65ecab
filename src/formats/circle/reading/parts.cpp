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
  if (context.file.affects || context.ruleset.affect_flags.is_numbered()) return nullptr;
  if (context.file.dialect == Dialect::tba) return &context.evidence.affects_as_tba;
  if (context.file.dialect == Dialect::circle) return &context.evidence.affects_as_circle;
  return &context.evidence.affects_unchosen;
}

constexpr std::uint32_t tba_affects = [] {
  std::uint32_t bits = 0;
  for (std::size_t bit = 0; bit < affect_flag_names.size(); ++bit) {
    if (!affect_flag_names.at(bit).empty()) bits |= 1U << bit;
  }
  return bits;
}();
constexpr std::uint32_t circle_affects =
    tba_affects &
    ~static_cast<std::uint32_t>(Flags{AffectFlag::flying, AffectFlag::water_breathing}.bits());

constexpr StockBits as_in_circle{.known = circle_affects >> 1, .shift = 1};
constexpr StockBits as_in_tba(std::uint32_t known) { return {.known = known, .ignored = 1}; }

}  // namespace

void note_flag_form(FlagWords words, DialectEvidence& evidence) {
  if (words.is_long || is_letter(words.fields.word(words.first)[0])) {
    evidence.note_after_220(words.fields.location(words.first));
  }
}

void each_bit(Scanner& in, FlagWords words, bool is_wide, std::string_view what,
              const std::function<bool(int)>& take) {
  const bool is_alone = words.count == 1;
  for (std::size_t word = 0; word < std::min(words.count, max_flag_words); ++word) {
    const std::size_t index = words.first + word;
    std::uint64_t bits =
        is_alone && is_wide ? words.fields.wide_bits(index) : words.fields.bits(index);
    if (is_alone && words.fields.word(index).starts_with('-')) bits = 0;
    for (; bits != 0; bits &= bits - 1) {
      const int bit = 32 * static_cast<int>(word) + std::countr_zero(bits);
      if (take(bit)) continue;
      in.diagnostics().tally(codes::fork_extension, words.fields.location(index),
                             fmt::format("unknown {} flag, bit {}, is ignored", what, bit));
    }
  }
}

void note_flag_bits(Outliner& outliner, FlagWords words, bool is_wide,
                    const std::function<std::string_view(int)>& name_of) {
  const int bits = words.count == 1 && is_wide
                       ? 64
                       : 32 * static_cast<int>(std::min(words.count, max_flag_words));
  std::vector<Choice> choices;
  for (int bit = 0; outliner.wants_choices && bit < bits; ++bit) {
    if (const std::string_view name = name_of(bit); !name.empty())
      choices.push_back({bit, std::string(name)});
  }
  outliner.note_flags(words.text(), std::move(choices), is_wide);
}

std::uint64_t read_bits(Scanner& in, FlagWords words, std::uint32_t known, std::string_view what) {
  std::uint64_t result = 0;
  each_bit(in, words, false, what, [&](int bit) {
    const std::uint64_t mask = bit < 32 ? known & 1U << bit : 0;
    result |= mask;
    return mask != 0;
  });
  return result;
}

Dialect affect_numbering(const ParseContext& context) {
  const auto chosen = context.file.dialect;
  const bool settles = chosen == Dialect::circle || chosen == Dialect::tba;
  return context.file.affects.value_or(settles ? *chosen : context.guess.affects);
}

Flags<AffectFlag> read_affects(Scanner& in, FlagWords words, const ParseContext& context) {
  if (AffectVotes* votes = words.is_long ? votes_for(context) : nullptr) {
    votes->add(words.fields.bits(words.first), words.fields.location(words.first));
  }
  if (context.ruleset.affect_flags.is_numbered())
    return read_declared_affects(in, words, context.ruleset);
  const StockBits stock = words.is_long && affect_numbering(context) == Dialect::tba
                              ? as_in_tba(context.long_form_is_tba() ? tba_affects : circle_affects)
                              : as_in_circle;
  return read_flags(in, words, context.ruleset.affect_flags, stock, "affect");
}

Flags<AffectFlag> read_declared_affects(Scanner& in, FlagWords words, const Ruleset& ruleset) {
  const bool is_tba = ruleset.dialect == Dialect::tba && words.count > 1;
  return read_flags(in, words, ruleset.affect_flags, is_tba ? as_in_tba(tba_affects) : as_in_circle,
                    "affect");
}

std::optional<int> known_number(Scanner& in, int number, SourceLocation location, std::size_t count,
                                std::string_view what) {
  if (number >= 0 && std::cmp_less(number, count)) return number;
  in.diagnostics().tally(codes::fork_extension, location,
                         fmt::format("unknown {} {} is ignored", what, number));
  return std::nullopt;
}

std::optional<Direction> stock_direction(int number, const WorldSettings& world) {
  if (number < 0 || number >= std::ssize(directions)) return std::nullopt;
  const auto position = static_cast<std::size_t>(number);
  return position < 6 ? directions.at(position) : world.diagonals.at(position - 6);
}

std::optional<Direction> known_direction(Scanner& in, int number, SourceLocation location,
                                         const ParseContext& context) {
  const auto direction =
      context.ruleset.directions.meaning_of(number, stock_direction(number, context.world));
  if (!direction) known_number(in, number, location, 0, "exit direction");
  return direction;
}

Vnum read_vnum(const Fields& fields, std::size_t index) {
  return std::max(fields.number(index), no_vnum);
}

Position read_position(Scanner& in, const Fields& fields, std::size_t index,
                       const Ruleset& ruleset) {
  return read_term(in, fields, index, ruleset.positions, position_names.size(), "position")
      .value_or(Position::standing);
}

void read_positions(Scanner& in, const Fields& fields, const Ruleset& ruleset, MobRecord& mob) {
  in.note(fields, "position default_position sex");
  mob.position = read_position(in, fields, 0, ruleset);
  mob.default_position = read_position(in, fields, 1, ruleset);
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

void read_trigger_line(Scanner& in, std::vector<Vnum>& triggers) {
  in.part("triggers", [&] {
    const Fields fields = in.fields("T trigger");
    in.note(fields, "_ trigger");
    triggers.push_back(fields.number(1));
  });
}

void read_extra(Scanner& in, std::vector<ExtraDescription>& extras) {
  in.part("extras", [&] {
    if (extras.empty() || !in.peek().ends_with('~')) in.line("E");
    ExtraDescription& extra = extras.emplace_back();
    extra.keywords = in.name("extra description's keywords");
    in.note("keywords");
    extra.text = in.last_text("extra description");
    in.note("text");
  });
}

std::string_view read_title(Scanner& in, std::string_view what) {
  const std::string_view line = in.line(what);
  return trim_end(line.substr(0, line.find('~')));
}

Dialect string_dialect(std::string_view kind, std::string_view text, const ParseContext& context) {
  if (kind == "trg" || kind == "qst" || context.file.dialect == Dialect::tba) return Dialect::tba;
  const bool has_flags = kind == "wld" || kind == "mob" || kind == "obj";
  return has_flags && context.long_form_is_tba() ? sniff_dialect(text) : Dialect::circle;
}

}  // namespace mudlark::circle
