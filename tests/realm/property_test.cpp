#include "realm/actions/affects.hpp"
#include "realm/actions/following.hpp"
#include "realm/combat/death.hpp"
#include "realm/laboratory.hpp"

// What players own beyond their packs: pets, mounts and floors; and what shops have in the bank.
namespace mudlark::test {
namespace {

using circle::AffectFlag;
using testing::HasSubstr;
using testing::Not;

class Property : public Laboratory {
 protected:
  Property() {
    settings =
        "newcomer = { kit = [101, 102], gold = 2000 }\n"
        "behaviour = [{ kind = 'pet-shop', rooms = 100, stock_room = 101 }]\n";
    resets = "M 0 101 1 101\n";
  }

  const realm::Character& only_pet() {
    if (ada().followers.size() != 1) throw std::runtime_error("Ada has not just one follower");
    return *ada().followers.newest();
  }

  void change(const std::function<void(realm::World&)>& how) {
    realm();
    game->sandbox().hub().turn(nullptr, [&] { how(realm().world()); });
    wait(0s);
  }

  std::size_t bytes_written_by(std::string_view line) {
    const Records before = game->storage.records();
    game->type("Ada", line);
    std::size_t bytes = 0;
    for (const auto& [kind, shelf] : game->storage.records()) {
      for (const auto& [key, text] : shelf) {
        const bool is_old = before.contains(kind) && before.at(kind).contains(key);
        if (!is_old || before.at(kind).at(key) != text) bytes += text.size();
      }
    }
    return bytes;
  }

  void heap_up(int count) {
    change([count](realm::World& live) {
      while (live.room(100)->objects.size() < count) {
        const realm::Object& pebble = live.create_object(*live.lib().objects.find(100));
        live.move(pebble, *live.room(100));
        live.keep(pebble, live.now() + 1h);
      }
    });
  }
};

TEST_F(Property, APetOutlastsACrashWithItsName) {
  ASSERT_THAT(type("buy toad Jerome\ngold"), HasSubstr("500 coins"));
  game->crash();
  EXPECT_THAT(type("east\norder toad say Croak."),
              AllOf(HasSubstr("called Jerome arrives"), HasSubstr("Croak.")));
  EXPECT_EQ(ada().gold, 500);
  EXPECT_EQ(realm().world().mob_count(101), 2) << "the pet, and the shop's sample";
}

TEST_F(Property, APetLeavesTheWorldWithItsOwnerAndComesBack) {
  type("buy toad");
  game->type("Ada", "quit");
  EXPECT_EQ(game->realm().world().mob_count(101), 1);
  EXPECT_EQ(only_pet().master(), &ada());
}

TEST_F(Property, APetThatHasDiedStaysDead) {
  type("buy toad");
  game->join("Root", {.level = 34});
  game->type("Root", "purge toad");
  game->crash();
  EXPECT_TRUE(ada().followers.empty());
}

TEST_F(Property, APetThatWasLeftBehindIsWhereItWas) {
  type("buy toad\norder toad rest\neast");
  wait(1s);
  game->crash();
  EXPECT_EQ(only_pet().room->vnum(), 100);
  EXPECT_EQ(ada().room->vnum(), 102);
}

TEST_F(Property, AMountOutlastsACrashWithItsLoadAndItsRider) {
  change([](realm::World& live) {
    edit(live.create_mob(*live.lib().mobs.find(100), *live.room(100)))->is_mount = true;
  });
  type("put hat sack\ngive sack newt\nmount newt");
  game->crash();
  ASSERT_EQ(ada().riding(), &only_pet());
  ASSERT_EQ(only_pet().inventory.size(), 1);
  EXPECT_EQ(only_pet().inventory.newest()->contents.size(), 1);
  EXPECT_EQ(realm().world().object_count(102), 1);
}

/// Ada's newt carries her sack, with her hat in it, and 30 of her coins.
class LadenFollower : public Property {
 protected:
  void load_newt(bool is_mount) {
    resets = "M 0 100 1 100\n";
    type("put hat sack\ngive sack newt\ngive 30 coins newt");
    change([&](realm::World&) {
      edit(newt())->is_mount = is_mount;
      realm::attach_follower(newt(), ada());
      if (!is_mount)
        add_affect(newt(), {.spell = "charm-person", .hours = 1, .flags = {AffectFlag::charm}},
                   circle::Stacking::joins);
      edit(ada())->base[realm::Stat::charisma] = 18;
    });
    ASSERT_EQ(newt().owner(), &ada());
  }

