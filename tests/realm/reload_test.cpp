#include <filesystem>

#include <gmock/gmock.h>

#include "support/test_realm.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view north = "D0\n~\ndoor~\n1 -1 101\n";

class Reload : public testing::Test {
 protected:
  Reload() {
    world.with("1.wld", room(100, north) + room(101) + "$\n")
        .with("1.mob", mob(100) + "$\n")
        .with("1.obj", object(100) + "$\n")
        .resets("M 0 100 1 101\nO 0 100 2 101\nO 0 100 2 101\n");
    game = std::make_unique<TestRealm>(world.folder().path());
    game->join("Root", {.level = 34});
    game->join("Ada", {.room = 101});
    game->type("Ada", "get pebble");
  }

  std::string reload() const {
    const std::string reply = game->type("Root", "reload");
    EXPECT_THAT(game->realm().audit(), testing::IsEmpty());
    return reply;
  }

  TestWorld world;
  std::unique_ptr<TestRealm> game;
};

TEST_F(Reload, ChangesWhatIsAlreadyThere) {
  game->type("Root", "close door");
  world.with("1.obj", "#100\npearl~\na pearl~\nA pearl is here.~\n~\n12 0 a\n0 0 0 0\n7 1 0\n$\n")
      .with("1.mob",
            "#100\neel~\nan eel~\nAn eel is here.\n~\n~\nb 0 0 S\n30 20 9 1d1+5 1d2+0\n0 30\n8 8 "
            "0\n$\n");
  EXPECT_THAT(reload(), HasSubstr("2 rooms, and 0 zones reset"));
  EXPECT_THAT(game->type("Ada", "look"), AllOf(HasSubstr("A pearl is here."), HasSubstr("An eel")));
  EXPECT_THAT(game->type("Ada", "consider eel"), HasSubstr("would not notice"));
  EXPECT_EQ(game->player("Ada").carried_weight(), 7);
  EXPECT_THAT(game->type("Root", "north"), HasSubstr("closed"));
}

TEST_F(Reload, ResetsAZoneWhoseCommandsChanged) {
  world.resets("M 0 100 2 100\n");
  EXPECT_THAT(reload(), HasSubstr("1 zone reset"));
  EXPECT_THAT(game->type("Root", "look"), HasSubstr("A newt is here."));
}

TEST_F(Reload, IsRefusedWholeForANewErrorButNotForAnOldOne) {
  world.with("1.wld", room(100) + "$\n").resets("M 0 100\n");
  EXPECT_THAT(reload(), AllOf(HasSubstr("not reloaded"), HasSubstr("1.zon:4: error")));
  EXPECT_EQ(game->player("Ada").room->vnum(), 101);

  MemoryStorage storage;
  Diagnostics diagnostics;
  std::string seen;
  tools::Sandbox sandbox(
      realm::LoadedWorld::load(world.folder().path(), {}, project("content"), diagnostics), storage,
      1, [&](const std::string&, const std::string& text) { seen += text; });
  sandbox.join("Root", {.level = 34});
  world.resets("* moved down\nM 0 100\n");
  sandbox.type("Root", "reload");
  EXPECT_THAT(seen, HasSubstr("is reloaded"));
}

TEST_F(Reload, KeepsTheRunningSettingsIfTheNewCannotBeRead) {
  const std::string killing = "[rules]\nplayer_killing = true\n";
  world.with("world.toml", killing);
  ASSERT_THAT(reload(), HasSubstr("is reloaded"));
  for (const char* slip : {"name = 'Fen\n", "nmae = 'Fen'\n", "[[behaviour]]\nkind = 'bored'\n"}) {
    world.with("world.toml", slip);
    EXPECT_THAT(reload(), AllOf(HasSubstr("not reloaded"), HasSubstr("world.toml:"))) << slip;
  }
  std::filesystem::remove(world.folder() / "world.toml");
  EXPECT_THAT(reload(), HasSubstr("not reloaded"));
  EXPECT_EQ(game->realm().world().rules().player_killing, circle::Permission::free);

  world.with("world.toml", "");
  EXPECT_THAT(reload(), HasSubstr("is reloaded"));
  EXPECT_EQ(game->realm().world().rules().player_killing, circle::Permission::never);
}

