#include "tools/map/layout.hpp"

#include <numeric>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/strings.hpp"
#include "support/worlds.hpp"
#include "tools/map/spacing.hpp"

namespace mudlark::test {
namespace {

using namespace circle;
using namespace tools::map;
using enum Direction;
using testing::IsEmpty;

/// All that a layout must never do.
std::vector<std::string> faults_of(const ZoneLayout& layout,
                                   std::span<const MapRoom* const> map_rooms) {
  std::vector<std::string> faults;
  std::set<GridPosition> boxes;
  const auto claim = [&](GridPosition position, std::size_t room) {
    const Point last = layout.floors.at(position.floor) - Point{1, 1};
    if (!boxes.insert(position).second || max(min(position.cell, last), {}) != position.cell) {
      faults.push_back(
          fmt::format("{} overlaps, or is off its floor", map_rooms[room]->room->vnum));
    }
  };
  std::size_t unshown = 0;
  for (std::size_t room = 0; room < map_rooms.size(); ++room) {
    claim(layout.positions.at(room), room);
    unshown += map_rooms[room]->exits.size();
  }
  for (const Connector& connector : layout.connectors) {
    if (connector.signpost) claim(*connector.signpost, connector.pair.from);
    unshown -= connector.pair.back ? 2U : 1U;
  }
  if (unshown != 0) faults.emplace_back("the exits do not add up");
  for (const Connector& connector : layout.connectors) {
    if (!connector.straight) continue;
    GridPosition at = layout.positions[connector.pair.from];
    for (int left = 10'000; left > 0; --left) {
      at.cell = at.cell + step_of(connector.pair.out->direction);
      if (boxes.contains(at)) break;
    }
    if (at != layout.positions[*connector.pair.to]) {
      faults.push_back(fmt::format("the street to {} does not arrive", connector.pair.out->to));
    }
  }
  return faults;
}

/// A zone of rooms 0 and up. The room after them is in another zone.
class Plan {
 public:
  explicit Plan(int rooms) {
    lib_.zones.resize(2);
    for (Vnum vnum = 0; vnum <= rooms; ++vnum)
      lib_.rooms.add({.vnum = vnum, .zone = vnum < rooms ? 0U : 1U});
  }

  void lead(Vnum from, Direction direction, Vnum to) {
    RoomRecord& room = *lib_.rooms.find(from);
    if (room.exit(direction)) return;
    room.exits.push_back({.to = to, .direction = direction});
    std::ranges::sort(room.exits, {}, &ExitRecord::direction);
  }

  void join(Vnum from, Direction direction, Vnum to) {
    lead(from, direction, to);
    lead(to, opposite(direction), from);
  }

  /// "0 e 1 s 2" joins each room to the next.
  Plan& walk(std::string_view route) {
    const auto words = split_words(route);
    for (std::size_t i = 1; i < words.size(); i += 2) {
      join(*parse_int(words[i - 1]), *stock_ruleset()->direction_named(words[i]),
           *parse_int(words[i + 1]));
    }
    return *this;
  }

  const ZoneLayout& lay() {
    survey_.emplace(lib_);
    layout_ = lay_out(survey_->rooms_in(0));
    return layout_;
  }

  std::vector<std::string> faults() {
    lay();
    return faults_of(layout_, survey_->rooms_in(0));
  }
  auto crooked() { return std::ranges::count(lay().connectors, false, &Connector::straight); }

  /// The main floor, with each room as a hexadecimal digit.
  std::string picture() {
    const Point size = lay().floors.at(0);
    std::vector rows(static_cast<std::size_t>(size.y),
                     std::string(static_cast<std::size_t>(size.x), '.'));
    for (std::size_t room = 0; room < layout_.positions.size(); ++room) {
      const auto [floor, cell] = layout_.positions[room];
      if (floor != 0) continue;
      rows.at(static_cast<std::size_t>(cell.y)).at(static_cast<std::size_t>(cell.x)) =
          fmt::format("{:x}", room)[0];
    }
    return mudlark::join(rows, "/");
  }

