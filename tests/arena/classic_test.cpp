#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "arena/arena_server.hpp"
#include "support/program.hpp"

// The Gladiator Pits as its manual has it. The figures are those of the rules reference.
namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

const Options classic{.classic = true};

Build build(std::string_view text) { return Build::parse(text).value(); }

struct Pairing {
  std::string_view a;
  std::string_view b;
  std::array<double, 4> a_wins;  ///< Kick at 5, A first and B first; then kick at 6.
};

constexpr std::array<Pairing, 6> pairings{{
    {"6-6-6-6-6", "6-6-6-6-6", {0.628979, 0.371021, 0.624005, 0.375995}},
    {"9-9-2-1-9", "6-6-6-6-6", {0.989238, 0.988932, 0.991297, 0.990922}},
    {"9-9-1-9-2", "3-4-9-9-5", {1.000000, 0.145899, 0.997566, 0.187284}},
    {"7-7-7-1-8", "8-8-6-4-4", {0.808871, 0.756347, 0.804728, 0.766568}},
    {"4-9-2-6-9", "2-9-1-9-9", {0.361128, 0.177494, 0.353606, 0.192282}},
    {"9-5-9-6-1", "5-7-5-4-9", {0.003136, 0.003136, 0.001225, 0.001225}},
}};

TEST(Classic, DerivedValuesOnTheScoreSheet) {
  const std::map<std::string_view, std::array<int, 5>> vectors{
      {"6-6-6-6-6", {66, 18, 18, 24, 4}}, {"9-9-2-1-9", {26, 19, 27, 28, 1}},
      {"9-9-1-9-2", {43, 27, 13, 36, 6}}, {"3-4-9-9-5", {93, 17, 14, 18, 6}},
      {"7-7-7-1-8", {59, 15, 23, 22, 3}}, {"8-8-6-4-4", {62, 20, 16, 28, 5}},
      {"4-9-2-6-9", {36, 24, 27, 18, 1}}, {"2-9-1-9-9", {36, 27, 27, 15, 1}},
      {"9-5-9-6-1", {90, 16, 7, 33, 8}},  {"5-7-5-4-9", {52, 18, 25, 19, 2}}};
  for (const auto& [text, v] : vectors) {
    ArenaServer server(classic);
    server.gladiator("Ada", text);
    EXPECT_THAT(server.type("Ada", "score"),
                HasSubstr(fmt::format("HEALTH {}   ATTACK {}   DEFENCE {}   DAMAGE {}   SPEED {}",
                                      v[0], v[1], v[2], v[3], v[4])));
  }
}

TEST(Classic, TheSpaceOfBuilds) {
  std::array<int, 9> by_speed{};
  double best = 0;
  const std::vector<Build> all = legal_builds();
  for (const Build& other : all) {
    ++by_speed.at(static_cast<std::size_t>(other.speed() - 1));
    best += chance_of_winning(build("4-9-2-6-9"), other, 5) / static_cast<double>(all.size());
  }
  EXPECT_EQ(all.size(), 2826);
  EXPECT_EQ(by_speed, (std::array{52, 295, 589, 654, 561, 375, 236, 59, 5}));
  EXPECT_NEAR(best, 0.9693, 0.00005);
}

TEST(Classic, CharacterStore) {
  const std::vector<std::tuple<int, RollCounts, RollCounts>> vectors{
      {-19, {1000, 0, 0}, {1000, 0, 0}},     {-18, {999, 1, 0}, {999, 1, 0}},
      {-10, {835, 130, 35}, {835, 145, 20}}, {-5, {500, 280, 220}, {500, 335, 165}},
      {0, {165, 260, 575}, {165, 335, 500}}, {5, {20, 100, 880}, {20, 145, 835}},
      {13, {0, 0, 1000}, {0, 1, 999}}};
  for (const auto& [edge, five, six] : vectors) {
    EXPECT_EQ(count_rolls(edge, 5), five) << edge;
    EXPECT_EQ(count_rolls(edge, 6), six) << edge;
  }
}

