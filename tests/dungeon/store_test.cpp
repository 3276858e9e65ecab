#include "dungeon/town/store.hpp"

#include "base/strings.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "dungeon/test_room.hpp"
#include "dungeon/town/stock.hpp"
#include "dungeon/town/trade.hpp"
#include "dungeon/view/view.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The black market buys nearly anything, and in the first city pays half of its value.
class DungeonStore : public testing::Test {
 protected:
  DungeonStore() {
    hero.cash = 100'000;
    shelves = {{tonics}, {bat}, {rounds}};
    for (Item& item : shelves) item.identified = true;
  }

  void walk_in() { room.enter(Building::black_market); }
  void walk_out() { room.keys("\x1b\x1b"); }
  auto belongings() const {
    return std::tuple(hero.cash, hero.pack, shelves, room.run.known_kinds, room.run.sold.size());
  }
  std::string trade_several(std::string_view name, std::string_view number) {
    room.choose("several");
    room.choose(name);
    return room.answer(number);
  }

  const boss::Object tonics{.name = "& Tonic~",
                            .tval = Tval::potion,
                            .subval = 300,
                            .cost = 10,
                            .weight = 1,
                            .number = 99};
  const boss::Object bat{.name = "& Bat", .tval = Tval::sporting, .cost = 200, .number = 1};
  const boss::Object rounds{
      .name = "& Round~", .tval = Tval::power_pack, .subval = 600, .cost = 7, .number = 40};
  const boss::Object book{.name = "& Manual", .tval = Tval::tech_manual, .cost = 80, .number = 1};
  const boss::Object mystery{.name = "& Teal Potion~| of Vigour",
                             .tval = Tval::potion,
                             .subval = 301,
                             .cost = 900,
                             .number = 2};
  TestRoom room;
  Hero& hero = room.hero;
  std::vector<Item>& shelves = room.run.stock[Building::black_market];
};

TEST_F(DungeonStore, SellsNothingToAKeyThatIsHeldOnTheWayIn) {
  room.give(bat);
  shelves.assign(store_slots, {bat});
  const auto before = belongings();
  for (const Building building : {Building::black_market, Building::weapons, Building::offices}) {
    for (const Direction& way : compass) {
      for (const std::string& key :
           {std::string(way.arrow), {way.vi}, {to_upper(way.vi)}, std::string{way.keypad}}) {
        room.run.dialogues.clear();
        room.square(way.step).become(Ground::entrance, static_cast<int>(building));
        View view;
        for (int repeat = 0; repeat < 30; ++repeat) {
          if (const auto meant = view.interpret(room.run, key)) press(room.run, *meant);
        }
        ASSERT_FALSE(room.run.dialogues.empty()) << key;
        ASSERT_TRUE(belongings() == before) << key;
      }
    }
  }
}

TEST_F(DungeonStore, KeepsEachLetterWhenTheRowsAboveItGo) {
  room.give(book);
  room.give(book);
  room.give(bat);
  walk_in();
  EXPECT_THAT(room.keys("c"), HasSubstr("You buy a Bat"));
  EXPECT_THAT(room.keys("c"), HasSubstr("That was the last Bat"));
  EXPECT_THAT(room.keys("d"), HasSubstr("You buy 40 Rounds"));

  // The second book is the first one's twin, and still does not inherit its letter.
  EXPECT_THAT(room.keys("-a"), HasSubstr("You sell a Manual for $40"));
  EXPECT_THAT(room.keys("a"), Not(HasSubstr("You sell")));
  EXPECT_THAT(room.shown(), AllOf(HasSubstr("b) a Manual"), HasSubstr("c) a Bat")));

  // What is bought goes before the bats in the pack, and last on the list.
  room.keys(
      "\x1b"
      "a-");
  EXPECT_THAT(room.shown(), AllOf(HasSubstr("c) a Bat"), HasSubstr("f) a Tonic")));
}

TEST_F(DungeonStore, KeepsEachRowUnderTheCursor) {
  walk_in();
  View view;
  for (const char* key : {"down", "down", "down", "down", "enter", "enter", "enter"}) {
    if (const auto meant = view.interpret(room.run, key)) press(room.run, *meant);
  }
  ASSERT_EQ(hero.pack.size(), 1);
  EXPECT_EQ(hero.pack[0].name, bat.name);
}

TEST_F(DungeonStore, ListsAFullPackAfterItsLettersHaveRunOut) {
  for (std::size_t slot = 0; slot < Hero::pack_slots; ++slot) room.give(book);
  walk_in();
  room.keys("-e\x1b");
  room.choose("Bat");
  EXPECT_THAT(room.keys("-e"), HasSubstr("You sell a Bat"));
}

TEST_F(DungeonStore, TakesBackEachTradeInTurn) {
  room.give(mystery);
  room.give({.name = "& Coupon", .tval = Tval::coupon, .subval = 20, .number = 1, .p1 = 40});
  shelves.push_back({mystery});
  shelves.back().identified = true;
  shelves[1].markdown = 20;
  walk_in();
  std::vector<std::pair<decltype(belongings()), std::string>> steps;
  for (const char* keys : {"a", "%c", "-a\x1b", "e", "d"}) {
    steps.emplace_back(belongings(), room.shown());
    ASSERT_THAT(room.keys(keys), HasSubstr(" for $")) << keys;
  }
  for (; !steps.empty(); steps.pop_back()) {
    EXPECT_THAT(room.keys("="), HasSubstr("You take back"));
    EXPECT_TRUE(belongings() == steps.back().first);
    EXPECT_EQ(room.shown(), steps.back().second);
  }
  EXPECT_THAT(room.keys("="), HasSubstr("no trade"));
}

