#include <array>
#include <map>

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "support/test_realm.hpp"

// Plays the starter world as a newcomer would: by typing, and by reading what comes back.
// `--gtest_random_seed=N` plays with other dice.
namespace mudlark::test {
namespace {

struct ClassOrRace {
  std::string_view character_class;
  std::string_view guild;    ///< The way there from Gauge Square, as on the signpost.
  std::string_view lesson;   ///< What to practise.
  std::string_view opening;  ///< The command that starts a fight.
};

constexpr auto callings = std::to_array<ClassOrRace>({
    {"mage", "nnee", "magic missile", "cast 'magic missile'"},
    {"cleric", "nnww", "armor", "kill"},
    {"thief", "wwwsww", "backstab", "backstab"},
    {"warrior", "wwwnn", "kick", "kill"},
    {"dredger", "d", "sling", "sling"},
});

// Round trips from Gauge Square.
constexpr std::string_view inner_flats = "ssdwwseeeenwwunn";
constexpr std::string_view outer_flats = "ssdsswseenwnnunn";

constexpr auto quarry = std::to_array<std::string_view>(
    {"lump", "poacher", "oystercatcher", "eel", "gull", "rat", "crab", "sandhopper", "lugworm"});

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// What follows `label`, or nothing.
std::string_view after(std::string_view text, std::string_view label) {
  return has(text, label) ? text.substr(text.find(label) + label.size()) : "";
}

int number_after(std::string_view text, std::string_view label) {
  text = after(text, label);
  return parse_int(text.substr(0, text.find_first_not_of("-0123456789"))).value_or(0);
}

std::string way_back(std::string_view way) {
  constexpr std::string_view opposites = "nsewud";
  std::string back(way.rbegin(), way.rend());
  for (char& step : back) step = opposites[opposites.find(step) ^ 1U];
  return back;
}

class Newcomer {
 public:
  explicit Newcomer(const ClassOrRace& character_class)
      : calling_(character_class),
        game_(project("content/starter"),
              1 + static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))) {
    game_.join("Ada", {.character_class = std::string(character_class.character_class)});
    type("autoloot");
    follow_tutorial();
  }

  void play_to(int goal) {
    while (level() < goal && has_time()) {
      if (has_died_) start_again();
      run_errands();
      hunt(level() < 3 ? inner_flats : outer_flats);
    }
  }

  /// Walks past every warning on the marsh, and in on the Church Grim.
  void be_rash() {
    type("run 8enene");
    while (!has_died_ && has_time()) wait(10s);
  }

  int level() { return number_after(type("score"), "Level "); }

  std::map<int, Duration> reached;  ///< When each level came.
  int deaths = 0;

