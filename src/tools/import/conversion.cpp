#include "tools/import/conversion.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::tools {

using namespace circle;

// tbaMUD stores a colour as a tab and a letter, or a tab and "[F123]".
std::string Conversion::as_typed(std::string_view old) const {
  if (server_ != Dialect::tba) return printable(old);
  std::string text;
  while (!old.empty()) {
    const char lead = old[0];
    if (lead != '\t') {
      // An @ that was only text stays so.
      const bool needs_escape = realm::starts_with_player_code(old) || old.starts_with("@\t");
      text += needs_escape ? "@@" : std::string{lead};
      old.remove_prefix(1);
      continue;
    }
    old.remove_prefix(1);
    if (old.empty()) break;
    const bool long_form = old.starts_with('[') && old.find(']') == 5;
    const std::size_t bytes = long_form ? 6 : first_glyph(old).bytes;
    const std::string code = "@" + std::string(old.substr(0, bytes));
    if (realm::starts_with_player_code(code)) text += code;
    old.remove_prefix(bytes);
  }
  return printable(text);
}

std::string Conversion::prose_as_typed(std::string_view old) const {
  std::string text;
  for (old = trim_end(old); !old.empty();) text += as_typed(take_line(old)) + "\n";
  return text;
}

std::string Conversion::line(std::string_view old) const {
  return server_ == Dialect::tba ? realm::with_player_colour(as_typed(old)) : as_typed(old);
}

std::string Conversion::prose(std::string_view old) const {
  const std::string typed = prose_as_typed(old);
  return server_ == Dialect::tba ? realm::with_player_colour(typed) : typed;
}

std::string Conversion::plain(std::string_view old) const {
  return realm::without_colour(line(old));
}

int Conversion::spell(int number) const {
  constexpr int tba_identify = 52;
  return server_ == Dialect::tba && number == tba_identify && !rules().skill_numbered(number)
             ? identify_spell
             : number;
}

std::optional<Apply> Conversion::apply(players::Modifier old) {
  const auto stat = rules().stats.meaning_of(old.apply);
  if (!stat) {
    lost.insert(fmt::format("apply {}, which is not a stock one", old.apply));
    return std::nullopt;
  }
  return Apply{*stat, within(old.amount, -30'000, 30'000, "a modifier")};
}

Flags<AffectFlag> Conversion::affects(const players::Bits& old) {
  // The reader of CircleMUD's files has given them tbaMUD's numbers, which a ruleset's are not.
  const bool is_renumbered = server_ != Dialect::tba && rules().affect_flags.is_numbered();
  Flags<AffectFlag> kept;
  for (int bit = 0; bit < std::ssize(old); ++bit) {
    if (!old[static_cast<std::size_t>(bit)]) continue;
    const auto stock = stock_ruleset()->affect_flags.meaning_of(bit);
    const auto flag = rules().affect_flags.meaning_of(bit - (is_renumbered ? 1 : 0), stock);
    flag ? kept.set(*flag) : lose_flag(bit, "affect");
  }
  return kept;
}

void Conversion::lose_flag(int bit, std::string_view what) {
  lost.insert(fmt::format("{} flag {}, which is not a stock one", what, bit));
}

int Conversion::within(int number, int min, int max, std::string_view what) {
  const int kept = std::clamp(number, min, max);
  if (kept != number) lost.insert(fmt::format("{} of {}, which is now {}", what, number, kept));
  return kept;
}

std::optional<std::string> address_pattern(std::string_view site) {
  // A number alone might be any part of an address.
  if (site.find('.') == std::string_view::npos) return std::nullopt;
  std::vector<std::string> parts;
  while (!site.empty()) {
    const std::string_view part = site.substr(0, site.find('.'));
    const std::optional<int> number = parse_int(part);
    if (number < 0 || number > 255 || parts.size() == 4) return std::nullopt;
    parts.push_back(std::to_string(*number));  // Older servers pad each with zeros.
    site.remove_prefix(std::min(part.size() + 1, site.size()));
  }
  if (parts.size() < 4) parts.emplace_back("*");
  return join(parts, ".");
}

}  // namespace mudlark::tools
