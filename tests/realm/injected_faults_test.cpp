#include "base/strings.hpp"
#include "realm/laboratory.hpp"
#include "support/fault_injection.hpp"

// A turn is whole or absent. Each command here is failed at every allocation that it makes.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class RealmFaults : public Laboratory {
 protected:
  RealmFaults() { settings = "newcomer = { kit = [101, 102, 103], gold = 500 }\n"; }

  /// Every character, item, coin and variable, and where each is.
  std::string inventory() {
    std::string text;
    const auto list_script = [&](realm::Entity owner) {
      if (!owner.variables()) return;
      for (const realm::Variable& one : owner.variables()->all)
        text += fmt::format(" {}={}", one.name, one.value);
    };
    const auto list = [&](const auto& list_inside, const realm::Object& item) -> void {
      text += fmt::format(" [{} {} {}", item.name(), item.values[0], item.slot ? "worn" : "");
      for (const realm::Object& inner : item.contents) list_inside(list_inside, inner);
      text += "]";
    };
    for (const realm::Room& room : realm().world().rooms()) {
      text += fmt::format("\nroom {}", room.vnum());
      list_script(&room);
      for (const realm::Exit& exit : room.exits) text += exit.closed ? " shut" : " open";
      for (const realm::Object& item : room.objects) list(list, item);
      for (const realm::Character& one : room.people) {
        text += fmt::format("\n  {}: {} coins, {} experience, {} health, {} mana, {}, {} followers",
                            one.name(), one.gold, one.experience, one.health, one.mana,
                            name_of(one.position), one.followers.size());
        list_script(&one);
        for (const realm::Object* item : one.belongings()) list(list, *item);
      }
    }
    for (const circle::ShopRecord& shop : realm().world().lib().shops)
      text += fmt::format("\nbank {}", realm().shops().bank_of(shop));
    return text;
  }

  /// Fails the line at its first allocation, then its second, and so on, until it has no more to
  /// make. Returns what `typist` is shown by the try that is left to finish.
  std::string fail_throughout(const std::string& typist, std::string_view line) {
    realm();
    // Parsing shrinks its vectors, which swallows a failure to allocate.
    for (const auto& trigger : realm().world().lib().triggers) realm().scripts().program(trigger);
    game->join("Bea");
    game->sandbox().wait(1s);  // For places and points to be stored.
    const std::string before = inventory();
    const Records stored = game->storage.records();
    for (std::size_t nth = 1;; ++nth) {
      SCOPED_TRACE(fmt::format("allocation {}", nth));
      game->seen("Bea");
      const AllocationFault fault(game->sandbox().hub().undo, nth);
      std::string seen = game->type(typist, line);
      if (!fault.fired()) {
        EXPECT_GT(nth, 10) << "too little was tried";
        EXPECT_NE(inventory(), before);
        EXPECT_EQ(game->sandbox().errors().size(), nth - 1);
        return seen;
      }
      EXPECT_EQ(trim(seen),
                "That went wrong inside the server, so it was not done. It has been logged.");
      EXPECT_EQ(game->seen("Bea"), "");
      EXPECT_EQ(inventory(), before);
      EXPECT_EQ(game->storage.records(), stored);
      EXPECT_THAT(realm().audit(), IsEmpty());
      if (HasFailure()) return seen;
    }
  }

  /// The logged faults are wanted here.
  void TearDown() override { EXPECT_THAT(realm().audit(), IsEmpty()); }
};

TEST_F(RealmFaults, AGiftOfSeveralThings) {
  on_object(102, "i 100", "%echo% The hat sighs.\nset giver %actor.name%\nglobal giver");
  type("put bun sack");
  EXPECT_THAT(fail_throughout("Ada", "give all bea"), HasSubstr("The hat sighs."));
  game->crash();
  game->join("Ada");
  game->join("Bea");
  EXPECT_EQ(game->player("Ada").inventory.size(), 0);
  EXPECT_EQ(game->player("Bea").inventory.size(), 5);
  EXPECT_EQ(realm().world().object_count(103), 2);
}

TEST_F(RealmFaults, APurchaseThatFillsTheShopsBank) {
  world.with("1.shp", shop(100, 100, 103));
  resets = "M 0 100 1 100\nG 1 103 99\n";
  realm();
  game->join("Root", {.level = 34});
  game->type("Root", "set newt gold 14990");
  EXPECT_THAT(fail_throughout("Ada", "buy 3 bun"), HasSubstr("You buy a bun (x3)."));
  const circle::ShopRecord& shop = *realm().world().lib().shops.begin();
  EXPECT_EQ(ada().gold + realm().shops().bank_of(shop), 500 - 10) << "the till took the other 10";
}

TEST_F(RealmFaults, AMobsDeathWithItsTriggerAndItsLoot) {
  on_mob("f 100", "%echo% It was only resting.\n%load% obj 103");
  resets = "M 0 100 1 100\nG 1 100 9\nE 1 102 9 6\n";
  realm();
  game->join("Root", {.level = 34});
  game->type("Root", "set newt hit 1");
  game->type("Root", "set newt gold 77");
  game->type("Root", "autoloot on");
  EXPECT_THAT(fail_throughout("Root", "cast 'fireball' newt"), HasSubstr("It was only resting."));
  EXPECT_EQ(realm().world().mob_count(100), 0);
  EXPECT_EQ(game->player("Root").gold, 500 + 77);
}

TEST_F(RealmFaults, APlayersDeath) {
  on_room(100, "c 100", "%damage% %actor% 5000", "jump");
  type("put bun sack\nwear hat");
  EXPECT_THAT(fail_throughout("Ada", "jump"), HasSubstr("Your corpse keeps your things"));
  game->crash();
  EXPECT_THAT(type("get all corpse\nlook in sack\ngold"),
              AllOf(HasSubstr("a hat"), HasSubstr("a bun"), HasSubstr("500 coins")));
}

TEST_F(RealmFaults, AScriptThatChangesALittleOfEverything) {
  on_room(100, "c 100",
          "nop %actor.gold(-25)%\nset debt 25\nremote debt %actor.id%\nglobal debt\n"
          "%load% obj 102 %actor%\n%load% mob 101\n%purge% pebble\n%door% 100 north flags ab\n"
          "%force% %actor% drop sack\n%teleport% %actor% 102\n%send% %actor% Done.\n"
          "wait 1s\n%load% obj 100",
          "wish");
  on_mob("e 0", "nop %self.gold(1)%", "drops");
  EXPECT_THAT(fail_throughout("Ada", "wish"), HasSubstr("Done."));
  EXPECT_EQ(ada().gold, 475);
  wait(2s);
  EXPECT_EQ(realm().world().object_count(100), 1) << "only the run that was not undone goes on";
}

TEST_F(RealmFaults, DroppingCoinsOnCoins) {
  type("drop 5 coins");
  EXPECT_THAT(fail_throughout("Ada", "drop 7 coins"), HasSubstr("You drop 7 gold coins."));
  game->crash();
  EXPECT_THAT(type("look\ngold"), AllOf(HasSubstr("12 gold coins"), HasSubstr("488 coins")));
}

TEST_F(RealmFaults, PostingALetter) {
  settings += "behaviour = [{ kind = 'post', mobs = 100 }]\n";
  realm();
  game->join("Cal");
  type("mail cal\nCome at low water.");
  EXPECT_THAT(fail_throughout("Ada", "/s"), HasSubstr("Your letter is on its way."));
  EXPECT_EQ(ada().gold, 350);
  EXPECT_THAT(game->type("Cal", "check"), HasSubstr("1 letter"));
}

}  // namespace
}  // namespace mudlark::test
