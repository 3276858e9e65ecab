#include "dungeon/dungeon_server.hpp"
#include "dungeon/input/commands.hpp"
#include "dungeon/input/line_input.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/view/line_view.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

boss::Object stack_of(int number, std::string name, Tval tval) {
  return {.name = std::move(name),
          .tval = tval,
          .subval = 300,
          .cost = 10,
          .weight = 1,
          .number = number};
}

class DungeonLines : public testing::Test {
 protected:
  std::string type(std::string_view line) {
    std::string said;
    const LineReply reply = press_keys_for_line(room.run, line, [&](std::string_view key) {
      press(room.run, key);
      said += fresh_messages(room.run).str();
    });
    return said + reply.text.str();
  }

  /// Expects that not even a key was pressed.
  std::string refusal(std::string_view line) {
    const std::uint64_t keys = room.run.keys;
    std::string said = type(line);
    EXPECT_EQ(room.run.keys, keys) << line << ": " << said;
    EXPECT_NE(said, "") << line;
    return said;
  }

  void enter_store() {
    room.run.stock[Building::grill] = {{mask}, {patching}, {antidote}, {lunches}};
    room.enter(Building::grill);
  }

  const boss::Object mask = stack_of(1, "& Goalkeeper's Mask~", Tval::headgear);
  const boss::Object patching = stack_of(5, "& Potion~ of Patching Up", Tval::potion);
  const boss::Object antidote = stack_of(5, "& Potion~ of Antidote", Tval::potion);
  const boss::Object lunches = stack_of(9, "& Packed Lunch~", Tval::food);
  TestRoom room;
  Hero& hero = room.hero;
};

TEST_F(DungeonLines, UsesTheOnlyPotionOnlyIfItIsTheOneNamed) {
  room.give(patching);
  EXPECT_THAT(refusal("drink antidote"), HasSubstr("The choice is: 5 Potions of Patching Up."));
  for (const char* line :
       {"drink potion of antidote", "drink z", "drink n", "drink atch", "drink 5",
        "drink patching antidote", "drink the", "drop mask", "throw mask"})
    refusal(line);
  for (const char* line : {"drink patching", "DRINK a Potion", "quaff pat", "drink a", "drink"})
    EXPECT_THAT(type(line), HasSubstr("You drink")) << line;
  EXPECT_EQ(refusal("drink patching"), "You have nothing to drink.\n");
}

TEST_F(DungeonLines, GuessesNeitherBetweenThingsNorBetweenCommands) {
  room.give(patching);
  room.give(antidote);
  room.give(lunches);
  room.give(stack_of(1, "& Amulet~ of Light Lunches", Tval::amulet));
  EXPECT_THAT(refusal("drink potion"), AllOf(HasSubstr("Patching"), HasSubstr("Antidote")));
  EXPECT_THAT(refusal("dr antidote"), HasSubstr("drink, drop"));
  refusal("b");
  EXPECT_THAT(type("drop lunch"), HasSubstr("a Packed Lunch"));
}

TEST_F(DungeonLines, NoCommandActsOnAWordThatNamesNothing) {
  for (const Tval tval :
       {Tval::potion, Tval::food, Tval::floppy, Tval::ray_gun, Tval::device, Tval::batteries,
        Tval::spike, Tval::thrown, Tval::cloak, Tval::power_pack})
    room.give(stack_of(2, "& Thing~", tval));
  room.wear({.name = "& Abacus", .tval = Tval::computer, .subval = 300});
  room.wear({.name = "& Gun", .tval = Tval::gun, .subval = static_cast<int>(Tval::power_pack)});
  room.leave({}, lunches);
  room.square({0, -1}).become(Ground::shut_door);
  room.square({0, 1}).become(Ground::open_door);
  room.square({-1, 0}).become(Ground::rubble);
  room.monster({3, 0});
  hero.health = 1000;
  for (const Command& command : commands()) {
    const std::uint64_t keys = room.run.keys;
    type(fmt::format("{} xyzzy", command.word));
    const auto shown = open_dialogue(room.run);
    EXPECT_TRUE(room.run.keys == keys || (shown && shown->kind == Dialogue::Kind::page))
        << command.word;
    room.run.dialogues.clear();
  }
  for (const char* line : {"n xyzzy", "n 0", "n -2", "thing", "buy thing", "undo", "back"})
    refusal(line);
}

