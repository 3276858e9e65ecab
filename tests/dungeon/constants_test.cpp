#include "dungeon/hero/inventory.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/pathfinding.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/test_room.hpp"
#include "dungeon/town/stock.hpp"
#include "support/paths.hpp"
#include "tools/dungeon.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;

std::shared_ptr<const Data> data_with_constants(std::string_view text) {
  const TempFolder folder;
  folder.write("constants.dat", text);
  return tools::load_dungeon({folder.path(), project("content")});
}

/// An Alien Wrestler, who has the most to sell. Each character is a key at the menu of points.
Hero hero_after_trading(const Data& data, std::string_view trades) {
  dungeon::Run run(data, "Ada", 1);
  begin(run);
  for (const char key : "hfa" + std::string(trades) + ".:") press(run, {&key, 1});
  return run.hero;
}

Money resale_of_pack_and_gear(const dungeon::Run& run) {
  Money total = 0;
  for (const Item& item : run.hero.pack) total += offer_for(run, Building::grill, item);
  for (const std::optional<Item>& item : run.hero.worn.all)
    total += item ? offer_for(run, Building::grill, *item) : 0;
  return total;
}

TEST(DungeonConstants, ShapeLevelsWhoseStairsCanBeReached) {
  for (const Point size : {Point{66, 22}, Point{396, 33}}) {
    const auto data = data_with_constants(
        fmt::format("level_width {}\nlevel_height {}\nrooms 8\nmin_monsters 100\nroom_objects 60",
                    size.x, size.y));
    dungeon::Run run = new_run(*data, 1);
    for (int depth = 1; depth <= 10; ++depth) {
      go_to_depth(run, depth);
      EXPECT_EQ((Point{run.level.width(), run.level.height()}), size);
      EXPECT_THAT(audit(run), testing::IsEmpty());
      const Goal is_way_up = [&](Point at) { return run.level[at].ground == Ground::up_stairs; };
      EXPECT_FALSE(find_route(run, is_way_up, RouteRisk::guessing).empty()) << depth;
    }
  }
}

TEST(DungeonConstants, SetTheCrowdsAndTheLastDay) {
  const auto data = data_with_constants("townsfolk 3\nlast_day 2");
  dungeon::Run run = new_run(*data, 1);
  EXPECT_EQ(run.level.monsters.size(), 3);
  run.city = last_city;
  go_to_depth(run, 50);
  EXPECT_NE(run.level.city_boss(), nullptr);
  run.turn = turns_in_a_day;
  go_to_depth(run, 50);
  EXPECT_EQ(run.level.city_boss(), nullptr);
}

TEST(DungeonCreation, RaisesAtMostTwentyPointsWhateverIsSold) {
  constexpr Money unspent = 400 + 100 * 20;
  std::string everything;
  for (char sale = 'A'; sale <= 'Q'; ++sale) {
    EXPECT_LE(hero_after_trading(own_data(), std::string(12, sale)).cash, unspent + 400) << sale;
    everything += std::string(3, sale);
  }
  EXPECT_EQ(hero_after_trading(own_data(), everything).cash, unspent + 400);
  EXPECT_EQ(hero_after_trading(own_data(), "BBBBBBBBBBBB").stats[Stat::intelligence], 14 - 2);
}

TEST(DungeonCreation, TakesBackWhatWasBoughtWithoutLimit) {
  const Hero hero = hero_after_trading(own_data(), "BBppPPaaaaAAAAbbCC");
  EXPECT_EQ(hero.hit_die, 6 + 15);
  EXPECT_EQ(hero.stats[Stat::wisdom], 8 - 2);
  EXPECT_EQ(hero.cash, 400 + 120 * 20);
}

TEST(DungeonCreation, SellsDownToThreeAndResellsTheKitByBossRules) {
  const auto data = data_with_constants("");
  EXPECT_EQ(hero_after_trading(*data, "BBBBBBBBBBBB").stats[Stat::intelligence], 3);
  EXPECT_GT(resale_of_pack_and_gear(new_run(*data, 1, Class::scientist)), 174);
}

TEST(DungeonCreation, GivesNoClassAKitThatStoresPayFor) {
  for (const Class character_class : enumerators<Class, 9>()) {
    const dungeon::Run run = new_run(own_data(), 1, character_class);
    EXPECT_EQ(resale_of_pack_and_gear(run), 0);
    EXPECT_EQ(resale_of_pack_and_gear(restore_snapshot(own_data(), snapshot_of(run))), 0);
  }
}

TEST(DungeonCreation, DoesNotLetTheKitPassForNewInAPile) {
  dungeon::Run run = new_run(own_data(), 1, Class::scientist);
  std::vector<Item> pile{{own_data().stock_at(115)}};
  EXPECT_EQ(offer_for(run, Building::grill, pile.front()), 174);
  add_to(run, pile, *std::ranges::find_if(run.hero.pack, &Item::is_potion));
  ASSERT_EQ(pile.size(), 1);
  EXPECT_EQ(offer_for(run, Building::grill, pile.front()), 0);
}

}  // namespace
}  // namespace mudlark::test
