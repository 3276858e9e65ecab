#include "realm/laboratory.hpp"

// What players own beyond their packs: pets, mounts and floors; and what shops have in the bank.
namespace mudlark::test {
namespace {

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
