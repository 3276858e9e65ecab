#include "realm/laboratory.hpp"

// What a listener can rely on, and what the gate keeps from every rule.
namespace mudlark::test {
namespace {

using realm::Verdict;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// The world hands out nothing that can be changed without `edit`.
using Someone = decltype(*std::declval<realm::World&>().player_named(""));
using Something = decltype(*std::declval<Someone>().inventory.newest());
static_assert(!std::is_assignable_v<decltype((std::declval<Someone>().gold)), int>);
static_assert(!std::is_assignable_v<decltype((std::declval<Someone>().player->bank)), int>);
static_assert(!std::is_assignable_v<decltype((std::declval<Something>().timer)), int>);

class Listeners : public Laboratory {
 protected:
  realm::Events& events() { return realm().world().events; }
};

TEST_F(Listeners, AreCalledInOrderUntilOneVetoes) {
  std::vector<int> called;
  for (const int number : {1, 2, 3}) {
    events().will_get.listen([&called, number](const realm::event::Handling&) {
      called.push_back(number);
      return realm::veto_if(number == 2);
    });
  }
  type("get pebble");
  EXPECT_THAT(called, ElementsAre(1, 2));
  EXPECT_TRUE(ada().inventory.empty());
}

TEST_F(Listeners, MayAlterWhatIsAboutToHappen) {
  resets = "M 0 101 1 100\n";
  events().will_damage.listen([](const realm::event::Damage& blow) {
    blow.amount = 42;
    return Verdict::allow;
  });
  type("kill toad");
  EXPECT_EQ(ada().opponent.get()->health, 500 - 42);
}

TEST_F(Listeners, MayDestroyTheItem) {
  bool was_asked = false;
  events().will_give.listen([this](const realm::event::Gift& gift) {
    realm().world().destroy(gift.item);
    return Verdict::allow;
  });
  events().will_give.listen([&](const realm::event::Gift&) {
    was_asked = true;
    return Verdict::allow;
  });
  EXPECT_THAT(type("get pebble\ngive pebble newt"), Not(HasSubstr("You give")));
  EXPECT_FALSE(was_asked);
  EXPECT_EQ(realm().world().object_count(100), 0);
}

TEST_F(Listeners, MayDestroyTheVictim) {
  events().will_damage.listen([this](const realm::event::Damage& blow) {
    realm().world().destroy(blow.victim);
    return Verdict::allow;
  });
  type("kill newt");
  EXPECT_FALSE(ada().opponent);
  EXPECT_EQ(realm().world().mob_count(100), 0);
}

TEST_F(Listeners, MayMoveTheActorAway) {
  events().will_drop.listen([this](const realm::event::Handling& drop) {
    realm().world().move(drop.actor, *realm().world().room(102));
    return Verdict::allow;
  });
  EXPECT_THAT(type("get pebble\ndrop pebble"), HasSubstr("You drop"));
  EXPECT_EQ(realm().world().room(102)->objects.size(), 1);
}

TEST_F(Listeners, HaveWhatTheyChangeStoredAndMendedWithoutAsking) {
  events().did_say.listen([](const realm::event::Speech& speech) {
    edit_player(speech.actor)->title = "half an \xC3";
    edit(speech.actor)->base[circle::Stat::hit_roll] = 7;
  });
  type("say hm");
  EXPECT_EQ(ada().stat(circle::Stat::hit_roll), 7);
  game->crash();
  EXPECT_EQ(ada().player->title, "half an \uFFFD");
  EXPECT_EQ(ada().stat(circle::Stat::hit_roll), 7);
}

}  // namespace
}  // namespace mudlark::test
