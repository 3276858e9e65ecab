#include "dungeon/monsters/attacks.hpp"
#include "dungeon/rig.hpp"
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
    rig.enter(Building::offices);
    return rig.choose(office);
  }

  Rig rig;
  Hero& hero = rig.hero;
};

TEST_F(DungeonTown, PricesWithinTheRulesAndNeverBuysForMoreThanItSells) {
  const Item bat{{.name = "Bat", .tval = Tval::sporting, .cost = 1000}};
  for (const Building store : all_stores) {
    EXPECT_THAT(rig.run.stock[store].size(), AllOf(Ge(10), Le(24)));
    if (store == Building::black_market) continue;
    // 4 to 6% of markup, 10% for CHR 12, and the owner's 10% either way.
    EXPECT_THAT(asking_price(rig.run, store, bat), AllOf(Ge(1029), Le(1283)));
    EXPECT_EQ(offer_for(rig.run, store, bat), 600);
  }
  hero.stats[Stat::charisma] = most_stat;
  for (int day = 0; day < 5; ++day, pass_time(rig.run, turns_in_a_day)) {
    for (const Building store : all_stores) {
      for (const Item& item : rig.run.stock[store])
        EXPECT_LE(offer_for(rig.run, store, item), asking_price(rig.run, store, item)) << item.name;
    }
  }
}

TEST_F(DungeonTown, SellsBuysAndTakesCoupons) {
  rig.run.stock[Building::sports] = {{{.name = "& Bat", .tval = Tval::sporting, .cost = 1000}}};
  const Money price = asking_price(rig.run, Building::sports, rig.run.stock[Building::sports][0]);
  rig.give({.name = "& Coupon", .tval = Tval::coupon, .subval = 9, .p1 = 40});
  rig.give({.name = "& Hat^ [%P4]", .tval = Tval::headgear, .cost = 100, .to_ac = 3});
  rig.enter(Building::sports);
  rig.choose("coupon");
  rig.choose("Bat");
  EXPECT_EQ(hero.cash, 2400 - price * 60 / 100);
  rig.choose("Sell");
  EXPECT_THAT(rig.choose("Hat"), HasSubstr("a Hat [+3] for $60"));
  EXPECT_EQ(hero.pack.size(), 1);
  hero.cash = 0;
  rig.keys("\x1b");
  EXPECT_THAT(rig.choose("Hat"), HasSubstr("short"));
}

TEST_F(DungeonTown, ShutsAtNightButForTheBlackMarket) {
  pass_time(rig.run, 10 * turns_in_an_hour);
  EXPECT_THAT(rig.enter(Building::guns), HasSubstr("Shut"));
  hero.cash = 499;
  EXPECT_THAT(rig.enter(Building::black_market), HasSubstr("$500"));
  hero.cash = 500;
  rig.enter(Building::black_market);
  EXPECT_THAT(rig.shown(), HasSubstr("black market"));
}

TEST_F(DungeonTown, TrainsForTheStatedFeeInFourHours) {
  hero.cash = Money{20} * 12 * 12;
  rig.enter(Building::weapons);
  rig.choose("Train");
  rig.choose("Strength");
  EXPECT_EQ(hero.stats[Stat::strength], 13);
  EXPECT_EQ(hero.cash, 0);
  EXPECT_EQ(time_of_day(rig.run), "12:00");
}