 private:
  std::string read(std::string text) {
    if (const int level = number_after(text, "You have reached level ")) reached[level] = played_;
    if (has(text, "you draw breath again")) has_died_ = true;
    news_ += text;
    return text;
  }
  std::string wait(Duration length) {
    played_ += length;
    return read(game_.wait("Ada", length));
  }
  /// Each line takes a few seconds to think of and type.
  std::string type(std::string_view line) {
    const std::string reply = read(game_.type("Ada", line));
    return reply + wait(3s);
  }
  std::string type(std::string_view verb, std::string_view words) {
    return type(fmt::format("{} {}", verb, words));
  }
  void type_each(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) type(line);
  }
  bool has_time() const { return played_ < 4h; }

  /// Cook may shut it again at any moment.
  void go_through_door(std::string_view way) {
    while (!has(type(way), "[ Exits") && has_time()) type("open door");
  }

  void follow_tutorial() {
    type_each({"n", "get jersey", "wear jersey", "get boots", "wear boots", "n", "get hook",
               "wield hook", "e", "get lantern", "hold lantern", "e", "e", "get key",
               "unlock chest", "open chest", "get bun from chest"});
    go_through_door("e");
    fight("kill", "crab");
    type_each({"s", "u"});
  }

  /// The Society will dress and arm anyone twice.
  void start_again() {
    ++deaths;
    has_died_ = false;
    type_each({"wimpy 0", "run dn"});
    go_through_door("w");
    type("run wwwss");
    recover();
    follow_tutorial();
  }

  void recover() {
    const auto is_fit = [this] {
      const std::string score = type("score");
      return 4 * number_after(score, "Health ") >= 3 * number_after(score, "/") &&
             number_after(score, "Moves ") >= 30;
    };
    if (is_fit()) return;
    type("sleep");
    while (!is_fit() && has_time()) wait(20s);
    type_each({"wake", "stand"});
  }

  void visit(std::string_view way, std::initializer_list<std::string_view> lines) {
    recover();
    type("run", way);
    type_each(lines);
    type("run", way_back(way));
  }

  void run_errands() {
    const std::string score = type("score");
    type("wimpy", std::to_string(number_after(score, "/") / 3));
    type("drink fountain");
    visit("wn", {"buy pie", "eat pie"});
    if (number_after(score, "Practices ") > 0) {
      const std::string lesson = fmt::format("practice {}", calling_.lesson);
      visit(calling_.guild, {lesson, lesson, lesson});
    }
    visit("sswwww", {"sell all", "junk all"});

    const std::string worn = type("equipment");
    const auto can_afford = [&](int coins) { return number_after(type("score"), "Gold ") > coins; };
    if (!has(worn, "storm") && can_afford(40))
      visit("ws", {"buy storm", "remove lantern", "hold storm"});
    if (!has(worn, "trousers") && can_afford(170))
      visit("wws", {"buy cap", "buy trousers", "buy lid", "wear all"});
    if (!has(worn, "dirk") && can_afford(520))
      visit("wwn", {"buy dirk", "remove hook", "wield dirk"});
  }

  void hunt(std::string_view beat) {
    for (const char step : beat) {
      if (has_died_) return;
      recover();
      const std::string room = type(std::string(1, step));
      for (const std::string_view word : quarry) {
        if (has(after(room, "[ Exits"), word)) clear_out(word, room);
      }
    }
  }

  void clear_out(std::string_view word, std::string_view room) {
    for (int fights = 0; fights < 3 && !has_died_; ++fights) {
      const std::string verdict = type("consider", word);
      if (!has(verdict, "even match") && !has(verdict, "the better of")) return;
      if (calling_.character_class == "cleric" && !has(type("affects"), "armor"))
        type("cast 'armor'");
      if (!fight(calling_.opening, word) && !has_died_) find_again(room);
      recover();
    }
  }

  /// Whether the fight ended where it began.
  bool fight(std::string_view opening, std::string_view word) {
    news_.clear();
    const auto saw = [&](std::string_view part) { return has(news_, part); };
    const auto is_over = [&] { return saw("is dead") || saw("You run for") || has_died_; };
    type(opening, word);
    while (!is_over() && !saw("You see nobody") && has_time()) type("kill", word);
    return !saw("You run for");
  }

  /// After fleeing, tries each way out until one leads to the room that was left.
  void find_again(std::string_view room) {
    const std::string_view title = take_line(room);
    recover();
    for (const std::string_view way : {"n", "s", "e", "w", "u", "d"}) {
      const std::string there = type(way);
      if (has(there, title)) return;
      if (!has(there, "You cannot go")) type(way_back(way));
    }
  }

  ClassOrRace calling_;
  TestRealm game_;
  std::string news_;  ///< What has been shown since the last fight began.
  Duration played_{};
  bool has_died_ = false;
};

class Career : public testing::TestWithParam<ClassOrRace> {};

TEST_P(Career, ReachesLevelFiveInAnEvening) {
  Newcomer ada(GetParam());
  ada.play_to(5);
  ASSERT_GE(ada.level(), 5);
  EXPECT_LE(ada.reached.at(2) / 1min, 15);
  EXPECT_LE(ada.reached.at(5) / 1min, 150);
  EXPECT_LE(ada.deaths, 2);
  RecordProperty("minutes_to_level_2", std::to_string(ada.reached.at(2) / 1min));
  RecordProperty("minutes_to_level_5", std::to_string(ada.reached.at(5) / 1min));
  RecordProperty("deaths", ada.deaths);
}

TEST_P(Career, CarriesOnAfterDying) {
  Newcomer ada(GetParam());
  ada.be_rash();
  ada.play_to(3);
  EXPECT_GE(ada.deaths, 1);
  EXPECT_GE(ada.level(), 3);
}

INSTANTIATE_TEST_SUITE_P(Starter, Career, testing::ValuesIn(callings),
                         [](const auto& test) { return std::string(test.param.character_class); });

}  // namespace
}  // namespace mudlark::test
