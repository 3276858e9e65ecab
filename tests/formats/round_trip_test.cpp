#include <span>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "formats/circle/writing/world.hpp"
#include "formats/world_comparison.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using namespace circle;

/// Makes up worlds that use every field that a dialect has, and nothing that it lacks.
class Inventor {
 public:
  Inventor(Dialect dialect, std::uint64_t seed) : tba_(dialect == Dialect::tba), dice_(seed) {}

  void fill(Lib& lib) {
    for (const Vnum number : {1, 2}) lib.zones.push_back(zone(number));
    // Out of order, as the loader allows and the servers do not.
    for (const Vnum number : {250, 101, 100}) {
      lib.rooms.add(room(number));
      lib.mobs.add(mob(number));
      lib.objects.add(object(number));
      lib.shops.push_back(shop(number));
      if (!tba_) continue;
      lib.triggers.add({number,
                        {},
                        name(),
                        one_of<TriggerOwner>(3),
                        static_cast<std::uint32_t>(number_from(-9'999'999)),
                        any(),
                        name(),
                        text()});
      lib.quests.add(quest(number));
    }
  }

 private:
  int number_from(int low, int high = 30'000) { return dice_.between(low, high); }
  int any() { return number_from(-10'000, 10'000); }
  int if_tba(int value, int otherwise = 0) const { return tba_ ? value : otherwise; }
  bool toss() { return dice_.one_in(2); }
  Vnum vnum() { return number_from(1); }
  Vnum vnum_or_none() { return toss() ? vnum() : no_vnum; }
  Roll roll() { return {number_from(0, 99), number_from(0, 99), any()}; }

  template <class Enum>
  Enum one_of(int count) {
    return static_cast<Enum>(number_from(0, count - 1));
  }

  template <class Enum>
  Flags<Enum> flags(int count) {
    return Flags<Enum>::from_bits(static_cast<std::uint64_t>(number_from(0, (1 << count) - 1)));
  }

  Flags<AffectFlag> affects() {
    auto all = flags<AffectFlag>(23);
    for (const int unused : {0, 21, if_tba(0, 17), if_tba(0, 18)})
      all.clear(static_cast<AffectFlag>(unused));
    return all;
  }

  template <class Make>
  auto several(int max, Make make) {
    std::vector<decltype(make())> all;
    for (int left = number_from(0, max); left > 0; --left) all.push_back(make());
    return all;
  }

  /// Made of whatever means something on a line of its own.
  std::string words(std::string_view gap) {
    constexpr Names<14> parts{"#12",   "$", "*",  "S",    "E",  "D0",  "T 5",
                              "1 2 3", "é", "@r", "\t x", "{}", "a~b", "~ x"};
    std::string all = "Q";
    for (int left = number_from(0, 4); left > 0; --left) {
      all.append(gap).append(parts.at(static_cast<std::size_t>(number_from(0, if_tba(13, 11)))));
    }
    return all;
  }
  std::string name() { return words(" "); }
  std::string text() { return toss() ? "" : words(toss() ? "\n" : " \n\n") + (toss() ? "\n" : ""); }
  std::vector<Vnum> triggers() {
    return several(if_tba(2), [&] { return vnum(); });
  }
  std::vector<ExtraDescription> extras() {
    return several(2, [&] { return ExtraDescription{name(), text()}; });
  }

  reset::Action action() {
    using namespace reset;
    const std::vector<Action> all{
        LoadMob{vnum(), any(), vnum()},
        LoadObject{vnum(), any(), vnum_or_none()},
        Give{vnum(), any()},
        Equip{vnum(), any(), one_of<Slot>(18)},
        Put{vnum(), any(), vnum()},
        SetDoor{vnum(), one_of<Direction>(if_tba(10, 6)), one_of<DoorState>(3)},
        SetDoor{vnum(), Direction::up},
        Remove{vnum(), vnum()},
        AttachTrigger{one_of<TriggerOwner>(3), vnum(), vnum()},
        SetVariable{one_of<TriggerOwner>(3), any(), vnum(), "mood", name()}};
    return all.at(static_cast<std::size_t>(number_from(0, if_tba(9, 7))));
  }

  ZoneRecord zone(Vnum number) {
    return {number,
            {},
            Dialect::circle,
            "1 2 Zone",
            tba_ && toss() ? "3 4 Builders" : "",
            100 * number,
            100 * number + 99,
            number_from(0) * 1min,
            one_of<ResetMode>(3),
            flags<ZoneFlag>(if_tba(7)),
            if_tba(any(), -1),
            if_tba(any(), -1),
            several(12, [&] { return ResetCommand{action(), toss()}; })};
  }

  RoomRecord room(Vnum number) {
    std::vector<ExitRecord> exits;
    for (const Direction direction : std::span(directions).first(tba_ ? 10 : 6)) {
      const bool door = toss();
      if (toss()) continue;
      exits.push_back({text(), name(), vnum_or_none(), vnum_or_none(), 0, direction, door,
                       door && toss(), door && tba_ && toss()});
    }
    return {number,
            number < 200 ? 0U : 1U,
            {},
            name(),
            text(),
            flags<RoomFlag>(if_tba(17, 16)),
            one_of<Sector>(10),
            exits,
            extras(),
            triggers()};
  }

  MobRecord mob(Vnum number) {
    MobRecord made{number,
                   {},
                   name(),
                   name(),
                   words("\n"),
                   text(),
                   flags<MobFlag>(if_tba(19, 18)),
                   affects(),
                   number_from(-1000, 1000),
                   number_from(0, 99),
                   any(),
                   any(),
                   roll(),
                   roll(),
                   any(),
                   any(),
                   one_of<Position>(9),
                   one_of<Position>(9),
                   one_of<Sex>(3)};
    made.flags.set(MobFlag::is_mob);
    made.triggers = triggers();
    if (toss()) return made;
    made.attack = one_of<Attack>(15);
    for (int& ability : made.abilities) ability = number_from(3, 25);
    made.strength_percentile = number_from(0, 100);
    for (int& save : made.saves) save = if_tba(number_from(0, 100));
    return made;
  }

  ObjectRecord object(Vnum number) {
    using enum ItemType;
    const auto spell = [&] {
      return dice_.pick(std::array{-1, 1, 51, identify_spell, if_tba(54)});
    };
    const auto apply = [&] {
      return Apply{static_cast<Stat>(number_from(1, 24)), number_from(-128, 127)};
    };
    ObjectRecord made{number,
                      {},
                      name(),
                      name(),
                      words("\n"),
                      text(),
                      one_of<ItemType>(24),
                      false,
                      flags<ItemFlag>(if_tba(18, 17)),
                      flags<WearFlag>(15),
                      tba_ ? affects() : Flags<AffectFlag>{},
                      {number_from(1), number_from(0, 14), number_from(0, 14), number_from(0, 14)},
                      number_from(15),
                      any(),
                      any(),
                      if_tba(any()),
                      if_tba(any()),
                      extras(),
                      several(6, apply),
                      triggers()};
    const ItemType type = made.type;
    if (type == scroll || type == potion) made.values = {any(), spell(), spell(), spell()};
    if (type == wand || type == staff) made.values[3] = spell();
    if ((type == container || type == drink || type == fountain) && toss()) {
      made.values[0] = -1;
      made.endless = tba_;
    }
    return made;
  }

  ShopRecord shop(Vnum number) {
    const auto vnums = [&] { return several(3, [&] { return vnum(); }); };
    const auto rate = [&] { return static_cast<float>(number_from(0)) / 700; };
    const auto trade = [&] {
      return BuyType{one_of<ItemType>(24), ShopExpression(toss() ? "" : "2h & (magic | ^rusty)")};
    };
    return {number,
            {},
            vnums(),
            rate(),
            rate(),
            several(3, trade),
            {name(), name(), "", name(), name(), name() + " %d", name()},
            any(),
            flags<ShopFlag>(if_tba(3, 2)),
            number,
            flags<ShopRefusal>(7),
            vnums(),
            {any(), any(), any(), any()}};
  }

  QuestRecord quest(Vnum number) {
    return {number,         {},
            name(),         name(),
            text(),         text(),
            text(),         number_from(0, 6),
            vnum_or_none(), toss(),
            vnum_or_none(), vnum_or_none(),
            vnum_or_none(), vnum_or_none(),
            any(),          any(),
            any(),          any(),
            any(),          vnum_or_none(),
            any(),          any(),
            any(),          vnum_or_none()};
  }

  bool tba_;
  Dice dice_;
};

void check_round_trip(Dialect dialect, std::uint64_t seed) {
  Lib original;
  original.dialect = dialect;
  Inventor(dialect, seed).fill(original);
  Diagnostics diagnostics;
  const TempFolder folder;
  for (const auto& [name, text] : write_world(original, dialect, diagnostics))
    folder.write(name, text);
  folder.write("world.toml", write_world_settings(original, dialect, diagnostics));
  RC_ASSERT(diagnostics.count(Severity::warning) == 0);

  const auto loaded = load_lib(folder.path(), {}, diagnostics);
  RC_ASSERT(diagnostics.count(Severity::error) == 0);
  RC_ASSERT(differences(original, *loaded) == std::vector<std::string>{});
  RC_ASSERT(std::ranges::is_sorted(loaded->rooms, {}, &RoomRecord::vnum));
}

TEST(RoundTrip, AnyCircleWorldLoadsAsItWasWritten) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) { check_round_trip(Dialect::circle, seed); }));
}

TEST(RoundTrip, AnyTbaWorldLoadsAsItWasWritten) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) { check_round_trip(Dialect::tba, seed); }));
}

TEST(RoundTrip, TheComparisonSeesSmallChanges) {
  Lib original;
  Lib changed;
  Inventor(Dialect::tba, 1).fill(original);
  Inventor(Dialect::tba, 1).fill(changed);
  changed.zones[0].commands.emplace_back();
  changed.rooms.find(100)->exits.at(0).hidden ^= true;
  ++changed.mobs.find(101)->saves[4];
  changed.shops[0].messages[6] += '.';
  changed.quests.add({.vnum = 7});
  changed.prose.texts["motd"] = "";
  EXPECT_THAT(differences(original, changed), testing::ElementsAre("zone 1", "room 100", "mob 101",
                                                                   "shop 250", "quest 7", "prose"));
}

}  // namespace
}  // namespace mudlark::test