TEST(Classic, ExactOdds) {
  for (const auto& [a, b, wins] : pairings) {
    for (const std::size_t six : {0U, 1U}) {
      const int margin = six == 1 ? 6 : 5;
      EXPECT_NEAR(chance_striking_first(build(a), build(b), margin), wins.at(2 * six), 1e-6);
      EXPECT_NEAR(1 - chance_striking_first(build(b), build(a), margin), wins.at(2 * six + 1),
                  1e-6);
    }
    const RunResult ran =
        run_mudlark({"arena", "odds", std::string(a), std::string(b), "--format", "json"});
    EXPECT_NEAR(boost::json::parse(ran.output).at("first_wins").as_double(),
                (wins[0] + wins[1]) / 2, 1e-6);
  }
  for (const char* bad : {"9-9-9-9-9", "6-6-6-6", "0-9-9-9-3", "6,6,6,6,6"})
    EXPECT_EQ(run_mudlark({"arena", "odds", bad, "6-6-6-6-6"}).status, 2);
}

TEST(Classic, TheLiveEngineAgreesWithThem) {
  constexpr int fights = 3000;
  Dice dice(1);
  for (const auto& [a, b, wins] : pairings) {
    for (std::size_t column = 0; column < wins.size(); ++column) {
      int won = 0;
      for (int fight = 0; fight < fights; ++fight) {
        Melee melee({{build(a)}, {.build = build(b), .side = 1}}, column < 2 ? 5 : 6, dice);
        melee.fighters[column % 2].strike_order = -1;
        won += melee.fight_out(dice) == 0 ? 1 : 0;
      }
      EXPECT_NEAR(static_cast<double>(won) / fights, wins.at(column), 0.035)
          << a << ", column " << column;
    }
  }
}

TEST(Classic, TheFirstStrikeIsDrawnFairly) {
  ArenaServer server(classic);
  int won = 0;
  for (int fight = 0; fight < 300; ++fight) {
    for (const auto& [name, text] : {std::pair{"Ada", "9-9-1-9-2"}, {"Bea", "3-4-9-9-5"}}) {
      if (!server.find(name)) server.gladiator(name, text);
    }
    server.type("Ada", "challenge bea");
    server.type("Bea", "accept");
    server.finish_bouts();
    won += server.find("Ada") ? 1 : 0;
  }
  EXPECT_NEAR(won / 300.0, (1 + 0.145899) / 2, 0.1);
}

TEST(Classic, Rank) {
  EXPECT_EQ(classic_rank(5, 0, 4), 0);
  EXPECT_EQ(classic_rank(6, 1, 5), 1);
  EXPECT_EQ(classic_rank(0, 30, 0), 0);
  EXPECT_EQ(classic_rank(90, 0, 90), 5);
}

class ClassicPlay : public testing::Test {
 protected:
  ClassicPlay() {
    server.gladiator("Ada", "2-9-1-9-9");
    server.gladiator("Bea", "9-1-9-9-2");  // Can never hit Ada, and is never missed.
    server.type("Cal", "");
  }
  void start_fight() {
    server.type("Ada", "challenge BEA");
    server.type("Bea", "accept");
  }

  ArenaServer server{{.classic = true, .shutdown_password = "Sesame"}};
};

TEST_F(ClassicPlay, CommandsAreWholeWordsOfTheState) {
  for (const char* line :
       {"score", "chat hi", "train", "wh", "look", "fight goose", "shutdown Sesame"})
    EXPECT_THAT(server.type("Cal", line), HasSubstr("no such command")) << line;
  EXPECT_THAT(server.type("Ada", "train"), HasSubstr("no such command"));
  EXPECT_THAT(server.type("Ada", "COMMANDS"),
              AllOf(HasSubstr("challenge"), Not(HasSubstr("create"))));
  server.type("Ada", "challenge bea");
  EXPECT_THAT(server.type("Ada", "accept"), HasSubstr("no such command"));
}

TEST_F(ClassicPlay, ARefusedNameChangesNothing) {
  EXPECT_THAT(server.type("Cal", "create a1"), HasSubstr("3 to 15"));
  EXPECT_THAT(server.type("Cal", "create abc1"), HasSubstr("only letters"));
  EXPECT_THAT(server.type("Cal", "create ADA"), HasSubstr("somebody else"));
  EXPECT_THAT(server.type("Cal", "who"), AllOf(HasSubstr("1 in the crowd"), Not(HasSubstr("bc1"))));
}

