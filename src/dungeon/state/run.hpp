#pragma once

#include <set>

#include <fmt/core.h>

#include "dungeon/state/dialogue.hpp"
#include "dungeon/state/hero.hpp"
#include "dungeon/state/level.hpp"

namespace mudlark::dungeon {

inline constexpr int turns_in_an_hour = 720;
inline constexpr int turns_in_a_day = 24 * turns_in_an_hour;
/// The Boss leaves when this day begins.
inline constexpr int last_day = 100;

struct City {
  std::string_view name;
  int power;
  int deepest;
};
inline constexpr std::array<City, 8> cities{{{"Seattle", 0, 10},
                                             {"Boise", 6, 10},
                                             {"Denver", 12, 10},
                                             {"Kansas City", 18, 10},
                                             {"Chicago", 24, 10},
                                             {"Detroit", 30, 10},
                                             {"Pittsburgh", 36, 10},
                                             {"New York City", 42, 50}}};
inline constexpr int last_city = 7;

/// In the order that coupons number them, from 1.
enum class Building : std::uint8_t {
  general,
  armoury,
  weapons,
  temple,
  grill,
  artifacts,
  black_market,
  guns,
  sports,
  computers,
  guild,
  offices,
};
inline constexpr auto all_stores = enumerators<Building, 11>();

struct Bank {
  Money savings = 0;
  Money debt = 0;
  int marks = 0;  ///< Visits made in debt without paying.
};

struct Apartment {
  int paid_until = 0;  ///< A day; 0 if it was never rented.
  std::vector<Item> things;
};

/// A choice that has been paid for, and not yet made. Saves keep these by number.
enum class Owed : std::uint8_t { identify, recharge, strong_recharge, genocide, ally };

enum class Tone : std::uint8_t { plain, bad, good, speech };

struct Message {
  std::string text;
  Tone tone = Tone::plain;
  int times = 1;
};

/// Something for the server to know of.
struct Report {
  enum class Kind : std::uint8_t { deed, wizardry };
  Kind kind;
  std::string text;
};

/// One game, whole. It is a value: `press` gives it a key, and a View draws it.
struct Run {
  enum class Stage : std::uint8_t { creation, play, over };
  static constexpr std::size_t most_messages = 100;

  Run(const Data& its_data, std::string its_player, std::uint64_t its_seed)
      : data(&its_data), player(std::move(its_player)), seed(its_seed), dice(its_seed) {}

  bool is_over() const { return stage == Stage::over; }
  bool in_town() const { return depth == 0; }
  int power() const { return depth + cities.at(city).power; }
  int day() const { return turn / turns_in_a_day + 1; }
  int hour() const { return turn % turns_in_a_day / turns_in_an_hour; }
  bool is_night() const { return hour() < 6 || hour() >= 18; }
  /// 1dN, which is 1 if N is less.
  int die(int sides) { return dice.between(1, std::max(sides, 1)); }

  // Each of these stops any running or resting.
  template <class... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) {
    tell(Tone::plain, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  template <class... Args>
  void warn(fmt::format_string<Args...> format, Args&&... args) {
    tell(Tone::bad, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  template <class... Args>
  void cheer(fmt::format_string<Args...> format, Args&&... args) {
    tell(Tone::good, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  void tell(Tone tone, std::string_view text);
  /// This does not.
  void mention(Tone tone, std::string_view text);

  void open(Scene scene);
  void ask(Dialogue dialogue);
  /// For the news office. The hero's title is put before it.
  void report_deed(std::string_view deed);

  const Data* data;
  std::string player;  ///< The account.
  std::uint64_t seed;
  std::uint64_t keys = 0;  ///< How many have been pressed. Each has dice of its own.
  Stage stage = Stage::creation;
  Hero hero;
  Level level;
  Point at;

  int turn = 8 * turns_in_an_hour;
  int city = 0;
  int depth = 0;
  int deepest = 0;  ///< In this city.
  bool boss_beaten = false;
  int wins = 0;
  int day_won = 0;
  std::string fate;

  std::set<std::uint64_t> known_kinds;
  std::map<std::string, int> kills;
  std::vector<Owed> owed;
  Per<Building, std::vector<Item>, all_stores.size()> stock;
  Bank bank;
  Apartment apartment;
  int last_speech = 0;
  bool plain_walls = true;

  bool is_staff = false;
  int wizardry = 0;
  int restores = 0;

  std::deque<Message> messages;

  // The rest is not saved.
  Dice dice;
  std::vector<Scene> scenes;
  std::size_t fresh_messages = 0;  ///< How many came of the last key.
  std::vector<Report> reports;
  const std::vector<std::string>* news = nullptr;  ///< The server's, oldest first.
  bool is_disturbed = false;
  bool wants_to_leave = false;
};

/// "08:05".
std::string time_of_day(const Run& run);
/// "$1,250".
std::string dollars(Money amount);

}  // namespace mudlark::dungeon
