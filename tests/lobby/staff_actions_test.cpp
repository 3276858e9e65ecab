#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "lobby/moderating.hpp"
#include "lobby/staff_job.hpp"
#include "support/worlds.hpp"

// Who may do each staff action, and to whom.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Member {
  std::string name;
  StaffRole role;
  int level;
  int rank;
};

const std::vector<Member>& members() {
  using enum StaffRole;
  static const std::vector<Member> all{
      {"Player", none, 5, 0}, {"Builder", builder, 5, 1}, {"Moderator", moderator, 5, 2},
      {"Admin", admin, 5, 3}, {"Owner", owner, 34, 4},    {"Immortal", none, 31, 1},
      {"God", none, 32, 2},   {"Greater", none, 33, 3},   {"Implementor", none, 34, 4}};
  return all;
}

/// An action, and who has it by the tables of docs/staff.md.
struct ActionCase {
  enum class Reach : std::uint8_t { nobody, lower, equal };

  std::string action;
  std::string holders;
  Reach reach = Reach::lower;
  std::string value;
  std::string first;  ///< What the console does to the target beforehand.
};

std::vector<ActionCase> action_cases() {
  using enum ActionCase::Reach;
  const std::string top = "Admin Owner Implementor";
  const std::string senior = top + " Greater";
  const std::string banning = senior + " Moderator";
  const std::string moderating = banning + " God";
  return {{"mute", moderating},
          {"unmute", moderating, lower, "", "mute"},
          {"kick", moderating},
          {"freeze", banning},
          {"thaw", banning, lower, "", "freeze"},
          {"ban", banning},
          {"unban", banning, lower, "", "ban"},
          {"password", senior},
          {"reset-code", senior},
          {"grant", top, lower, "builder"},
          {"revoke", top, lower, "", "grant"},
          {"rename", top, lower, "Another"},
          {"delete", top},
          {"delete-character", top},
          {"undelete", top, lower, "", "delete-character"},
          {"show", moderating, equal},
          {"close-complaint", moderating},
          {"announce", moderating, nobody, "Hello."},
          {"reload", top, nobody},
          {"list", moderating, nobody},
          {"bans", banning, nobody},
          {"deleted", top, nobody},
          {"log", moderating, nobody},
          {"complaints", moderating, nobody}};
}

class StaffAction : public testing::TestWithParam<ActionCase> {
 protected:
  /// Each member has a twin, so that everyone has an equal.
  StaffAction() {
    for (const Member& member : members()) {
      for (const std::string& name : {member.name, member.name + "twin"}) enrol(name, member);
    }
    server.hub().ledger.flush();
    server.settle();
  }

  void enrol(const std::string& name, const Member& member) {
    server.hub().turn(nullptr, [&] {
      server.lobby().accounts.save({name, "a hash", member.role});
      auto& data = dynamic_cast<realm::PlayerData&>(*server.game<realm::Realm>().account_data());
      data.players.put({.sheet = {.own_name = name, .level = member.level},
                        .player = {.number = data.players.next_player_number(),
                                   .rank = circle::stock_ruleset()->levels.rank_at(member.level)}});
    });
  }

  lobby::StaffOutcome ask(const std::string& actor, const lobby::StaffRequest& request) {
    lobby::StaffOutcome outcome;
    perform(server.lobby(), {actor}, request,
            [&](const lobby::StaffOutcome& came) { outcome = came; });
    server.settle();
    reader.finish();
    server.settle();
    return outcome;
  }