TEST_F(ClassicPlay, TrainingHasACapAndACitizenIsNotKept) {
  server.type("Cal", "create cAL\ntrain\nstr\nstr\nstr\nstr\nstr\nstr\nstr\nstr");
  EXPECT_THAT(server.type("Cal", "str"), HasSubstr("no higher"));
  EXPECT_THAT(server.type("Cal", "leave\nscore"),
              AllOf(HasSubstr("Cal the Citizen"), HasSubstr("17 points")));
  EXPECT_THAT(server.type("Ada", "challenge cal"), HasSubstr("not a gladiator"));
  server.hang_up("Cal");
  EXPECT_FALSE(server.find("Cal"));
}

TEST_F(ClassicPlay, SpeechReachesTheRoomAndChatEveryone) {
  server.type("Cal", "emote boos");
  EXPECT_THAT(server.seen("Ada"), HasSubstr("Someone in the crowd boos"));
  start_fight();
  server.type("Ada", "say psst\nchat hello");
  EXPECT_THAT(server.seen("Bea"), HasSubstr("Ada says, 'psst'"));
  EXPECT_THAT(server.seen("Cal"), AllOf(HasSubstr("A fight begins"),
                                        HasSubstr("Ada chats, 'hello'"), Not(HasSubstr("psst"))));
}

TEST_F(ClassicPlay, BlowsFallOnTheirSecondsAndDeathIsForGood) {
  start_fight();
  server.seen("Ada");
  // Bea's health is 99 and each kick does 15, so the seventh, at second 25, kills.
  for (int second = 1; second <= 25; ++second)
    EXPECT_EQ(server.wait("Ada", 1s).find("full kick") != std::string::npos, second % 4 == 1)
        << second;
  EXPECT_THAT(server.seen("Cal"),
              AllOf(HasSubstr("Bea has been killed by Ada"), Not(HasSubstr("kick"))));
  EXPECT_THAT(server.type("Bea", "who"), HasSubstr("2 in the crowd"));
  server.crash();
  EXPECT_FALSE(server.find("Bea"));
  EXPECT_THAT(server.type("Ada", "create ada\nscore"), HasSubstr("Wins 1   Losses 0   Kills 1"));
  EXPECT_THAT(server.type("Bea", "create bea"), HasSubstr("You are Bea, a citizen"));
}

TEST(Classic, WoundsEqualToHealthAreSurvived) {
  Dice dice(1);
  Melee melee({{build("2-9-1-9-9")}, {.build = build("9-1-9-9-2"), .side = 1, .wounds = 84}}, 5,
              dice);
  melee.pass_second();
  EXPECT_EQ(melee.strike(dice)->damage, 15);
  EXPECT_FALSE(melee.winner());
}

TEST_F(ClassicPlay, QuittingOrALostLinkSurrenders) {
  start_fight();
  server.type("Bea", "quit");
  EXPECT_THAT(server.seen("Ada"),
              AllOf(HasSubstr("Bea has surrendered"), HasSubstr("Victory to Ada")));
  server.type("Bea", "create bea");
  start_fight();
  server.hang_up("Bea");
  server.crash();
  EXPECT_EQ(
      (std::array{server.find("Ada")->wins, server.find("Ada")->kills, server.find("Bea")->losses}),
      (std::array{2, 0, 2}));
}

TEST_F(ClassicPlay, NobodyIsInTwoFights) {
  server.gladiator("Cal");
  server.type("Ada", "challenge bea\nchallenge cal");
  EXPECT_THAT(server.type("Bea", "accept"), HasSubstr("Nobody has challenged you"));
  server.type("Cal", "challenge ada");
  EXPECT_THAT(server.type("Ada", "accept"), HasSubstr("Cal against Ada"))
      << "the roles were swapped";
  EXPECT_THAT(server.type("Bea", "challenge ada"), HasSubstr("free to fight"));
}

TEST_F(ClassicPlay, ShutdownNeedsItsPasswordAndRecordsNothing) {
  start_fight();
  EXPECT_THAT(server.type("Bea", "shutdown sesame"), HasSubstr("not the password"));
  EXPECT_THAT(server.type("Ada", "shutdown Sesame"), HasSubstr("shut down"));
  server.crash();
  EXPECT_EQ(server.find("Ada")->wins + server.find("Ada")->losses + server.find("Bea")->wins +
                server.find("Bea")->losses,
            0);

  ArenaServer without(classic);
  without.gladiator("Ada");
  EXPECT_THAT(without.type("Ada", "shutdown"), HasSubstr("no such command"));
}

}  // namespace
}  // namespace mudlark::test
