#include "studio/reset_view.hpp"

#include <fmt/core.h>

#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"
#include "tools/simulate/zone_odds.hpp"

namespace mudlark::studio {
namespace {

struct ResetPlace {
  Vnum room;
  int depth;
};

std::vector<ResetPlace> places_of_resets(const RecordText& zone) {
  const bool is_darkover = zone.form().is_darkover();
  std::vector<ResetPlace> places;
  int holder = 0;     // The depth of the last mob,
  int container = 0;  // and of the last object that was not put in another.
  for (const Vnum room : rooms_of_resets(zone)) {
    const char letter = letter_of(zone, {"resets", places.size()});
    int depth = 0;
    if (is_among(letter, "MN")) holder = 0;
    if (is_darkover && is_among(letter, "FT")) depth = holder = 1;
    if (is_among(letter, "GEAJ") || (!is_darkover && is_among(letter, "TV") &&
                                     zone.number("if", {"resets", places.size()}) != 0))
      depth = holder + 1;
    if (is_among(letter, "OUGE")) container = depth;
    places.push_back({room, letter == 'P' ? container + 1 : depth});
  }
  // A chance or a season stands with the line that it governs.
  for (std::size_t i = places.size(); is_darkover && i-- > 1;) {
    if (is_among(letter_of(zone, {"resets", i - 1}), "RC") && zone.number("if", {"resets", i}) != 0)
      places[i - 1] = places[i];
  }
  return places;
}

object describe_reset(const Lib& lib, const RecordText& zone, PartId reset) {
  const char letter = letter_of(zone, reset);
  object view{{"index", reset.index},
              {"letter", std::string(1, letter)},
              {"purpose", purpose_of_reset(zone, letter)}};
  object& values = view["values"].emplace_object();
  std::optional<object> subject;
  for (const Field& field : fields_of(zone, reset)) {
    const bool is_subject = field.type == FieldType::vnum && field.name != "room" && !subject;
    if (is_subject)
      subject = link_to(lib, field.refers_to, zone.number(field.name, reset).value_or(no_vnum));
    if (!is_subject && field.name != "room")
      values[field.name] = realm::building::shown_value(lib, zone, field);
  }
  if (subject) view["subject"] = std::move(*subject);
  return view;
}

}  // namespace

object reset_view(const Lib& lib, const ZoneRecord& zone, const RecordText& text) {
  const std::map<int, tools::LineOdds> odds = tools::odds_of_zone(lib, zone);
  array resets;
  int line = zone.location.line;
  std::size_t counted_to = 0;
  for (const ResetPlace& place : places_of_resets(text)) {
    const PartId reset{"resets", resets.size()};
    const std::size_t begin = text.part(reset).lines.begin;
    line += static_cast<int>(
        std::ranges::count(Span{std::exchange(counted_to, begin), begin}.in(text.text()), '\n'));
    object& view = resets.emplace_back(describe_reset(lib, text, reset)).get_object();
    view.insert({{"room", place.room}, {"depth", place.depth}, {"line", line}});
    if (const auto found = odds.find(line); found != odds.end())
      view.insert({{"odds", found->second.odds}, {"reason", found->second.reason}});
  }
  array letters;
  for (const char letter : reset_letters(text))
    letters.emplace_back(
        object{{"letter", std::string(1, letter)}, {"purpose", purpose_of_reset(text, letter)}});
  object view{{"is_darkover", text.form().is_darkover()}};
  view["resets"] = std::move(resets);
  view["letters"] = std::move(letters);
  return view;
}

}  // namespace mudlark::studio
