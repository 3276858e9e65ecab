#include <algorithm>
#include <map>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "realm/combat/melee.hpp"
#include "realm/ruleset/prices.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"
#include "tools/check.hpp"
#include "tools/simulate/simulate.hpp"

// The stock worlds, against what their own servers do with them.
namespace mudlark::test {
namespace {

using namespace realm;
using Counts = std::map<std::string, int>;

tools::WorldSource choice(const std::string& path) {
  return {corpus(path), {}, project("content")};
}

boost::json::value simulated(const std::string& world, int resets) {
  Diagnostics diagnostics;
  tools::SimulateOptions options;
  options.format = tools::OutputFormat::json;
  options.resets = resets;
  return boost::json::parse(tools::simulate(choice(world + "/lib"), options, diagnostics).text);
}

Counts census_of(const boost::json::value& report) {
  Counts counts;
  for (const std::string kind : {"mob", "object"}) {
    for (const auto& [vnum, count] : report.at(kind + "s").as_object())
      counts[kind + " " + std::string(vnum)] = count.to_number<int>();
  }
  return counts;
}

Counts expected_census(const std::string& world) {
  Counts counts;
  for (const auto& row : read_table(corpus("expected/" + world + "-census.tsv")))
    counts[row[0] + " " + row[1]] = std::stoi(row[2]);
  return counts;
}

int total(const boost::json::value& report, const char* kind) {
  int sum = 0;
  for (const auto& entry : report.at(kind).as_object()) sum += entry.value().to_number<int>();
  return sum;
}

TEST(Corpus, LoadsWithNoErrors) {
  NEEDS_CORPUS();
  const std::map<std::string, std::string> counts{
      {"circle31/lib",
       "30 zones, 1878 rooms, 569 mobs, 679 objects, 46 shops, 0 triggers, 0 quests"},
      {"tbamud/lib/world",
       "189 zones, 12700 rooms, 3705 mobs, 4765 objects, 330 shops, 1461 triggers, 1 quest"},
      {"circle220/30.shp", "0 objects, 15 shops"}};
  for (const auto& [path, expected] : counts) {
    const tools::Report report = tools::check(choice(path), {});
    EXPECT_EQ(report.status, tools::ExitStatus::ok) << path;
    EXPECT_THAT(report.text, testing::HasSubstr(expected));
  }
}

TEST(Corpus, CircleCensusAndDoors) {
  NEEDS_CORPUS();
  const auto once = simulated("circle31", 1);
  EXPECT_EQ(census_of(once), expected_census("circle31"));
  std::vector<std::vector<std::string>> doors;
  for (const auto& door : once.at("doors").as_array()) {
    doors.push_back({std::to_string(door.at("room").as_int64()),
                     std::string(door.at("direction").as_string()),
                     std::string(door.at("state").as_string())});
  }
  EXPECT_EQ(doors, read_table(corpus("expected/circle31-doors.tsv")));

  const auto twice = simulated("circle31", 2);
  EXPECT_EQ(total(twice, "mobs"), 1282);
  EXPECT_EQ(total(twice, "objects"), 1182);
  EXPECT_EQ(twice.at("doors"), once.at("doors"));
}

// The one difference from the originals: they make an item for a slot that is full, lose it, and
// go on counting it. We make none (Resets.EquipHeedsAlignmentButNotWearFlags). The only such line,
// 252.zon:40, finds object 25202 at its limit already, so the tables agree all the same.
TEST(Corpus, TbaCensus) {
  NEEDS_CORPUS();
  EXPECT_EQ(census_of(simulated("tbamud", 1)), expected_census("tbamud"));
  const auto twice = simulated("tbamud", 2);
  EXPECT_EQ(total(twice, "mobs"), 8747);
  EXPECT_EQ(total(twice, "objects"), 8855);
}

TEST(Corpus, Prices) {
  NEEDS_CORPUS();
  TestRealm game(corpus("circle31/lib"));
  const Lib& lib = game.realm().world().lib();
  const auto rows = read_table(corpus("expected/circle31-prices.tsv"));
  ASSERT_EQ(rows.size(), 390);
  for (const auto& row : rows) {
    const ShopRecord& shop = *std::ranges::find(lib.shops, std::stoi(row[1]), &ShopRecord::keeper);
    const int cost = lib.objects.find(std::stoi(row[2]))->cost;
    const int charm = lib.mobs.find(shop.keeper)->abilities.back() - std::stoi(row[3]);
    EXPECT_EQ(selling_price(shop, cost, charm), std::stoi(row[4]))
        << "shop " << row[0] << ", object " << row[2];
  }
}

const Character& mob_in(Realm& realm, const std::string& vnum, const std::string& room) {
  return *realm.world().room(std::stoi(room))->people.find([&](const Character& mob) {
    return mob.record->vnum == std::stoi(vnum);
  });
}

TEST(Corpus, Melee) {
  NEEDS_CORPUS();
  TestRealm game(corpus("circle31/lib"));
  for (const auto& row : read_table(corpus("expected/circle31-melee.tsv"))) {
    SCOPED_TRACE(row[0] + " against " + row[2]);
    const Character& attacker = mob_in(game.realm(), row[0], row[1]);
    const Character& victim = mob_in(game.realm(), row[2], row[3]);
    edit(victim)->position = Position::fighting;
    EXPECT_EQ(figure(attacker, Figure::thac0), std::stoi(row[5]));
    EXPECT_EQ(figure(victim, Figure::armour_class), std::stoi(row[6]));

    const int swings = std::stoi(row[7]);
    std::vector<int> blows;
    double sum = 0;
    for (int i = 0; i < swings; ++i) {
      if (const auto damage = swing(attacker, weapon_of(attacker), victim)) {
        sum += blows.emplace_back(damage_taken(victim, attacker, *damage));
      }
    }
    const auto hits = static_cast<double>(blows.size());
    EXPECT_NEAR(hits / swings, std::stod(row[9]), 0.005);
    EXPECT_NEAR(sum / hits, std::stod(row[10]), 0.05);
    EXPECT_EQ(std::ranges::min(blows), std::stoi(row[11]));
    EXPECT_EQ(std::ranges::max(blows), std::stoi(row[12]));
  }
}

}  // namespace
}  // namespace mudlark::test