 private:
  Lib lib_;
  std::optional<MapData> survey_;
  ZoneLayout layout_;
};

TEST(ZoneLayout, AStreetStretchesToCloseALoop) {
  EXPECT_EQ(Plan(6).walk("0 e 1 e 2 e 3 s 4 w 5 n 0").picture(), "0123/5..4");
}

TEST(ZoneLayout, ALoopWidensRoundARoomInsideIt) {
  Plan plan(9);
  plan.walk("0 e 1 e 2 s 3 s 4 w 5 n 6 n 0").walk("1 s 7 s 8");
  EXPECT_THAT(plan.picture(), testing::MatchesRegex("012/.7./.8./5\\.4"));
  EXPECT_EQ(plan.crooked(), 0);
}

TEST(ZoneLayout, DiagonalsAndCornersPointTheRightWay) {
  Plan plan(3);
  plan.walk("0 ne 1").lead(1, east, 2);
  plan.lead(2, north, 1);
  EXPECT_EQ(plan.picture(), ".1./0.2");
}

TEST(ZoneLayout, StairsMakeFloors) {
  Plan plan(5);
  const ZoneLayout& layout = plan.walk("0 u 1 e 2 u 3").walk("0 d 4").lay();
  std::vector<int> floors;
  floors.reserve(layout.positions.size());
  for (const GridPosition& position : layout.positions) floors.push_back(position.floor);
  EXPECT_THAT(floors, testing::ElementsAre(-1, 0, 0, 1, -2));
}

TEST(ZoneLayout, AZoneThatWrapsRoundIsCutAtItsSeams) {
  Plan plan(9);
  plan.walk("0 e 1 e 2 e 0 s 3 e 4 e 5 e 3 s 6 e 7 e 8 e 6 s 0")
      .walk("1 s 4 s 7 s 1")
      .walk("2 s 5 s 8 s 2");
  EXPECT_EQ(plan.picture(), "012/345/678");
  EXPECT_EQ(plan.crooked(), 6);
}

TEST(ZoneLayout, CountryIsCutUpOnlyPastTheLimit) {
  for (const int extra : {0, 1}) {
    const int rooms = static_cast<int>(max_rooms_in_cluster) + extra;
    Plan plan(rooms);
    for (Vnum room = 1; room < rooms; ++room) plan.join(room - 1, east, room);
    EXPECT_EQ(plan.crooked(), extra);
  }
}

TEST(ZoneLayout, NoMazeOverlaps) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Dice dice(seed);
    const int rooms = dice.between(1, 40);
    const auto compass =
        std::span(directions).first(dice.pick(std::array<std::size_t, 3>{4, 6, 10}));
    Plan plan(rooms);
    for (int left = dice.between(0, 4 * rooms); left > 0; --left) {
      const Vnum from = dice.between(0, rooms - 1);
      const Vnum to = dice.between(0, rooms);
      const Direction direction = dice.pick(compass);
      plan.lead(from, direction, to);
      if (!dice.one_in(5))
        plan.lead(to, dice.one_in(5) ? dice.pick(compass) : opposite(direction), from);
    }
    RC_ASSERT(plan.faults() == std::vector<std::string>{});
  }));
}

TEST(ZoneLayout, ATownThatCouldBeBuiltHasOnlyStraightStreets) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    constexpr int side = 6;
    Dice dice(seed);
    Plan plan(side * side);
    for (Vnum room = 0; room < side * side; ++room) {
      if (room % side > 0 && !dice.one_in(3)) plan.join(room, west, room - 1);
      if (room >= side && !dice.one_in(3)) plan.join(room, north, room - side);
    }
    RC_ASSERT(plan.crooked() == 0);
    RC_ASSERT(plan.faults().empty());
  }));
}

TEST(Spacing, IsAsShortAsTheBestOfAllPlacings) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    constexpr int lines = 5;
    Dice dice(seed);
    std::vector<Ordering> orders(7);
    for (Ordering& order : orders) {
      const int before = dice.between(0, lines - 2);
      order = {static_cast<std::size_t>(before),
               static_cast<std::size_t>(dice.between(before + 1, lines - 1)), !dice.one_in(4)};
    }
    const auto length = [&](const std::vector<int>& places) {
      int total = 0;
      for (const auto& [before, after, elastic] : orders) {
        if (places[after] <= places[before]) return INT32_MAX;
        if (elastic) total += places[after] - places[before];
      }
      return total;
    };
    int best = INT32_MAX;
    for (int n = 0; n < 3125; ++n)
      best = std::min(best, length({n % 5, n / 5 % 5, n / 25 % 5, n / 125 % 5, n / 625}));
    RC_ASSERT(length(space_out(lines, orders).value()) == best);
  }));
}

TEST(ZoneLayout, NoStockZoneOverlaps) {
  NEEDS_CORPUS();
  for (const char* world : {"circle31/lib", "tbamud/lib"}) {
    Diagnostics diagnostics;
    const auto lib = load_lib(corpus(world), {}, diagnostics);
    const MapData data(*lib);
    ASSERT_GE(lib->zones.size(), 30);
    for (std::size_t zone = 0; zone < lib->zones.size(); ++zone) {
      EXPECT_THAT(faults_of(lay_out(data.rooms_in(zone)), data.rooms_in(zone)), IsEmpty());
    }
  }
}

TEST(ZoneLayout, MidgaardHasItsMainStreetAndItsTempleRoad) {
  NEEDS_CORPUS();
  Diagnostics diagnostics;
  const auto lib = load_lib(corpus("circle31/lib"), {}, diagnostics);
  const MapData data(*lib);
  const auto& map_rooms = data.rooms_in(lib->rooms.find(3001)->zone);
  const ZoneLayout layout = lay_out(map_rooms);
  std::map<Vnum, GridPosition> positions;
  for (std::size_t room = 0; room < map_rooms.size(); ++room)
    positions[map_rooms[room]->room->vnum] = layout.positions[room];
  const auto expect_street = [&](Direction direction, const std::vector<Vnum>& rooms) {
    for (std::size_t i = 1; i < rooms.size(); ++i) {
      EXPECT_EQ(positions.at(rooms[i]).floor, 0);
      EXPECT_EQ(signs(positions.at(rooms[i]).cell - positions.at(rooms[i - 1]).cell),
                step_of(direction))
          << rooms[i];
    }
  };
  expect_street(east, {3052, 3040, 3012, 3013, 3014, 3015, 3016, 3041, 3053});
  expect_street(south, {3054, 3001, 3005, 3014, 3025, 3030});
}

}  // namespace
}  // namespace mudlark::test
