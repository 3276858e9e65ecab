#pragma once

#include <cstdint>
#include <string_view>

#include "base/dice.hpp"
#include "base/time.hpp"

// The game's own date and weather.
namespace mudlark::realm {

constexpr Duration game_hour = 75s;
constexpr int hours_per_day = 24;
constexpr int days_per_month = 35;
constexpr int months_per_year = 17;
constexpr Duration game_month = game_hour * hours_per_day * days_per_month;
constexpr Duration game_year = game_month * months_per_year;
/// When CircleMUD's calendar began, so that a world keeps its date when it moves here.
constexpr Instant stock_epoch = from_millis(650'336'715'000);

struct Date {
  int year = 0;
  int month = 0;  ///< From 0.
  int day = 1;    ///< From 1.
  int hour = 0;

  static Date after(Duration since_epoch);

  bool is_night() const { return hour >= 21 || hour < 5; }
  std::string_view weekday_name() const;
  std::string_view month_name(bool as_in_darkover) const;
  std::string_view season_name() const;
  /// What those outdoors see the sun do at this hour, if anything.
  std::string_view sun_news() const;
};

enum class Sky : std::uint8_t { clear, cloudy, rain, storm };

/// One state for the whole world. It follows a wandering pressure, a step at a time.
struct Weather {
  int pressure = 1010;
  int trend = 0;
  Sky sky = Sky::clear;

  /// Each returns what those outdoors see change, if anything.
  std::string_view pass_hour(Dice& dice);
  std::string_view step(bool worse);

  std::string_view description() const;
};

struct Calendar {
  Instant epoch = stock_epoch;
  Weather weather;
};

}  // namespace mudlark::realm