TEST_F(DungeonLines, NamesAPlaceByWhatIsThereOrByTheWayToIt) {
  room.square({1, -1}).become(Ground::shut_door);
  for (const char* line : {"open n", "open north", "open chest", "bash dummy"}) refusal(line);
  type("open door");
  EXPECT_EQ(room.square({1, -1}).ground, Ground::open_door);
  type("close ne");
  EXPECT_EQ(room.square({1, -1}).ground, Ground::shut_door);

  room.leave({}, lunches);
  refusal("get mask");
  EXPECT_THAT(type("take lunches"), HasSubstr("You take 9 Packed Lunches"));
}

TEST_F(DungeonLines, ThrowsTheWayThatWasNamedThoughAFoeIsInLineElsewhere) {
  room.give(stack_of(3, "& Dart~", Tval::thrown));
  room.monster({2, 0});
  EXPECT_THAT(type("throw w"), Not(HasSubstr("dummy")));
  EXPECT_THAT(type("throw dart to the west"), Not(HasSubstr("dummy")));
  EXPECT_EQ(hero.pack.at(0).number, 1);
  EXPECT_THAT(type("throw dart"), HasSubstr("dummy"));
}

TEST_F(DungeonLines, DoesNotRevealWhatADiskWouldGoOnToAsk) {
  room.wear({.name = "& Abacus", .tval = Tval::computer, .subval = 300});
  room.give(with_bit(Tval::floppy, 4));
  room.give({.name = "& Hat^ (%P2)", .tval = Tval::headgear, .number = 1});
  room.give({.name = "& Bat^ (%P2)", .tval = Tval::sporting, .number = 1});
  EXPECT_THAT(refusal("disk thing hat"), Not(HasSubstr("Bat")));
}

TEST_F(DungeonLines, KeepsAChoiceThatWasPaidForUntilItIsMadeOrGivenUp) {
  room.give({.name = "& Hat^ (%P2)", .tval = Tval::headgear, .number = 1});
  room.give({.name = "& Bat^ (%P2)", .tval = Tval::sporting, .number = 1});
  room.run.pending_choices = {PendingChoice::identify};
  type("wait");
  for (const char* line : {"look", "t", "north"}) refusal(line);
  type("");
  EXPECT_THAT(type("bat"), HasSubstr("a Bat (+0)"));
}

TEST_F(DungeonLines, InAStoreACommandIsACommand) {
  for (const char* line : {"go", "up", "look", "eat", "north", "drink patching", "eq"}) {
    enter_store();
    type(line);
    EXPECT_TRUE(hero.pack.empty()) << line;
  }
  enter_store();
  for (const char* line : {"k", "b", "goat", "e", "d", "buy go", "buy sell", "buy potion",
                           "buy all", "sell mask", "undo mask", "drink xyzzy"})
    refusal(line);
}

TEST_F(DungeonLines, BuysSellsAndUndoesByNameAndNumber) {
  enter_store();
  const Money cash = hero.cash;
  EXPECT_THAT(type("buy patching"), HasSubstr("You buy a Potion of Patching Up"));
  EXPECT_THAT(type("buy 3 lunches"), HasSubstr("You buy 3 Packed Lunches"));
  EXPECT_THAT(type("buy all d"), HasSubstr("You buy 5 Potions of Antidote"));
  EXPECT_THAT(type("buy 7 lunches"), HasSubstr("The most that you can trade is 6"));
  EXPECT_THAT(type("goalkeeper"), HasSubstr("You buy a Goalkeeper's Mask"));
  EXPECT_THAT(type("sell 2 lunch"), HasSubstr("You sell 2 Packed Lunches for $12"));
  EXPECT_THAT(room.shown(), HasSubstr("bar and grill"));
  type("sell");
  EXPECT_THAT(type("sell lunch"), HasSubstr("You sell a Packed Lunch for $6"));
  EXPECT_THAT(room.shown(), HasSubstr("Selling"));
  for (int trade = 0; trade < 6; ++trade) EXPECT_THAT(type("undo"), HasSubstr("You take back"));
  EXPECT_EQ(hero.cash, cash);
  EXPECT_TRUE(hero.pack.empty());
}

TEST_F(DungeonLines, AnswersSeveralMenusInOneLine) {
  room.enter(Building::offices);
  refusal("hotel xyzzy");
  type("bank deposit 100");
  EXPECT_EQ(room.run.bank.savings, 92);
  type("withdraw");
  EXPECT_EQ(type("back"), "");
  type("back");
  type("hotel");
  type("look for work");
  EXPECT_THAT(room.shown(), HasSubstr("Eight hours' work"));
}