  const realm::Character& newt() {
    return *realm().world().room(100)->people.find(
        [](const realm::Character& one) { return one.is_mob(); });
  }

  void expect_nothing_lost_in_a_crash() {
    game->crash();
    game->join("Bea");
    game->type_all("Bea", {"get all corpse", "get all"});
    EXPECT_THAT(game->type("Bea", "inventory"), HasSubstr("a sack"));
    // Each of them has had a newcomer's kit and purse.
    EXPECT_EQ(realm().world().object_count(101), 2);
    EXPECT_EQ(realm().world().object_count(102), 2);
    EXPECT_EQ(game->player("Bea").gold, 2030);
  }
};

TEST_F(LadenFollower, ThatTurnsOnItsOwnerLeavesItsLoadOnTheFloor) {
  load_newt(false);
  change([&](realm::World&) {
    edit(ada())->base[realm::Stat::charisma] = 3;
    edit(newt())->affects.at(0).hours = realm::Affect::for_ever;
  });
  EXPECT_THAT(wait(10min), HasSubstr("lets fall all that it carried: Room 100."));
  game->join("Root", {.level = 34});
  EXPECT_THAT(game->type("Root", "trail ada floor"), HasSubstr("lost a sack"));
  expect_nothing_lost_in_a_crash();
}

TEST_F(LadenFollower, WhoseCharmWearsOffLeavesItsLoadOnTheFloor) {
  load_newt(false);
  EXPECT_THAT(wait(3 * realm::game_hour), HasSubstr("no longer yours"));
  expect_nothing_lost_in_a_crash();
}

TEST_F(LadenFollower, WhoseCharmIsDispelledLeavesItsLoadOnTheFloor) {
  load_newt(false);
  change([&](realm::World&) { dispel(newt(), "charm-person"); });
  expect_nothing_lost_in_a_crash();
}

TEST_F(LadenFollower, WhoseOwnerDiesLeavesItsLoadOnTheFloor) {
  load_newt(true);
  type("east");
  change([&](realm::World& live) {
    live.move(*ada().followers.newest(), *live.room(100));
    die(live, ada(), nullptr);
  });
  expect_nothing_lost_in_a_crash();
}

TEST_F(LadenFollower, ThatItsOwnerAttacksLeavesItsLoadOnTheFloor) {
  load_newt(true);
  type("kill newt");
  expect_nothing_lost_in_a_crash();
}

TEST_F(LadenFollower, ThatIsAMountAndDiesLeavesACorpseThatIsStored) {
  load_newt(true);
  change([&](realm::World& live) { die(live, newt(), nullptr); });
  expect_nothing_lost_in_a_crash();
}

TEST_F(Property, AShopsBankOutlastsACrash) {
  world.with("1.shp", shop(100, 102, 103));
  resets = "M 0 100 1 102\nG 1 103 99\n";
  type("east");
  change(
      [](realm::World& live) { edit(*live.room(102)->people.reversed().newest())->gold = 20'000; });
  type("buy bun");
  const realm::Coins banked = 20'000 + (2000 - ada().gold) - 15'000;  // A till holds 15,000.
  ASSERT_GT(banked, 5000);
  game->crash();
  EXPECT_EQ(realm().shops().bank_of(*realm().world().lib().shops.begin()), banked);
}

TEST_F(Property, ADropWritesNoMoreOnAHeapedFloor) {
  type("");
  const std::size_t on_a_bare_floor = bytes_written_by("drop hat");
  type("get hat");
  heap_up(1000);
  EXPECT_LE(bytes_written_by("drop hat"), on_a_bare_floor);
  game->crash();
  EXPECT_EQ(realm().world().room(100)->objects.size(), 1001);
}

TEST_F(Property, AFloorHoldsUpToItsLimit) {
  settings += "limits.room_items = 100\n";
  heap_up(99);
  EXPECT_THAT(type("drop hat"), HasSubstr("You drop a hat."));
  EXPECT_THAT(type("drop sack\ndrop 5 coins"),
              AllOf(HasSubstr("no room here"), Not(HasSubstr("You drop"))));
  EXPECT_EQ(ada().inventory.size(), 1);
  EXPECT_EQ(ada().gold, 2000);
}

}  // namespace
}  // namespace mudlark::test