TEST_F(Reload, NamesANewFileThatNoIndexDoes) {
  world.folder().write("world/wld/index", "1.wld\n$\n");
  world.with("2.wld", room(102) + "$\n");
  EXPECT_THAT(reload(), AllOf(HasSubstr("2 rooms"), HasSubstr("2.wld"), HasSubstr("no index")));
  world.with("3.wld", room(103) + "$\n");
  EXPECT_THAT(reload(), AllOf(HasSubstr("3.wld"), Not(HasSubstr("2.wld"))));
}

TEST_F(Reload, SendsPlayersFromARemovedRoomToTheStartWhileWhatTheyLeftWaitsForIt) {
  game->type("Ada", "get pebble");
  game->type("Ada", "drop pebble");
  game->type("Ada", "kill newt");
  world.with("1.wld", room(100, north) + "$\n");
  reload();
  EXPECT_THAT(game->seen("Ada"), AllOf(HasSubstr("Room 100"), Not(HasSubstr("A pebble is here."))));
  EXPECT_THAT(game->type("Root", "north"), HasSubstr("cannot go"));

  world.with("1.wld", room(100, north) + room(101) + "$\n").resets("");
  game->crash();
  game->join("Ada");
  EXPECT_EQ(game->realm().world().room(100)->objects.size(), 0);
  EXPECT_EQ(game->realm().world().room(101)->objects.size(), 1);
  EXPECT_EQ(game->player("Ada").inventory.size(), 1);
}

TEST_F(Reload, GivesAHouseItsContentsBackWhenItsRoomReturns) {
  game->type("Root", "hcontrol build 101 ada");
  game->type("Ada", "drop pebble");
  game->type("Ada", "drop 1 coin");
  world.resets("").with("1.wld", room(100, north) + "$\n");
  reload();
  game->sandbox().wait(3h);
  EXPECT_EQ(game->realm().world().object_count(100), 0);

  world.with("1.wld", room(100, north) + room(101) + "$\n");
  reload();
  reload();
  EXPECT_EQ(game->realm().world().object_count(100), 1);
  EXPECT_THAT(game->type("Root", "at 101 look"), HasSubstr("A pebble is here."));
}

TEST_F(Reload, IsRefusedIfNoRoomWouldBeLeft) {
  world.resets("").with("1.wld", "$\n");
  EXPECT_THAT(reload(), HasSubstr("not reloaded"));
  EXPECT_EQ(game->player("Ada").room->vnum(), 101);
}

TEST_F(Reload, LeavesAPlayerAFollowerThatHasLostItsRecord) {
  const realm::Character& ada = game->player("Ada");
  const realm::Character& newt =
      *ada.room->people.find([](const auto& one) { return one.is_mob(); });
  edit(newt)->is_mount = true;
  edit(newt)->leader = ada.id;
  edit(ada)->followers.add(newt);
  world.resets("").with("1.mob", "$\n");
  reload();
  reload();
  EXPECT_THAT(game->type("Ada", "look"), HasSubstr("A newt"));
  EXPECT_THAT(game->type("Root", "at 101 stat newt"), HasSubstr("no longer in the world's files"));
}

TEST_F(Reload, DoesNotSpreadOneCopysAlterationToOthersThatLoseTheirRecord) {
  game->type("Ada", "get pebble");
  for (const realm::Object& pebble : game->player("Ada").inventory.reversed()) {
    if (&pebble == game->player("Ada").inventory.newest())
      edit(pebble)->alter({.name = "a lucky stone"});
  }
  world.resets("").with("1.obj", "$\n");
  reload();
  EXPECT_THAT(game->type("Ada", "inventory"),
              AllOf(HasSubstr("a lucky stone\n"), HasSubstr("a pebble\n")));
}

TEST_F(Reload, LeavesPlayersWhatHasLostItsRecord) {
  world.with("1.obj", "$\n").with("1.mob", "$\n");
  reload();
  reload();
  EXPECT_THAT(game->type("Ada", "look"), AllOf(Not(HasSubstr("pebble")), Not(HasSubstr("newt"))));
  EXPECT_THAT(game->type("Ada", "inventory"), HasSubstr("a pebble"));
  game->type("Ada", "drop pebble");
  EXPECT_THAT(game->type("Root", "at 101 stat pebble"),
              HasSubstr("Vnum 100, which is no longer in the world's files"));
  game->type("Ada", "get pebble");
  world.with("1.obj", object(100) + "$\n");
  game->crash();
  game->join("Ada");
  EXPECT_THAT(game->type("Ada", "inventory"), HasSubstr("a pebble"));
}

}  // namespace
}  // namespace mudlark::test
