#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

// What becomes of players' things when a builder deletes their records, or changes their types.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string item(int vnum, std::string_view word, int type) {
  return fmt::format("#{0}\n{1}~\na {1}~\nA {1} is here.~\n~\n{2} 0 a\n50 0 -1 0\n1 1 0\n", vnum,
                     word, type);
}

constexpr int container = 15;
constexpr int treasure = 8;

/// The parameter is whether the edit is applied by a reload, or else by a restart.
class EditedItems : public testing::TestWithParam<bool> {
 protected:
  EditedItems() {
    world.with("1.wld", room(100) + "$\n")
        .with("1.obj", bag + box + ruby + "$\n")
        .with("world.toml", "newcomer = { kit = [101, 102, 103] }\n");
    game = std::make_unique<TestRealm>(world.folder().path());
    game->join("Root", {.level = 34});
    game->join("Ada");
    as_ada("put ruby box\nput box bag");
  }

  void TearDown() override { EXPECT_THAT(game->realm().audit(), testing::IsEmpty()); }

  std::string as_ada(std::string_view lines) const {
    std::string seen;
    while (!lines.empty()) seen += game->type("Ada", take_line(lines));
    return seen;
  }

  /// Returns what Ada is told, up to her next login.
  std::string edit(const std::string& objects) {
    world.with("1.obj", objects + "$\n");
    if (!GetParam()) {
      game->crash();
      return game->join("Ada");
    }
    game->seen("Ada");
    game->type("Root", "reload");
    std::string told = game->seen("Ada");
    as_ada("quit");
    return told + game->join("Ada");
  }

  const std::string bag = item(101, "bag", container);
  const std::string box = item(102, "box", container);
  const std::string ruby = item(103, "ruby", treasure);
  TestWorld world;
  std::unique_ptr<TestRealm> game;
};

TEST_P(EditedItems, ADeletedBagIsSetAsideWithoutItsContents) {
  EXPECT_THAT(edit(box + ruby), HasSubstr("1 item of yours (#101)"));
  EXPECT_THAT(as_ada("inventory\nlook in box"),
              AllOf(HasSubstr("a box"), HasSubstr("a ruby"), Not(HasSubstr("a bag"))));
  EXPECT_THAT(edit(box + ruby), Not(HasSubstr("set aside"))) << "she is told once";

  EXPECT_THAT(edit(bag + box + ruby), HasSubstr("A bag, which had been set aside, is yours again"));
  EXPECT_EQ(game->player("Ada").inventory.size(), 2);
  EXPECT_THAT(as_ada("look in bag"), Not(HasSubstr("box")));
}

TEST_P(EditedItems, WhatIsDeepInsideDeletedContainersStays) {
  EXPECT_THAT(edit(ruby), HasSubstr("2 items of yours (#101, #102)"));
  EXPECT_THAT(as_ada("inventory"), HasSubstr("a ruby"));
}

TEST_P(EditedItems, WhatGoesTogetherComesBackPacked) {
  EXPECT_THAT(edit(""), HasSubstr("3 items of yours"));
  edit(bag + box + ruby);
  EXPECT_THAT(as_ada("get box bag\nget ruby box"), HasSubstr("You get a ruby from a box."));
}

TEST_P(EditedItems, ABagOfAnotherTypeGivesUpItsContents) {
  EXPECT_THAT(edit(item(101, "bag", treasure) + box + ruby),
              HasSubstr("You still have what was in it."));
  EXPECT_THAT(as_ada("get ruby box"), HasSubstr("You get a ruby from a box."));
  EXPECT_EQ(game->player("Ada").inventory.size(), 3);
}

TEST_P(EditedItems, ABagInAHouseLeavesItsContentsOnTheFloor) {
  game->type("Root", "hcontrol build 100 ada");
  as_ada("drop bag");
  edit(item(101, "bag", treasure) + box + ruby);
  EXPECT_THAT(as_ada("look"), HasSubstr("A box is here."));

  world.with("1.obj", bag + ruby + "$\n");
  game->crash();
  EXPECT_THAT(game->join("Ada"),
              AllOf(HasSubstr("A ruby is here."), HasSubstr("1 item of yours (#102)")));
  game->join("Root");
  EXPECT_THAT(edit(bag + box + ruby), HasSubstr("A box is here."));
}

INSTANTIATE_TEST_SUITE_P(By, EditedItems, testing::Bool(),
                         [](const auto& test) { return test.param ? "Reload" : "Restart"; });

}  // namespace
}  // namespace mudlark::test