TEST_F(DungeonLines, NoJumbleOfWordsInAStoreLeavesATradeThatCannotBeUndone) {
  const std::vector<std::string_view> words{
      "buy", "buy",   "sell", "sell", "undo", "all",     "2",       "0",        "a", "c", "*",
      "-",   "lunch", "mask", "the",  "é",    "several", "potions", "patching", "",  "!", ":"};
  Dice dice(1);
  int trades = 0;
  for (int visit = 0; visit < 30; ++visit) {
    hero.cash = 400;
    hero.pack = {{lunches}};
    enter_store();
    for (int left = 20; left > 0; --left) {
      std::string line;
      for (int word = dice.between(1, 3); word > 0; --word) line.append(dice.pick(words)) += ' ';
      type(line);
    }
    trades += static_cast<int>(room.run.visit.trades.size());
    ASSERT_THAT(audit(room.run), testing::IsEmpty());
    for (int left = 20; left > 0; --left) type("undo");
    ASSERT_EQ(hero.cash, 400);
    ASSERT_EQ(hero.pack, std::vector<Item>{{lunches}});
  }
  EXPECT_GT(trades, 30);
}

TEST_F(DungeonLines, AWallSaysSo) {
  room.square({0, -3}).become(Ground::bedrock);
  EXPECT_EQ(type("n 5"), "There is a wall to the north.\n");
  EXPECT_EQ(room.run.at, (TestRoom::home + Point{0, -2}));
  const int turn = room.run.turn;
  for (const char* line : {"n", "go north", "run n"})
    EXPECT_EQ(type(line), "There is a wall to the north.\n") << line;
  EXPECT_EQ(room.run.turn, turn);
}

TEST_F(DungeonLines, HelpAndHintsNameWordsAndNoKeys) {
  const std::string help = type("help");
  const std::string all = type("commands");
  hero.food = room.run.constants().food_hungry + 1;
  const std::string hint = type("wait");
  EXPECT_THAT(help, AllOf(HasSubstr("'explore'"), HasSubstr("'commands'")));
  EXPECT_THAT(hint, HasSubstr("Eat."));
  EXPECT_THAT(help + all + hint, Not(ContainsRegex("\\(.\\)|Tab|Enter|Esc|arrows|capital")));
  for (const Command& command : commands())
    EXPECT_EQ(all.find(fmt::format("\n{}: ", command.word)) == std::string::npos,
              command.word == "wizard")
        << command.word;
}

TEST_F(DungeonServer, InLinesNoCommandBecomesAName) {
  type("Lin", {"play", "elite", "male", "ninja", "spend"});
  EXPECT_THAT(type("Lin", {"help"}), HasSubstr("Type your answer"));
  EXPECT_THAT(type("Lin", {"look"}), HasSubstr("Your name?"));
  EXPECT_THAT(type("Lin", {"back"}), HasSubstr("best quality"));
  EXPECT_THAT(type("Lin", {"elite male ninja spend", "quit"}), HasSubstr("begin a run"));
  type("Lin", {"play", "elite male ninja spend", "Backus"});
  EXPECT_EQ(run("Lin").hero.title(), "Backus the Ninja");
}

TEST_F(DungeonServer, InLinesTheStockIsReadOnceAndNamedKeysReplayAfterACrash) {
  TestRoom room;
  room.run.player = "Lin";
  room.square({1, 0}).become(Ground::entrance, static_cast<int>(Building::grill));
  room.run.stock[Building::grill] = {{stack_of(9, "& Pie~", Tval::food)},
                                     {stack_of(9, "& Bun~", Tval::food)}};
  store_snapshot(game_server.hub().ledger, room.run);
  EXPECT_THAT(type("Lin", {"play", "e"}), AllOf(HasSubstr("9 Pies"), HasSubstr("9 Buns")));
  for (const char* line : {"buy pie", "buy 3 pies", "sell pie", "undo"}) {
    EXPECT_THAT(type("Lin", {line}),
                AllOf(HasSubstr("in hand"), Not(HasSubstr("Buns")), Not(HasSubstr("Train"))));
  }
  EXPECT_THAT(type("Lin", {"list"}), AllOf(HasSubstr("5 Pies"), HasSubstr("9 Buns")));
  EXPECT_THAT(type("Lin", {"eat pie"}), HasSubstr("You eat"));

  const auto before = standing("Lin");
  wait(1s);
  crash();
  type("Lin", {"play"});
  EXPECT_TRUE(standing("Lin") == before);
}

}  // namespace
}  // namespace mudlark::test