TEST_F(DungeonStore, TakesBackTheEarliestOfVeryManyTradesTogether) {
  walk_in();
  const auto before = belongings();
  room.keys(std::string(max_single_trades + 9, 'a'));
  room.keys(std::string(max_single_trades, '='));
  EXPECT_EQ(hero.pack.at(0).number, 9);
  EXPECT_THAT(room.keys("="), HasSubstr("all your earlier trades"));
  EXPECT_TRUE(belongings() == before);
}

TEST_F(DungeonStore, TakesNothingBackAfterOneLeavesOrTakesALesson) {
  walk_in();
  room.keys("c");
  walk_out();
  walk_in();
  EXPECT_THAT(room.keys("="), HasSubstr("no trade"));

  room.enter(Building::weapons);
  ASSERT_THAT(room.keys("a"), HasSubstr("You buy"));
  room.keys("+");
  EXPECT_THAT(room.shown(), HasSubstr("makes your trades final"));
  EXPECT_THAT(room.keys("a\x1b="), HasSubstr("no trade"));
}

TEST_F(DungeonStore, SaysWhatItBoughtOnlyWhenTheSaleIsFinal) {
  room.give(mystery);
  walk_in();
  std::string heard = room.keys("-a");
  heard += room.shown() + room.keys("\x1b");
  heard += room.shown() + room.keys("=");
  heard += room.keys("\x1b");
  EXPECT_THAT(heard, Not(HasSubstr("Vigour")));
  EXPECT_FALSE(knows_kind(room.run, hero.pack.at(0)));

  walk_in();
  room.keys("-a");
  dungeon::Run hung_up = restore_snapshot(own_data(), snapshot_of(room.run));
  EXPECT_THAT(room.keys("\x1b\x1b"), HasSubstr("What you sold was a Teal Potion of Vigour."));
  press(hung_up, "escape");
  for (const dungeon::Run* run : {&room.run, &hung_up}) {
    EXPECT_TRUE(knows_kind(*run, run->hero.pack.at(0)));
    EXPECT_EQ(std::ranges::count(run->stock[Building::black_market], mystery.name, &Item::name), 1);
  }
}

TEST_F(DungeonStore, TradesSeveralAtThePriceOfOneEach) {
  walk_in();
  const Money each = asking_price(room.run, Building::black_market, shelves[0]);
  EXPECT_THAT(trade_several("Tonic", "12"), HasSubstr("You buy 12 Tonics"));
  EXPECT_EQ(hero.cash, 100'000 - 12 * each);
  room.keys("-");
  EXPECT_THAT(trade_several("Tonic", "5"), HasSubstr("You sell 5 Tonics for $25."));
  EXPECT_THAT(trade_several("Tonic", "all"), HasSubstr("You sell 7 Tonics for $35."));
  EXPECT_TRUE(hero.pack.empty());
}

TEST_F(DungeonStore, SplitsAPileAndNeverForLess) {
  walk_in();
  const Money whole = asking_price(room.run, Building::black_market, shelves[2]);
  for (int lot = 0; lot < 4; ++lot) trade_several("Round", "10");
  EXPECT_EQ(hero.pack.at(0).number, 40);
  EXPECT_THAT(100'000 - hero.cash, AllOf(testing::Ge(whole), testing::Le(whole + 4)));
}

TEST_F(DungeonStore, RefusesAQuantityWhole) {
  shelves[0].weight = 100;
  walk_in();
  const auto before = belongings();
  for (const char* number : {"0", "-1", "100", "99999999999", "two", "", "50"})
    EXPECT_THAT(trade_several("Tonic", number), Not(HasSubstr("You buy"))) << number;
  EXPECT_TRUE(belongings() == before);
  hero.cash = 2 * asking_price(room.run, Building::black_market, shelves[0]);
  EXPECT_THAT(trade_several("Tonic", "3"), HasSubstr("short"));
  EXPECT_THAT(room.keys("="), HasSubstr("no trade"));
}

TEST_F(DungeonStore, HasACupboardAndAHospitalWhoseLettersStayToo) {
  room.give(book);
  room.give(bat);
  hero.injuries = {Injury::concussion, Injury::black_eye};
  room.enter(Building::offices);
  room.keys("caa\x1b");
  EXPECT_TRUE(hero.injuries.has(Injury::black_eye));
  room.keys("e$-aa");
  EXPECT_EQ(hero.pack.size(), 1);
  room.keys(
      "b\x1b"
      "aa");
  EXPECT_EQ(room.run.apartment.things.size(), 1);
}

TEST(DungeonBank, TakesItsFeeFromTheSmallestDeposit) {
  TestRoom room;
  room.enter(Building::offices);
  room.choose("Bank");
  for (int deposit = 0; deposit < 25; ++deposit) {
    room.choose("Deposit");
    room.answer("12");
  }
  // 8% of $300 is $24, and each fee is a whole dollar.
  EXPECT_EQ(room.run.bank.savings, 300 - 25);
}

}  // namespace
}  // namespace mudlark::test