  /// Brings things to where the action makes sense, and returns the request.
  lobby::StaffRequest prepare(const ActionCase& tried, const Member& target,
                              const std::string& name) {
    // A mortal is made staff of the lowest rank, so that there is something to revoke.
    if (!tried.first.empty() && (tried.first != "grant" || target.rank == 0)) {
      EXPECT_TRUE(ask("", {tried.first, name, tried.first == "grant" ? "builder" : ""}).is_done);
    }
    if (tried.action == "close-complaint") {
      server.hub().turn(
          nullptr, [&] { server.lobby().complaints.put(1, {.by = "Player", .account = name}); });
      server.settle();
      return {tried.action, "1"};
    }
    return {.action = tried.action,
            .target = tried.reach == ActionCase::Reach::nobody ? "" : name,
            .value = tried.value,
            .duration = tried.action == "kick" ? std::optional<Duration>(1h) : std::nullopt,
            .password_hash = "another hash"};
  }

  void check(const ActionCase& tried, const Member& actor, const Member& target,
             const std::string& name) {
    using enum ActionCase::Reach;
    const MemoryStorage start = server.storage;
    const lobby::StaffRequest request = prepare(tried, target, name);
    const Records before = server.storage.records();
    const bool is_top_closing = tried.action == "close-complaint" && actor.rank == 4;
    const bool is_in_reach = tried.reach == nobody || is_top_closing || target.rank < actor.rank ||
                             (tried.reach == equal && target.rank == actor.rank);
    const bool is_allowed = position_of(actor.name, split_words(tried.holders)) && is_in_reach;

    const lobby::StaffOutcome outcome = ask(actor.name, request);
    EXPECT_EQ(outcome.is_done, is_allowed)
        << actor.name << " on " << name << ": " << outcome.text.str();
    if (!outcome.is_done) {
      EXPECT_TRUE(server.storage.records() == before) << actor.name << " on " << name;
    } else if (tried.reach != nobody) {
      EXPECT_THAT(ask("", {"log"}).text.str(),
                  AllOf(HasSubstr(actor.name + " " + tried.action), HasSubstr(name)));
    }
    if (server.storage.records() == start.records()) return;
    server.storage = start;
    server.crash();
  }

  TestWorld world = {};
  ManualWorker reader;
  OneGameServer server{[this](lobby::Lobby& lobby, std::uint64_t) {
    Diagnostics diagnostics;
    world.with("1.wld", room(100) + "$\n");
    lobby.open<realm::Realm>(
        reader, realm::LoadedWorld::load(world.folder().path(), {}, "", diagnostics), 1);
  }};
};

