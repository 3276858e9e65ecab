#pragma once

#include <set>

#include <fmt/core.h>

#include "dungeon/state/dialogue.hpp"
#include "dungeon/state/hero.hpp"
#include "dungeon/state/level.hpp"
#include "dungeon/state/lore.hpp"
#include "dungeon/state/visit.hpp"

// All the state of one game, from creation to death.
namespace mudlark::dungeon {

inline constexpr int turns_in_an_hour = 720;
inline constexpr int turns_in_a_day = 24 * turns_in_an_hour;
inline constexpr int sunrise_hour = 6;
inline constexpr int sunset_hour = 18;
inline constexpr int waking_hour = 8;
inline constexpr int metres_per_depth = 50;

struct City {
  std::string_view name;
  int power;
  int deepest;
};
inline constexpr std::array<City, 8> cities{{
    {.name = "Seattle", .power = 0, .deepest = 10},
    {.name = "Boise", .power = 6, .deepest = 10},
    {.name = "Denver", .power = 12, .deepest = 10},
    {.name = "Kansas City", .power = 18, .deepest = 10},
    {.name = "Chicago", .power = 24, .deepest = 10},
    {.name = "Detroit", .power = 30, .deepest = 10},
    {.name = "Pittsburgh", .power = 36, .deepest = 10},
    {.name = "New York City", .power = 42, .deepest = 50},
}};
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

/// It stays behind the counter until the hero leaves, since the sale may be taken back.
struct Sale {
  Building store = Building::general;
  Item item;
};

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
enum class PendingChoice : std::uint8_t { identify, recharge, strong_recharge, genocide, ally };

enum class Tone : std::uint8_t { plain, bad, good, speech };

struct Message {
  std::string text;
  Tone tone = Tone::plain;
  int times = 1;
};

/// Something for the server to know of.
struct Notice {
  enum class Kind : std::uint8_t { news, wizard_use };
  Kind kind;
  std::string text;
};

/// What a snapshot keeps of a run, besides its level.
struct SavedRun {
  std::string player;  ///< The account.
  std::uint64_t seed = 0;
  std::uint64_t keys = 0;  ///< How many have been pressed. Each has dice of its own.
  Hero hero;
  Point at;

  int turn = waking_hour * turns_in_an_hour;
  int city = 0;
  int depth = 0;
  int deepest = 0;  ///< In this city.
  bool boss_beaten = false;
  int wins = 0;
  int day_won = 0;

  std::set<std::uint64_t> known_kinds;
  std::map<std::string, int> kills;
  std::vector<PendingChoice> pending_choices;
  EnumArray<Building, std::vector<Item>, all_stores.size()> stock;
  std::vector<Sale> sold;
  Bank bank;
  Apartment apartment;
  int last_speech = 0;
  bool plain_walls = true;

  bool is_staff = false;
  int wizard_uses = 0;
  int restores = 0;

  std::optional<int> daily;   ///< Of a daily run, its date: in days since 1970.
  std::map<int, int> visits;  ///< In a daily run, how often each level has been made.

  std::deque<Message> messages;
};

/// One game, whole. It is a value: `press` gives it a key, and a View draws it.
struct Run : SavedRun {
  enum class Stage : std::uint8_t { creation, play, over };
  static constexpr std::size_t max_messages = 100;

  Run(const Data& its_data, std::string its_player, std::uint64_t its_seed)
      : SavedRun{.player = std::move(its_player), .seed = its_seed},
        data(&its_data),
        dice(its_seed) {}

  const Constants& constants() const { return data->constants; }
  bool is_over() const { return stage == Stage::over; }
  bool in_town() const { return depth == 0; }
  int power() const { return depth + cities.at(city).power; }
  int day() const { return turn / turns_in_a_day + 1; }
  int hour() const { return turn % turns_in_a_day / turns_in_an_hour; }
  bool is_night() const { return hour() < sunrise_hour || hour() >= sunset_hour; }
  /// 1dN, which is 1 if N is less.
  int roll_die(int sides) { return dice.between(1, std::max(sides, 1)); }
  /// In a daily run, makes the next rolls those that every player has on this occasion.
  void use_daily_dice(int occasion);

  // Each of these stops any running or resting.
  template <class... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) {
    tell(Tone::plain, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  template <class... Args>
  void say_bad(fmt::format_string<Args...> format, Args&&... args) {
    is_alarmed = true;
    tell(Tone::bad, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  template <class... Args>
  void say_good(fmt::format_string<Args...> format, Args&&... args) {
    tell(Tone::good, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  void tell(Tone tone, std::string_view text);
  /// The same, but running or resting goes on.
  void say_quietly(Tone tone, std::string_view text);

  void open(DialogueSource source);
  void ask(Dialogue dialogue);
  /// For the news office. The hero's title is put before it.
  void report_news(std::string_view deed);

  const Data* data;
  Level level;  ///< It is saved too.

  // The rest is not saved.
  Stage stage = Stage::creation;
  std::string fate;
  Dice dice;
  std::vector<DialogueSource> dialogues;
  Visit visit;
  bool must_ask = false;           ///< During a key that `naming_key` came before.
  std::size_t fresh_messages = 0;  ///< How many came of the last key.
  std::vector<Notice> notices;
  const std::vector<std::string>* news = nullptr;  ///< The server's, oldest first.
  /// The player's. It is only shown, so that a run replays without it.
  const Lore* lore = nullptr;
  bool is_disturbed = false;
  bool is_alarmed = false;  ///< Set by `say_bad`, which stops even a journey.
  bool wants_to_leave = false;
};

/// What the run is waiting on, if it is not waiting for a command.
std::optional<Dialogue> open_dialogue(const Run& run);
/// "08:05".
std::string time_of_day(const Run& run);
/// "$1,250".
std::string dollars(Money amount);

}  // namespace mudlark::dungeon
