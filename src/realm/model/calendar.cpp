#include "realm/model/calendar.hpp"

#include <algorithm>
#include <array>

#include "base/flags.hpp"

namespace mudlark::realm {
namespace {

struct SkyLore {
  std::string_view description;
  std::string_view worsened_to;
  std::string_view improved_to;
  int lowest_pressure;  ///< Below this it is likely to worsen.
};

constexpr std::array skies{
    SkyLore{"The sky is clear", "", "The clouds thin out and drift apart.", 1005},
    SkyLore{"The sky is overcast", "Clouds are gathering.", "The rain dwindles and stops.", 985},
    SkyLore{"It is raining", "The first fat drops of rain come down.",
            "The thunder grumbles off into the distance.", 970},
    SkyLore{"A storm is raging", "Thunder cracks overhead, and the rain redoubles.", "", 0}};

}  // namespace

Date Date::after(Duration since_epoch) {
  const auto hours = std::max<std::int64_t>(since_epoch / game_hour, 0);
  const auto days = hours / hours_per_day;
  const auto months = days / days_per_month;
  return {static_cast<int>(months / months_per_year), static_cast<int>(months % months_per_year),
          static_cast<int>(days % days_per_month) + 1, static_cast<int>(hours % hours_per_day)};
}

std::string_view Date::weekday_name() const {
  constexpr std::array<std::string_view, 7> names{"Moonday", "Tideday", "Windsday", "Thornsday",
                                                  "Fishday", "Saltday", "Sunsday"};
  return names.at(static_cast<std::size_t>(days_per_month * month + day) % names.size());
}

std::string_view Date::season_name() const {
  constexpr std::array<std::string_view, 4> names{"winter", "spring", "summer", "autumn"};
  return names.at(static_cast<std::size_t>(std::max(month - 1, 0) / 4));  // Winter has five months.
}

std::string_view Date::month_name(bool as_in_darkover) const {
  constexpr std::array<std::string_view, months_per_year> darkover_names{
      "Geimhreadh",   "Nollag",    "Eanair",           "Feabhra",  "Marta", "Earrach",
      "Aibrean",      "Bealtaine", "Meitheamh",        "Samhradh", "Luil",  "Lunasa",
      "Mean Fomhair", "Fomhair",   "Deireadh Fomhair", "Ruis",     "Samhna"};
  constexpr std::array<std::string_view, months_per_year> names{
      "First Frost", "Long Nights", "Deep Snow", "Lean Larders", "Thaw",       "Floods",
      "Sowing",      "Blossom",     "Swallows",  "Long Days",    "Haymaking",  "Thunder",
      "Low Water",   "Harvest",     "Apples",    "Mists",        "Bare Boughs"};
  return (as_in_darkover ? darkover_names : names).at(static_cast<std::size_t>(month));
}

std::string_view Date::sun_news() const {
  switch (hour) {
    case 5:
      return "The eastern sky turns grey, and then gold.";
    case 6:
      return "It is full daylight.";
    case 21:
      return "The sun goes down, and takes the colours with it.";
    case 22:
      return "Night has fallen.";
    default:
      return {};
  }
}

std::string_view Weather::pass_hour(Dice& dice) {
  const int pull = pressure > 1005 ? -1 : 1;
  trend = std::clamp(trend + pull * dice.between(0, 3) + dice.between(-4, 4), -12, 12);
  pressure = std::clamp(pressure + trend, 960, 1040);
  if (dice.one_in(2)) return {};
  if (pressure < skies.at(ordinal(sky)).lowest_pressure) return step(true);
  if (sky != Sky::clear && pressure >= skies.at(ordinal(sky) - 1).lowest_pressure)
    return step(false);
  return {};
}

std::string_view Weather::step(bool worse) {
  if (sky == (worse ? Sky::storm : Sky::clear)) return {};
  sky = static_cast<Sky>(worse ? ordinal(sky) + 1 : ordinal(sky) - 1);
  const SkyLore& now = skies.at(ordinal(sky));
  return worse ? now.worsened_to : now.improved_to;
}

std::string_view Weather::description() const { return skies.at(ordinal(sky)).description; }

}  // namespace mudlark::realm