TEST_F(DungeonTown, HasAHotelWithWorkBedsAndABus) {
  visit("Hotel");
  rig.choose("work");
  EXPECT_EQ(open_dialogue(rig.run)->choices.size(), 2);
  rig.keys("b\x1b");
  EXPECT_EQ(hero.cash, 2400 + 8 * 5);
  hero.health = 1;
  EXPECT_THAT(rig.choose("A room"), HasSubstr("day 2"));
  EXPECT_EQ(hero.health, hero.most_health());

  EXPECT_THAT(rig.choose("bus"), HasSubstr("No buses"));
  rig.run.boss_beaten = true;
  hero.food = 2199;
  EXPECT_THAT(rig.choose("bus"), HasSubstr("Eat first"));
  hero.food = 2200;
  const int turn = rig.run.turn;
  rig.choose("bus");
  EXPECT_EQ(std::tuple(rig.run.city, rig.run.turn - turn, hero.food, hero.cash, rig.run.deepest),
            std::tuple(1, 10'000, 200, 2370, 0));
}

TEST_F(DungeonTown, HasABankThatChargesPaysAndRemembers) {
  visit("Bank");
  rig.choose("Deposit");
  rig.answer("$1,000");
  EXPECT_EQ(rig.run.bank.savings, 920);
  rig.choose("Borrow");
  EXPECT_THAT(rig.answer("1001"), HasSubstr("not a sum"));
  rig.choose("Borrow");
  rig.answer("ALL");
  pass_time(rig.run, 7 * turns_in_a_day);
  EXPECT_NEAR(static_cast<double>(rig.run.bank.savings), 920 * 1.06, 7);
  EXPECT_NEAR(static_cast<double>(rig.run.bank.debt), 1100, 10);

  for (int marks = 1; marks < 10; ++marks) visit("Bank");
  EXPECT_THAT(visit("Bank"), HasSubstr("sent some people"));
  visit("Bank");
  rig.run.boss_beaten = true;
  visit("Hotel");
  EXPECT_THAT(rig.choose("bus"), HasSubstr("word with the driver"));
  for (int marks = 12; marks <= 16; ++marks) visit("Bank");
  EXPECT_EQ(rig.run.bank.savings, 0);
}

TEST_F(DungeonTown, HasAHospitalForCriticalHitsAndDisease) {
  Monster& brute = rig.monster({1, 0});
  for (int blow = 0; blow < 1000 && hero.injuries.empty(); ++blow) {
    hero.health = hero.most_health();
    suffer_blow(rig.run, brute, {1, 1, {300, 1}});
  }
  ASSERT_FALSE(hero.injuries.empty());
  EXPECT_EQ(hero.most_health() - hero.health, 450);
  hero.diseases = 2;
  visit("Hospital");
  rig.choose("Cure");
  EXPECT_EQ(hero.cash, 2400 - 2 * 10);
  rig.choose("Treat");
  EXPECT_TRUE(hero.injuries.empty() && hero.diseases == 0);
}

TEST_F(DungeonTown, LetsAnApartmentWhoseCupboardOutlastsTheRent) {
  rig.give({.name = "& Heirloom"});
  visit("Apartment");
  rig.choose("rent");
  rig.choose("Store");
  rig.choose("Heirloom");
  EXPECT_TRUE(hero.pack.empty());
  pass_time(rig.run, 7 * turns_in_a_day);
  visit("Apartment");
  EXPECT_THAT(rig.shown(), HasSubstr("minding 1 thing"));
  rig.choose("rent");
  EXPECT_THAT(rig.choose("Heirloom"), HasSubstr("You take a Heirloom"));
}

TEST(DungeonAdvice, AStoreShowsAWeaponsDiceBesideThoseOfTheOneInHand) {
  Rig rig;
  rig.wear(
      {.name = "& Ladle~", .tval = boss::Tval::weapon, .weight = 900, .number = 1, .dice = {3, 6}});
  rig.enter(Building::weapons);
  rig.run.stock[Building::weapons] = {{{.name = "& Whisk~",
                                        .tval = boss::Tval::weapon,
                                        .weight = 900,
                                        .number = 1,
                                        .dice = {2, 5}}}};
  EXPECT_THAT(rig.shown(),
              testing::AllOf(HasSubstr("You wield a Ladle, 3d6."), HasSubstr("a Whisk, 2d5")));
}

TEST(DungeonAdvice, StairsWarnAHeroWhoIsOutOfTheirDepth) {
  for (const int level : {1, 20}) {
    Rig rig;
    rig.hero.level = level;
    rig.hero.health_rolls.assign(static_cast<std::size_t>(level), 50);
    rig.run.depth = 3;
    rig.square({}).ground = Ground::down_stairs;
    EXPECT_EQ(rig.keys(">").find("bigger than you") != std::string::npos, level == 1);
  }
}

TEST(DungeonAdvice, TheLastLightIsAnnouncedAsItIsSwitchedOn) {
  for (const int spares : {1, 2}) {
    Rig rig;
    const boss::Object torch{.name = "& Torch~", .tval = Tval::light, .subval = 300, .p1 = 50};
    rig.wear(torch).p1 = 1;
    rig.give(torch).number = spares;
    EXPECT_EQ(rig.keys("5").find("your last light") != std::string::npos, spares == 1);
  }
}

}  // namespace
}  // namespace mudlark::test
