#pragma once

#include <span>

#include "formats/players/records.hpp"
#include "realm/persistence/character_codec.hpp"

// Converts an old game's characters and items to the realm's.
namespace mudlark::tools {

/// Puts an old server's numbers and text in the realm's terms, and notes what has no equivalent.
class Conversion {
 public:
  Conversion(realm::World& into, circle::Dialect from) : world(into), server_(from) {}

  // Text that is safe to show. Prose has lines, and the rest is one line.

  /// With its colours as the `@` codes that a player would type, for what they can edit.
  std::string as_typed(std::string_view old) const;
  std::string prose_as_typed(std::string_view old) const;
  /// With its colours as markup, for what is only shown.
  std::string line(std::string_view old) const;
  std::string prose(std::string_view old) const;
  /// With no colour.
  std::string plain(std::string_view old) const;

  const circle::Ruleset& rules() const { return world.ruleset(); }
  /// The number that the ruleset has for one of the old server's spells.
  int spell(int number) const;
  std::optional<circle::Apply> apply(players::Modifier old);
  Flags<circle::AffectFlag> affects(const players::Bits& old);
  /// Keeps the flags that have names.
  template <class Enum>
  Flags<Enum> flags(const players::Bits& old, const circle::Vocabulary<Enum>& terms,
                    std::string_view what) {
    Flags<Enum> kept;
    for (int bit = 0; bit < std::ssize(old); ++bit) {
      if (!old[static_cast<std::size_t>(bit)]) continue;
      const auto flag = terms.meaning_of(bit);
      flag ? kept.set(*flag) : lose_flag(bit, what);
    }
    return kept;
  }
  void lose_flag(int bit, std::string_view what);
  /// A number that is out of range becomes the nearest that is not.
  int within(int number, int min, int max, std::string_view what);

  realm::World& world;
  std::set<std::string> lost;
  std::set<std::string> variables;   ///< A fork's tags that became nothing more.
  std::set<std::string> misencoded;  ///< The world's records whose damaged text was copied.

 private:
  circle::Dialect server_;
};

/// The ruleset must have its class and level, and its sex must be stock.
realm::StoredCharacter convert_character(Conversion& convert, const players::Character& old);
std::vector<realm::StoredObject> convert_items(Conversion& convert,
                                               const std::vector<players::Item>& old);

/// The one that has that number in the old server's files; or null.
template <class Kind>
const Kind* with_old_number(const std::vector<Kind>& all, int number) {
  const auto found = std::ranges::find(all, std::optional(number), &Kind::number);
  return found == all.end() ? nullptr : &*found;
}

/// The ban's pattern for a site that is an IPv4 address, or the start of one.
std::optional<std::string> address_pattern(std::string_view site);

}  // namespace mudlark::tools
