#include <gmock/gmock.h>

#include "support/program.hpp"

// Several games behind one login.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// As the original wrote it, with rubbish where it kept a pointer.
std::string player_file(std::string name, std::initializer_list<int> numbers,
                        std::size_t size = 72) {
  name.resize(16);
  for (const int number : numbers) {
    for (const int shift : {0, 8, 16, 24}) name += static_cast<char>(number >> shift);
  }
  name.resize(size, '\x7f');
  return name;
}

class Games : public testing::Test {
 protected:
  Stream in_arena(const std::string& name) {
    Stream player = server.at_menu(name);
    player.ask("arena", "one of the crowd");
    return player;
  }

  TempFolder data;
  LiveServer server{data.path()};
};

TEST_F(Games, LeavingOneReturnsToTheMenu) {
  Stream ada = server.log_in("Ada");
  EXPECT_THAT(ada.ask("quit", "Which game? "),
              AllOf(HasSubstr("1  Tarryhithe"), HasSubstr("2  The Pits")));
  ada.ask("2", "THE PITS");
  ada.ask("quit", "Which game? ");
  ada.ask("", "V > ");
  ada.send("quit\nquit\n");
  EXPECT_THAT(ada.until_closed(), HasSubstr("Goodbye"));
}

TEST_F(Games, TheStarterWorldHasAGateToTheArena) {
  Stream root = server.log_in("Root");
  root.ask(server.announcement.substr(server.announcement.find("claim "), 20) + "\ngoto 238",
           "The Turnstile");
  root.ask("enter turnstile", "THE PITS");
  root.ask("quit\nrealm", "The Turnstile");
  root.ask("inventory", "a tin flask");
}

TEST_F(Games, WhoTellsAndChatReachAcrossThem) {
  Stream ada = server.log_in("Ada");
  Stream bea = in_arena("Bea");
  Stream cal = server.at_menu("Cal");
  ada.ask("who", "The Pits: Bea");
  bea.ask("create Maxima\nwho", "Tarryhithe: Ada");
  ada.ask("tell bea duck", "You tell Bea");
  bea.until("Ada tells you, 'duck'");
  bea.ask("reply where\nchat hail", "You chat");
  ada.until("Bea tells you, 'where'");
  ada.until("Maxima chats, 'hail'");
  ada.ask("gossip hello", "You gossip");
  cal.until("Ada chats, 'hello'");
  bea.until("Ada chats, 'hello'");
  ada.ask("notell", "no tells");
  bea.ask("tell ada psst", "Ada cannot hear you");
}

TEST_F(Games, StaffStayUnseenAndTheMutedStaySilent) {
  Stream root = server.log_in("Root");
  Stream bea = server.log_in("Bea");
  const std::size_t code = server.announcement.find("claim ");
  root.ask(server.announcement.substr(code, 20) + "\nmute bea\ninvis\nwhoami", "You are Root");
  EXPECT_THAT(bea.ask("quit\nwho\nchat boo", "muted you."), Not(HasSubstr("Tarryhithe: Root")));
  bea.ask("chat boo", "The staff have muted you.");
}

TEST(OneGame, IsEnteredAtOnceAndLeftForGood) {
  const TempFolder data;
  data.write("server.toml", "games = ['arena']\narena.rules = 'classic'\n");
  const LiveServer server(data.path(), {"--config", data / "server.toml"});
  Stream ada = Stream::to_port(server.port());
  ada.send("Ada\na long password\na long password\nlook\nquit\n");
  EXPECT_THAT(ada.until_closed(), AllOf(HasSubstr("one of the crowd"), HasSubstr("no such command"),
                                        Not(HasSubstr("Which game"))));
}

TEST(Import, TakesGoodPlayerFilesWhichStaffThenAssign) {
  const TempFolder data;
  data.write("old/glad.c", "int main;");
  data.write("old/Wide", player_file("Wide", {4, 9, 2, 6, 9, 3, 7, 12, 2, 11, 5}));
  data.write("old/Narrow", player_file("Narrow", {6, 6, 6, 6, 6, 0, 0, 0, 0, 0, 0}, 64));
  data.write("old/Cheat", player_file("Cheat", {9, 9, 9, 9, 9, 0, 0, 0, 0, 0, 0}));
  data.write("old/Minus", player_file("Minus", {6, 6, 6, 6, 6, 0, 0, -1, 0, 0, 0}));
  data.write("old/Odd", player_file("O/dd", {6, 6, 6, 6, 6, 0, 0, 0, 0, 0, 0}));
  data.write("old/Short", "Short");
  const RunResult ran = run_mudlark({"admin", "import", data / "old", "--data", data.path()});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output,
              AllOf(HasSubstr("2 gladiators: Narrow, Wide"), HasSubstr("Cheat: not imported"),
                    HasSubstr("Minus: not imported"), HasSubstr("Odd: not imported"),
                    HasSubstr("64 or 72 bytes"), Not(HasSubstr("glad.c"))));
  EXPECT_THAT(run_mudlark({"admin", "import", data / "old/Wide", "--data", data.path()}).output,
              HasSubstr("has a Wide already"));

  LiveServer(data.path()).at_menu("Root");
  run_mudlark({"admin", "grant", "root", "--data", data.path()});
  const LiveServer server(data.path());
  Stream ada = server.at_menu("Ada");
  ada.ask("2\ncreate wide", "belongs to somebody else");
  EXPECT_THAT(ada.ask("assign wide ada\ncreate wide", "belongs to somebody else"),
              Not(HasSubstr("now belongs")));
  server.at_menu("Root").ask("2\nassign wide ada", "Wide now belongs to Ada");
  EXPECT_THAT(ada.ask("create wide\nscore", "WIT 9"), HasSubstr("Wins 12   Losses 2   Kills 11"));
}

}  // namespace
}  // namespace mudlark::test
