#include "dungeon/monsters/attacks.hpp"
#include "dungeon/test_room.hpp"
#include "dungeon/town/clock.hpp"
#include "dungeon/town/stock.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

class DungeonTown : public testing::Test {
 protected:
  std::string visit(std::string_view office) {
    room.enter(Building::offices);
    return room.choose(office);
  }

  TestRoom room;
  Hero& hero = room.hero;
};

TEST_F(DungeonTown, PricesWithinTheRulesAndNeverBuysForMoreThanItSells) {
  const Item bat{{.name = "Bat", .tval = Tval::sporting, .cost = 1000}};
  for (const Building store : all_stores) {
    EXPECT_THAT(room.run.stock[store].size(), AllOf(Ge(10), Le(24)));
    if (store == Building::black_market) continue;
    // 4 to 6% of markup, 10% for CHR 12, and the owner's 10% either way.
    EXPECT_THAT(asking_price(room.run, store, bat), AllOf(Ge(1029), Le(1283)));
    EXPECT_EQ(offer_for(room.run, store, bat), 600);
  }
  hero.stats[Stat::charisma] = max_stat;
  for (int day = 0; day < 5; ++day, pass_time(room.run, turns_in_a_day)) {
    for (const Building store : all_stores) {
      for (const Item& item : room.run.stock[store])
        EXPECT_LE(offer_for(room.run, store, item), asking_price(room.run, store, item))
            << item.name;
    }
  }
}

TEST_F(DungeonTown, SellsBuysAndTakesCoupons) {
  room.run.stock[Building::sports] = {{{.name = "& Bat", .tval = Tval::sporting, .cost = 1000}}};
  const Money price = asking_price(room.run, Building::sports, room.run.stock[Building::sports][0]);
  room.give({.name = "& Coupon", .tval = Tval::coupon, .subval = 9, .p1 = 40});
  room.give({.name = "& Hat^ [%P4]", .tval = Tval::headgear, .cost = 100, .to_ac = 3});
  room.enter(Building::sports);
  room.choose("coupon");
  room.choose("Bat");
  EXPECT_EQ(hero.cash, 2400 - price * 60 / 100);
  room.choose("Sell");
  EXPECT_THAT(room.choose("Hat"), HasSubstr("a Hat for $60"));
  EXPECT_EQ(hero.pack.size(), 1);
  hero.cash = 0;
  EXPECT_THAT(room.keys("\x1b\x1b"), HasSubstr("a Hat [+3]"));
  room.enter(Building::sports);
  EXPECT_THAT(room.choose("Hat"), HasSubstr("short"));
}

TEST_F(DungeonTown, ShutsAtNightButForTheBlackMarket) {
  pass_time(room.run, 10 * turns_in_an_hour);
  EXPECT_THAT(room.enter(Building::guns), HasSubstr("Shut"));
  hero.cash = 499;
  EXPECT_THAT(room.enter(Building::black_market), HasSubstr("$500"));
  hero.cash = 500;
  room.enter(Building::black_market);
  EXPECT_THAT(room.shown(), HasSubstr("black market"));
}

TEST_F(DungeonTown, TrainsForTheStatedFeeInFourHours) {
  hero.cash = Money{20} * 12 * 12;
  room.enter(Building::weapons);
  room.choose("Train");
  room.choose("Strength");
  EXPECT_EQ(hero.stats[Stat::strength], 13);
  EXPECT_EQ(hero.cash, 0);
  EXPECT_EQ(time_of_day(room.run), "12:00");
}