TEST_P(StaffAction, IsOpenToItsRolesAndReachesOnlyLowerRanks) {
  for (const Member& actor : members()) {
    if (GetParam().reach != ActionCase::Reach::nobody) {
      for (const Member& target : members()) check(GetParam(), actor, target, target.name + "twin");
    }
    // Undeleting one's own only character of staff rank would be done by a mortal.
    if (GetParam().action != "undelete" || actor.role != StaffRole::none)
      check(GetParam(), actor, actor, actor.name);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, StaffAction, testing::ValuesIn(action_cases()),
                         [](const auto& test) {
                           std::string name = test.param.action;
                           std::erase(name, '-');
                           return name;
                         });

TEST(StaffActions, AreAllInTheTable) {
  const std::vector<ActionCase> cases = action_cases();
  for (const auto rows :
       {lobby::moderation_actions(), lobby::administration_actions(), lobby::inquiry_actions()}) {
    for (const lobby::StaffAction& row : rows)
      EXPECT_EQ(std::ranges::count(cases, row.name, &ActionCase::action), 1) << row.name;
  }
}

TEST_F(Moderating, ABanMayNotCoverASuperiorItsMakerOrAProxy) {
  EXPECT_THAT(type("Mod", "ban all roo*"), HasSubstr("Root is not below you in rank"));
  EXPECT_THAT(type("Mod", "ban all 192.0.2.*"), HasSubstr("Root is not below you in rank"));
  EXPECT_THAT(type("Mod", "ban all 198.*"), HasSubstr("ban you too"));
  EXPECT_THAT(type("Mod", "ban all mo*"), HasSubstr("ban you too"));
  EXPECT_THAT(type("Mod", "ban new 127.*"), HasSubstr("through a proxy"));
  EXPECT_THAT(type("Mod", "ban all *"), HasSubstr("through a proxy"));
  EXPECT_THAT(type("Mod", "ban all zed"), HasSubstr("no player of that name"));
  EXPECT_THAT(type("Mod", "ban"), HasSubstr("Nobody is banned."));
}

TEST_F(Moderating, ABanClosesConnectionsEndsOnTimeAndNeverHoldsASuperior) {
  EXPECT_THAT(type("Mod", "ban 203.0.113.* 1h spam"), HasSubstr("closed 1 connection"));
  EXPECT_THAT(seen("Eve"), AllOf(HasSubstr("You are banned"), HasSubstr("The reason: spam")));
  EXPECT_EQ(realm().world().player_named("Eve"), nullptr);
  crash();
  EXPECT_TRUE(lobby().why_banned("Ada", "203.0.113.7"));
  EXPECT_FALSE(lobby().why_banned("Root", "203.0.113.7"));
  wait("", 1h);
  EXPECT_FALSE(lobby().why_banned("Ada", "203.0.113.7"));
}

TEST_F(Moderating, ALevelCannotReachAHigherRoleByTheRealmsCommands) {
  type("Root", "advance eve 32\ngrant ada admin\ntransfer all");
  for (const char* line : {"force ada sit", "set ada gold 5", "snoop ada", "transfer ada",
                           "teleport ada 101", "notitle ada", "set mod gold 5"})
    EXPECT_THAT(type("Eve", line), HasSubstr("is not below you in rank")) << line;
  type("Ada", "quit");
  EXPECT_THAT(type("Eve", "set ada gold 5"), HasSubstr("is not below you in rank"));
}

TEST_F(Moderating, ARoleGivesItsCommandsWhateverTheLevelUntilItIsRevoked) {
  EXPECT_THAT(type("Mod", "goto 101"), HasSubstr("no such command"));
  type("Root", "grant eve admin");
  EXPECT_THAT(type("Eve", "load obj 100"), HasSubstr("into being"));
  type("Root", "advance ada 33");
  type("Ada", "quit");
  type("Root", "revoke eve\nrevoke ada\nrevoke mod");
  EXPECT_THAT(type("Eve", "load obj 100"), HasSubstr("no such command"));
  EXPECT_THAT(type("Mod", "mute eve"), HasSubstr("no such command"));
  enter_realm("Ada");
  EXPECT_THAT(type("Ada", "score"), HasSubstr("Level 30"));
}

TEST_F(Moderating, TheConsoleCanRemoveAnOwnerWhoIsPlaying) {
  EXPECT_TRUE(console({"revoke", "Root"}).is_done);
  EXPECT_THAT(type("Root", "score\nmute eve"),
              AllOf(HasSubstr("Level 30"), HasSubstr("no such command")));
}

TEST_F(Moderating, AFreezeHoldsInEveryGameAndEndsByItself) {
  type("Ada", "quit\narena");
  type("Eve", "follow mod");
  type("Mod", "freeze ada 10m\nfreeze eve\nnorth");
  EXPECT_EQ(realm().world().player_named("Eve")->room->vnum(), 100);
  EXPECT_THAT(seen("Ada"), AllOf(HasSubstr("you are frozen until"), HasSubstr("Which game?")));
  for (const char* line : {"arena", "dungeon", "chat hello", "account delete"})
    EXPECT_THAT(type("Ada", line), HasSubstr("have frozen you")) << line;
  EXPECT_THAT(enter_realm("Ada"), HasSubstr("The Ice House"));
  EXPECT_THAT(wait("Ada", 10min), HasSubstr("you are thawed"));
  EXPECT_NE(realm().world().player_named("Ada")->room->vnum(), 133);
}

TEST_F(Moderating, AMuteOutlastsTheCharacterAndTheAccount) {
  type("Mod", "mute eve");
  type("Eve", "delete\neve");
  enter_realm("Eve");
  EXPECT_THAT(type("Eve", "say hello"), HasSubstr("have muted you"));
  console({"delete", "Eve"});
  crash();
  EXPECT_THAT(type("Eve", "chat hello"), HasSubstr("have muted you"));
}

TEST_F(Moderating, ADurationThatCannotBeReadIsNotTakenForAReason) {
  EXPECT_THAT(type("Mod", "mute eve 2w"), HasSubstr("A duration is"));
  EXPECT_THAT(type("Mod", "mute eve 3651d"), HasSubstr("1s to 3650d"));
  EXPECT_THAT(type("Eve", "say hello"), HasSubstr("You say"));
}

TEST_F(Moderating, ACommandThatNamesAnotherNeverActsOnOneself) {
  EXPECT_THAT(type("Eve", "password ada"),
              AllOf(HasSubstr("Only staff"), Not(HasSubstr("Current password"))));
  EXPECT_THAT(type("Eve", "delete ada"),
              AllOf(HasSubstr("cannot delete anyone else"), Not(HasSubstr("go ahead"))));
  EXPECT_THAT(type("Root", "delete nobody"), HasSubstr("no player of that name"));
}

TEST_F(Moderating, ASecondMuteDoesNotUndoAColleaguesOrOneWithTerms) {
  type("Mod", "mute eve\nmute ada 2h");
  EXPECT_THAT(type("Root", "mute eve"), HasSubstr("Eve is already muted."));
  EXPECT_THAT(type("Mod", "mute ada"), HasSubstr("Ada is already muted until"));
  for (const char* name : {"Eve", "Ada"})
    EXPECT_THAT(type(name, "say hello"), HasSubstr("have muted you")) << name;
}

TEST_F(Moderating, TheLastThingThatALoginSaysOfAMuteIsTrue) {
  crash();
  for (const char* action : {"mute", "unmute", "mute"}) console({action, "Eve"});
  EXPECT_THAT(log_in("Eve"), testing::ContainsRegex("no longer muted.*You are muted\\."));
}

TEST_F(Moderating, SomeoneWhoComesBackUnderANewNameIsNoticed) {
  addresses["Zed"] = addresses["Kin"] = addresses.at("Eve");
  type("Kin", "who");
  EXPECT_THAT(seen("Mod"), Not(HasSubstr("same address")));
  type("Mod", "mute eve 2h");
  crash();
  type("Mod", "who");
  type("Kin", "who");
  type("Zed", "who");
  EXPECT_THAT(seen("Mod"), AllOf(HasSubstr("Zed is new, and has the same address as Eve (muted)."),
                                 Not(HasSubstr("Kin is new"))));
  EXPECT_THAT(seen("Kin"), Not(HasSubstr("same address")));
  EXPECT_THAT(type("Mod", "inspect zed"), HasSubstr("At the same address: Eve (muted), Kin\r\n"));
  EXPECT_THAT(type("Mod", "accounts 203.0.113.*"),
              AllOf(HasSubstr("Eve"), HasSubstr("Zed"), Not(HasSubstr("Ada"))));
  console({"delete", "Kin"});
  EXPECT_THAT(type("Mod", "inspect zed"), Not(HasSubstr("Kin")));
}

TEST_F(Moderating, ASuperiorsAddressCannotBeLookedUp) {
  addresses["Zed"] = addresses.at("Root");
  type("Zed", "who");
  EXPECT_THAT(type("Mod", "inspect zed\naccounts 192.0.2.4"), Not(HasSubstr("Root")));
  EXPECT_THAT(type("Root", "inspect zed"), HasSubstr("At the same address: Root"));
}

TEST_F(Moderating, AModeratorIsToldWhatTheyHaveAndWhatTheyLack) {
  EXPECT_THAT(seen("Mod"), HasSubstr("'commands' in the realm"));
  EXPECT_THAT(type("Mod", "commands"), testing::ContainsRegex("you also have:.*mute.*trail"));
  EXPECT_THAT(type("Mod", "password eve"), HasSubstr("needs the permission 'password'"));
  EXPECT_THAT(type("Mod", "help reimburse"), HasSubstr("needs the permission 'reimburse'"));
  EXPECT_THAT(type("Eve", "help reimburse"), HasSubstr("no help on that"));
  for (const char* name : {"Eve", "Root"})
    EXPECT_THAT(type(name, "commands"), Not(HasSubstr("you also have"))) << name;
}

TEST_F(Moderating, TheLogSaysWhenThereIsMoreAndCanLeaveEntriesOut) {
  type("Mod", "mute eve");
  for (int looked = 0; looked < 40; ++looked) console({"show", "Eve"});
  EXPECT_THAT(console({"log", "eve"}).text.str(),
              AllOf(HasSubstr("the latest 40"), Not(HasSubstr("mute"))));
  EXPECT_THAT(type("Root", "stafflog eve -show"),
              AllOf(HasSubstr("Mod mute eve"), Not(HasSubstr("the latest 40"))));
}

TEST_F(Moderating, TheLogSurvivesACrashAndCanBeSearched) {
  type("Mod", "mute eve 1h swearing\ndc ada");
  type("Root", "load obj 100\nset ada password hunter22");
  crash();
  EXPECT_THAT(type("Mod", "stafflog EVE mute"),
              AllOf(HasSubstr("Mod mute eve for 1 hour: swearing"), Not(HasSubstr("kick"))));
  EXPECT_THAT(type("Mod", "stafflog"),
              AllOf(HasSubstr("Root typed: load obj 100"), HasSubstr("Root reset-code ada"),
                    Not(HasSubstr("hunter"))));
}

TEST_F(Moderating, ARenameReachesEveryGame) {
  type("Root", "hcontrol build 101 eve");
  type("Eve", "quit\narena\ncreate Eve\ntrain even\nquit\ndungeon\nplay\na\nf\na\n*\n");
  type("Root", "mute eve\nrename eve Evelyn");
  EXPECT_THAT(seen("Eve"), HasSubstr("renamed Eve as Evelyn"));
  crash();
  EXPECT_FALSE(lobby().directory.owner_of("Eve"));
  EXPECT_THAT(type("Evelyn", "realm\nwhoami\nsay hi"),
              AllOf(HasSubstr("You are Evelyn"), HasSubstr("muted you")));
  EXPECT_EQ(realm().houses().find(101)->owner_name, "Evelyn");
  EXPECT_THAT(type("Evelyn", "quit\narena"), HasSubstr("You are Evelyn the"));
  EXPECT_THAT(type("Evelyn", "quit\ndungeon\nplay"), HasSubstr("You are back"));
  EXPECT_THAT(type("Evelyn", "who"), HasSubstr("Evelyn: Evelyn the"));
}

TEST_F(Moderating, ADeletedCharacterCanBeBroughtBackForThirtyDays) {
  type("Root", "load obj 100\ntransfer eve\ngive sword eve\nadvance eve 9\nhcontrol build 101 eve");
  type("Eve", "delete\neve");
  enter_realm("Eve");
  EXPECT_THAT(type("Root", "undelete eve"), HasSubstr("in use again"));
  type("Root", "delete eve");
  crash(24h * 29);
  EXPECT_THAT(type("Root", "undelete eve"), HasSubstr("level 9 warrior, is back"));
  enter_realm("Eve");
  EXPECT_THAT(type("Eve", "inventory"), HasSubstr("a sword"));
  EXPECT_NE(realm().houses().find(101), nullptr);

  type("Root", "delete eve");
  crash(24h * 30);
  EXPECT_THAT(type("Root", "undelete eve"), HasSubstr("No character of that name"));
  wait("", 2min);
  EXPECT_EQ(realm().houses().find(101), nullptr);
  EXPECT_TRUE(storage.records().at("realm.deleted").empty());
}

}  // namespace
}  // namespace mudlark::test
