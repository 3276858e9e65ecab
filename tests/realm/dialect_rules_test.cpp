#include "realm/actions/following.hpp"
#include "realm/actions/levels.hpp"
#include "realm/combat/death.hpp"
#include "realm/combat/fight.hpp"
#include "realm/laboratory.hpp"
#include "realm/ruleset/prices.hpp"

// Where tbaMUD and CircleMUD differ, and transcripts cannot show it.
namespace mudlark::test {
namespace {

using testing::HasSubstr;

class TbaWays : public Laboratory {
 protected:
  /// These tests call rules between turns, and only the end of a turn stores what they changed.
  void TearDown() override {
    type("look");
    Laboratory::TearDown();
  }

  realm::World& live() { return realm().world(); }
  const realm::Character& newt() {
    return *live().room(100)->people.find([](const auto& one) { return one.is_mob(); });
  }
};

TEST_F(TbaWays, ASpellThatATriggerStopsCostsNoMana) {
  on_room(100, "p 100", "%echo% stopped\nreturn 0");
  edit_player(ada())->character_class = "cleric";
  edit_player(ada())->skills["armor"] = 101;
  const int mana = ada().mana;
  EXPECT_THAT(type("cast 'armor'"), HasSubstr("Stopped"));
  EXPECT_EQ(ada().mana, mana);
}

TEST_F(TbaWays, ATakerWhomTheTriggerKillsGetsNothing) {
  on_object(100, "g 100", "%damage% %actor% 5000");
  EXPECT_THAT(type("get pebble"), HasSubstr("You have been killed."));
  EXPECT_TRUE(ada().inventory.empty());
}

TEST_F(TbaWays, SacrificesPayInCoinsHalfTheTimeAndInExperienceAThird) {
  constexpr int offerings = 600;
  const auto experience = ada().experience;
  const auto gold = ada().gold;
  for (int i = 0; i < offerings; ++i) {
    live().move(live().create_object(*live().lib().objects.find(103)), ada());
    type("sacrifice bun");
    wait(100ms);
  }
  EXPECT_TRUE(ada().inventory.empty());
  EXPECT_NEAR(static_cast<double>(ada().gold - gold), offerings / 2.0, 45);
  EXPECT_NEAR(static_cast<double>(ada().experience - experience), offerings / 3.0, 45);
}

TEST_F(TbaWays, TheFirstDonationRoomGetsTwoFifthsAndTheOthersOneEach) {
  world.folder().write("etc/config",
                       "donation_room_1 = 100\ndonation_room_2 = 101\ndonation_room_3 = 102\n");
  resets = "";
  for (int i = 0; i < 500; ++i) {
    live().move(live().create_object(*live().lib().objects.find(103)), ada());
    type("donate bun");
    wait(100ms);
  }
  EXPECT_NEAR(live().room(100)->objects.size(), 200, 35);
  EXPECT_NEAR(live().room(101)->objects.size(), 100, 30);
  EXPECT_NEAR(live().room(102)->objects.size(), 100, 30);
}

TEST_F(TbaWays, AFollowerDoesNotWander) {
  const realm::Character& follower = newt();
  edit(follower)->flags.clear(circle::MobFlag::sentinel);
  realm::attach_follower(follower, ada());
  EXPECT_THAT(wait(8min), testing::Not(HasSubstr("newt leaves")));
  type("look");  // Or she would be set aside as idle.
  realm::stop_following(follower);
  EXPECT_THAT(wait(8min), HasSubstr("newt leaves"));
}

TEST_F(TbaWays, AnEarthquakeSparesTheCastersGroup) {
  settings = "rules.player_killing = true\n";
  realm::set_level(ada(), 34);
  game->join("Bea");
  game->join("Cat");
  type("group new");
  game->type("Bea", "group join ada");
  type("cast 'earthquake'");
  const auto is_hurt = [&](std::string_view name) {
    const realm::Character& one = *live().player_named(name);
    return one.health < one.stat(circle::Stat::health);
  };
  EXPECT_FALSE(is_hurt("Bea"));
  EXPECT_TRUE(is_hurt("Cat"));
}

TEST_F(TbaWays, StaffCanBeHurtWithoutNohassle) {
  realm::set_level(ada(), 31);
  const int health = ada().health;
  realm::deal_damage(live(), newt(), ada(), 3, realm::cause::weapon(circle::Attack::hit));
  EXPECT_EQ(ada().health, health);
  edit_player(ada())->preferences.clear(realm::Preference::no_hassle);
  realm::deal_damage(live(), newt(), ada(), 3, realm::cause::weapon(circle::Attack::hit));
  EXPECT_EQ(ada().health, health - 3);
}

TEST_F(TbaWays, EveryMobForgetsTheDead) {
  const realm::Character& bystander = newt();
  edit(bystander)->attackers = {ada().player->number};
  realm::die(live(), ada(), nullptr);
  EXPECT_THAT(bystander.attackers, testing::IsEmpty());
}

TEST_F(TbaWays, ACarriedCorpseLeavesWhatItHeldOnTheFloor) {
  resets = "M 0 100 1 100\nG 1 103 1\n";
  realm::die(live(), newt(), nullptr);
  live().move(*live().room(100)->objects.newest(), ada());
  EXPECT_THAT(wait(7min), HasSubstr("falls apart in your arms"));
  EXPECT_TRUE(ada().inventory.empty());
  EXPECT_EQ(live().newest_object(103)->room, ada().room);
}

TEST_F(TbaWays, ExperienceMakesImmortalsIfTheConfigSaysSo) {
  world.folder().write("etc/config", "no_mort_to_immort = 0\n");
  realm::set_level(ada(), 30);
  for (int kills = 0; kills < 7; ++kills) realm::gain_experience(ada(), 100'000);
  EXPECT_EQ(ada().level, 31);
}

TEST_F(TbaWays, ScriptsKnowPreferencesByTheirNamesThere) {
  EXPECT_THAT(
      run("%echo% %actor.pref(AUTOGOLD)%%actor.pref(light)%%actor.pref(afk)%%actor.pref(sumn)%"),
      HasSubstr("1000"));
  edit_player(ada())->preferences = {realm::Preference::holy_light, realm::Preference::afk};
  EXPECT_THAT(type("try"), HasSubstr("0111"));
}

TEST(Prices, TbaWorksOutItsOffersInDoublePrecision) {
  const circle::ShopRecord shop{.selling_rate = 2.0F, .buying_rate = 0.7F};
  EXPECT_EQ(realm::buying_price(shop, 100, -5, false), 74);
  EXPECT_EQ(realm::buying_price(shop, 100, -5, true), 75);
}

}  // namespace
}  // namespace mudlark::test