TEST_F(DungeonTown, HasAHotelWithWorkBedsAndABus) {
  visit("Hotel");
  room.choose("work");
  EXPECT_EQ(open_dialogue(room.run)->choices.size(), 2);
  room.keys("b\x1b");
  EXPECT_EQ(hero.cash, 2400 + 8 * 5);
  hero.health = 1;
  EXPECT_THAT(room.choose("A room"), HasSubstr("day 2"));
  EXPECT_EQ(hero.health, hero.max_health());

  EXPECT_THAT(room.choose("bus"), HasSubstr("No buses"));
  room.run.boss_beaten = true;
  hero.food = 2199;
  EXPECT_THAT(room.choose("bus"), HasSubstr("Eat first"));
  hero.food = 2200;
  const int turn = room.run.turn;
  room.choose("bus");
  EXPECT_EQ(std::tuple(room.run.city, room.run.turn - turn, hero.food, hero.cash, room.run.deepest),
            std::tuple(1, 10'000, 200, 2370, 0));
}

TEST_F(DungeonTown, HasABankThatChargesPaysAndRemembers) {
  visit("Bank");
  room.choose("Deposit");
  room.answer("$1,000");
  EXPECT_EQ(room.run.bank.savings, 920);
  room.choose("Borrow");
  EXPECT_THAT(room.answer("1001"), HasSubstr("not a sum"));
  room.choose("Borrow");
  room.answer("ALL");
  pass_time(room.run, 7 * turns_in_a_day);
  EXPECT_NEAR(static_cast<double>(room.run.bank.savings), 920 * 1.06, 7);
  EXPECT_NEAR(static_cast<double>(room.run.bank.debt), 1100, 10);

  for (int marks = 1; marks < 10; ++marks) visit("Bank");
  EXPECT_THAT(visit("Bank"), HasSubstr("sent some people"));
  visit("Bank");
  room.run.boss_beaten = true;
  visit("Hotel");
  EXPECT_THAT(room.choose("bus"), HasSubstr("word with the driver"));
  for (int marks = 12; marks <= 16; ++marks) visit("Bank");
  EXPECT_EQ(room.run.bank.savings, 0);
}

TEST_F(DungeonTown, HasAHospitalForCriticalHitsAndDisease) {
  Monster& brute = room.monster({1, 0});
  for (int blow = 0; blow < 1000 && hero.injuries.empty(); ++blow) {
    hero.health = hero.max_health();
    suffer_blow(room.run, brute, {1, 1, {300, 1}});
  }
  ASSERT_FALSE(hero.injuries.empty());
  EXPECT_EQ(hero.max_health() - hero.health, 450);
  hero.diseases = 2;
  visit("Hospital");
  room.choose("Cure");
  EXPECT_EQ(hero.cash, 2400 - 2 * 10);
  room.choose("Treat");
  EXPECT_TRUE(hero.injuries.empty() && hero.diseases == 0);
}

TEST_F(DungeonTown, LetsAnApartmentWhoseCupboardOutlastsTheRent) {
  room.give({.name = "& Heirloom"});
  visit("Apartment");
  room.choose("rent");
  room.choose("Store");
  room.choose("Heirloom");
  EXPECT_TRUE(hero.pack.empty());
  pass_time(room.run, 7 * turns_in_a_day);
  visit("Apartment");
  EXPECT_THAT(room.shown(), HasSubstr("minding 1 thing"));
  room.choose("rent");
  EXPECT_THAT(room.choose("Heirloom"), HasSubstr("You take a Heirloom"));
}

TEST(DungeonAdvice, AStoreShowsAWeaponsDiceBesideThoseOfTheOneInHand) {
  TestRoom room;
  room.wear(
      {.name = "& Ladle~", .tval = boss::Tval::weapon, .weight = 900, .number = 1, .dice = {3, 6}});
  room.enter(Building::weapons);
  room.run.stock[Building::weapons] = {{{.name = "& Whisk~",
                                         .tval = boss::Tval::weapon,
                                         .weight = 900,
                                         .number = 1,
                                         .dice = {2, 5}}}};
  EXPECT_THAT(room.shown(),
              testing::AllOf(HasSubstr("You wield a Ladle, 3d6."), HasSubstr("a Whisk, 2d5")));
}

TEST(DungeonAdvice, StairsWarnAHeroWhoIsOutOfTheirDepth) {
  for (const int level : {1, 20}) {
    TestRoom room;
    room.hero.level = level;
    room.hero.health_rolls.assign(static_cast<std::size_t>(level), 50);
    room.run.depth = 3;
    room.square({}).ground = Ground::down_stairs;
    EXPECT_EQ(room.keys(">").find("bigger than you") != std::string::npos, level == 1);
  }
}

TEST(DungeonAdvice, TheLastLightIsAnnouncedAsItIsSwitchedOn) {
  for (const int spares : {1, 2}) {
    TestRoom room;
    const boss::Object torch{.name = "& Torch~", .tval = Tval::light, .subval = 300, .p1 = 50};
    room.wear(torch).p1 = 1;
    room.give(torch).number = spares;
    EXPECT_EQ(room.keys("5").find("your last light") != std::string::npos, spares == 1);
  }
}

}  // namespace
}  // namespace mudlark::test
