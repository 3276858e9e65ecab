#include "asylum/files/callers.hpp"

#include "asylum/clinic.hpp"
#include "formats/basic.hpp"

namespace mudlark::test {
namespace {

using namespace asylum;
using testing::HasSubstr;

/// Where a host puts a user's number and names in a kind of drop file. Line 0 is nowhere.
struct Layout {
  const char* label;
  drop::Format format;
  std::size_t number, real_name, user_name;
};

constexpr Layout door32{"Door32", drop::Format::door32, 5, 6, 7};

drop::Caller user(int number, const char* real_name, const char* user_name,
                  const Layout& layout = door32) {
  std::vector<std::string> lines(53);
  lines[layout.number] = std::to_string(number);
  lines[layout.real_name] = real_name;
  lines[layout.user_name] = user_name;
  return drop::read(layout.format, {lines.begin() + 1, lines.end()});
}

drop::Caller on_server(const char* name) {
  const std::string file = write(drop::Format::door32, drop::Caller{.name = name, .alias = name});
  return drop::read(drop::Format::door32, basic::read_lines(file));
}

class AsylumCallers : public Clinic {
 protected:
  void join(const drop::Caller& caller, const char* alias) { call_as(caller, {alias, "F"}); }

  /// The alias that a call leads to, or "nobody".
  std::string played_by(const drop::Caller& caller) {
    const std::string shown = call_as(caller, {"", "V"});
    const std::string heading = "Confidential: Ms ";
    const std::size_t at = shown.find(heading);
    if (at == std::string::npos) return "nobody";
    const std::string rest = shown.substr(at + heading.size());
    return rest.substr(0, rest.find(' '));
  }

  void assign(const char* alias, const drop::Caller& caller, bool shared = false) {
    GameFolder game(folder.path());
    assign_player(game, alias, caller, shared);
  }

  const drop::Caller ada = user(7, "Ada King", "countess");
  const drop::Caller impostor = user(9, "Ada King", "mallory");
};

class EachDropFile : public AsylumCallers, public testing::WithParamInterface<Layout> {};

TEST_P(EachDropFile, NobodyGetsAPlayerByTakingAName) {
  join(user(7, "Ada King", "countess", GetParam()), "Plum");
  // ENiGMA drops the star from "countess*", so even a user name can be matched.
  const drop::Caller other = user(9, "Ada King", "countess", GetParam());
  EXPECT_EQ(played_by(other), "nobody");
  join(other, "Quince");
  EXPECT_EQ(played_by(other), "Quince");
  EXPECT_EQ(played_by(user(7, "Ada King", "countess", GetParam())), "Plum");
}

TEST_P(EachDropFile, ANumberThatIsUsedAgainBringsNoPlayerWithIt) {
  join(user(7, "Ada King", "countess", GetParam()), "Plum");
  EXPECT_EQ(played_by(user(7, "Bea Low", "bee", GetParam())), "nobody");
}

INSTANTIATE_TEST_SUITE_P(
    Hosts, EachDropFile,
    testing::Values(door32, Layout{"DoorSys", drop::Format::door_sys, 26, 10, 36},
                    Layout{"SynchronetDoorSys", drop::Format::door_sys, 26, 0, 10},
                    Layout{"Callinfo", drop::Format::callinfo, 8, 1, 0},
                    Layout{"Chain", drop::Format::chain, 1, 3, 2}),
    [](const auto& test) { return test.param.label; });

TEST_F(AsylumCallers, APlayerFollowsAChangeOfEitherName) {
  join(ada, "Plum");
  join(user(9, "Mal Lory", "mallory"), "Quince");
  EXPECT_EQ(played_by(impostor), "Quince");
  EXPECT_EQ(played_by(user(7, "Ada ~ Lovelace", "countess")), "Plum");
  EXPECT_EQ(played_by(user(7, "Ada ~ Lovelace", "lady")), "Plum");
  EXPECT_EQ(file("NAMELIST.DAT"), "Ada King ~Plum\r\nMal Lory ~Quince\r\n");
}

TEST_F(AsylumCallers, DorinfoGoesByNameUntilThereAreNumbers) {
  const Layout dorinfo{"", drop::Format::dorinfo, 0, 0, 7};
  join(user(7, "", "COUNTESS", dorinfo), "Plum");
  EXPECT_EQ(played_by(user(7, "", "COUNTESS", dorinfo)), "Plum");
  EXPECT_EQ(played_by(user(9, "Countess", "mallory")), "nobody");
  EXPECT_EQ(played_by(ada), "Plum");
}

TEST_F(AsylumCallers, TheServerTheBbsAndTheKeyboardAreKeptApart) {
  join(on_server("Ada"), "Plum");
  join(user(1, "Bea", "Bea"), "Quince");
  join({.name = "Sysop", .host = drop::HostType::local}, "Rowan");
  EXPECT_EQ(played_by(user(1, "Ada", "Ada")), "nobody");
  EXPECT_EQ(played_by(on_server("Bea")), "nobody");
  EXPECT_EQ(played_by(on_server("Sysop")), "nobody");
  EXPECT_EQ(played_by(on_server("Ada")), "Plum");
}

TEST_F(AsylumCallers, PlayersOfAnOlderGameAreClaimedOnceAndWhole) {
  folder.copy(project("tests/data/format-1-asylum"));
  today = player(1).last_played.value();
  EXPECT_EQ(played_by({.name = "Bea Low", .host = drop::HostType::local}), "Quince");
  EXPECT_EQ(played_by(user(8, "Bea Low", "bee")), "Quince");

  EXPECT_THAT(call_as(ada, {"N", "V"}),
              AllOf(HasSubstr("See you at tea."), HasSubstr("50 in hand, 150 in the mattress")));
  EXPECT_THAT(call_as(impostor, {}), HasSubstr("the sysop can give your player back"));
  EXPECT_THAT(logged, Contains(HasSubstr("Ada King is listed as Ada King 2")));
}

TEST_F(AsylumCallers, TheSysopCanRightAWrongClaimAndShareAPlayer) {
  enrol("Ada King");
  EXPECT_EQ(played_by(impostor), "Ada");
  join(ada, "Plum");
  assign("ada king", {.name = "countess", .number = 7});
  EXPECT_EQ(played_by(ada), "Ada");
  EXPECT_EQ(played_by(impostor), "nobody");
  EXPECT_EQ(played_by(user(10, "Ada King 2", "eve")), "nobody") << "Plum is not left to be claimed";

  assign("Ada King", on_server("Ada"), true);
  EXPECT_EQ(played_by(on_server("Ada")), "Ada");
  EXPECT_EQ(played_by(ada), "Ada");
  EXPECT_THROW(assign("Nobody", ada), Failure);
}

TEST_F(AsylumCallers, ADamagedLineLetsNoStrangerIn) {
  join(user(8, "Bea Low", "bee"), "Quince");
  join(ada, "Plum");
  const std::string damaged = file("CALLERS.DAT").substr(0, file("CALLERS.DAT").rfind('\t'));
  folder.write("CALLERS.DAT", damaged);
  EXPECT_THROW(played_by(impostor), Failure);
  EXPECT_EQ(played_by(user(8, "Bea High", "bee")), "Quince");
  EXPECT_EQ(file("CALLERS.DAT"), damaged);
}

}  // namespace
}  // namespace mudlark::test
