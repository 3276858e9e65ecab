#include "formats/circle/reading/dialect_evidence.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "formats/circle/codes.hpp"

namespace mudlark::circle {

void AffectVotes::add(std::uint32_t bits, SourceLocation location) {
  using enum AffectFlag;
  constexpr auto common = Flags{detect_invisible, sense_life, sanctuary, infravision}.bits();
  if (bits == 0) return;
  if (!first_) first_ = location;
  tba_ += std::popcount(bits & common);
  // tbaMUD has no bit 0.
  circle_ += std::popcount(bits & (common >> 1 | 1U));
}

std::optional<Dialect> AffectVotes::leaning() const {
  if (circle_ == tba_) return std::nullopt;
  return circle_ > tba_ ? Dialect::circle : Dialect::tba;
}

std::optional<Dialect> AffectVotes::verdict() const {
  const auto [fewer, more] = std::minmax(circle_, tba_);
  constexpr int min_lead = 10;
  constexpr std::int64_t min_ratio = 3;
  return more >= min_lead + min_ratio * fewer ? leaning() : std::nullopt;
}

std::optional<Dialect> DialectEvidence::layout() const {
  if (fork_objects > tba_objects) return Dialect::circle;
  if (tba_objects > 0 || has_tba_zone) return Dialect::tba;
  return std::nullopt;
}

LongForm DialectEvidence::long_form() const {
  LongForm form{.in_fork = layout() == Dialect::circle};
  if (!affects_unchosen.first()) return form;
  const Dialect by_rooms = long_rooms > 0 ? Dialect::tba : Dialect::circle;
  form.affects = affects_unchosen.verdict().value_or(
      layout().value_or(affects_unchosen.leaning().value_or(by_rooms)));
  return form;
}

void DialectEvidence::report_affects(Diagnostics& diagnostics) const {
  const auto doubt = [&](const AffectVotes& votes, Dialect used) {
    const auto whose = [](Dialect one) { return one == Dialect::tba ? "tbaMUD's" : "CircleMUD's"; };
    const auto location = votes.first();
    if (!location) return;
    const auto fitting = votes.leaning();
    diagnostics.report(
        codes::affect_numbering, *location,
        fmt::format("games number four-word affects in two ways; these are read with {} numbers, "
                    "and the bits in use {}",
                    whose(used),
                    fitting ? fmt::format("fit {} best", whose(*fitting)) : "fit either"));
  };
  const Dialect guessed = long_form().affects;
  if (layout() != Dialect::tba || guessed != Dialect::tba) doubt(affects_unchosen, guessed);
  if (affects_as_circle.leaning() != Dialect::circle) doubt(affects_as_circle, Dialect::circle);
  if (affects_as_tba.verdict() == Dialect::circle) doubt(affects_as_tba, Dialect::tba);
}

void DialectEvidence::report_220(std::optional<Dialect> chosen, Diagnostics& diagnostics) const {
  if (chosen == Dialect::circle220 && after_220) {
    diagnostics.report(codes::wrong_dialect, *after_220,
                       "CircleMUD 2.20 could not read this; if the world is a later one, read it "
                       "with --dialect circle");
  }
  if (!chosen && diku_ending && !after_220 && !has_darkover_file) {
    diagnostics.report(codes::wrong_dialect, *diku_ending,
                       "the files end as CircleMUD 2.20's do, and have nothing that came later; if "
                       "the world is 2.20's, its flags are misread without --dialect circle220");
  }
}

}  // namespace mudlark::circle
