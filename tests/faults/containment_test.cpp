#include <gmock/gmock.h>

#include "realm/actions/naming.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/test_server.hpp"

// What must go no further: a fault in one command, and a password.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Passes each line to the mode beneath, and then throws if the line was a gift.
class Clumsy : public Mode {
 public:
  explicit Clumsy(Mode& beneath) : beneath_(beneath) {}

  void on_line(std::string_view line) override {
    beneath_.on_line(line);
    if (line.starts_with("give")) throw std::out_of_range("a slip");
  }
  Prompt prompt() const override { return beneath_.prompt(); }

 private:
  Mode& beneath_;
};

TEST(Containment, AnExceptionUndoesOneCommandAndNothingElse) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection& bea = board.newcomer("Bea");
  Session& session = *board.realm.world().player_named("Ada")->session();
  board.hub.turn(&session, [&] { session.push<Clumsy>(session.top()); });

  EXPECT_THAT(board.type(ada, "give 7 coins bea\nwhoami"),
              testing::ContainsRegex("went wrong inside the server.*You are Ada"));
  EXPECT_THAT(board.type(bea, "gold"), testing::StartsWith("You have 20 coins."));
  EXPECT_THAT(board.logged, testing::Contains(AllOf(HasSubstr("Ada"), HasSubstr("a slip"))));

  EXPECT_THAT(board.storage.records().at("realm.character").at("ada"), HasSubstr(R"("gold":20,)"));
}

TEST(Containment, NeitherTheLogNorTheDatabaseHoldsAPasswordHoweverItCame) {
  const TempFolder home;
  home.write("server.toml",
             "limits.password_delay = '1ms'\narena.shutdown_password = 'the arena quince'\n");
  LiveServer server(home / "data", {"--config", home / "server.toml"});
  const std::string code = server.announcement.substr(server.announcement.find("claim "), 20);

  Stream ada = Stream::to_port(server.port());
  ada.ask("Ada\nfirst quince\nsecond quince", "not the same");
  ada.ask("first quince\nfirst quince", "Which game? ");
  ada.ask("password\nwrong quince", "stays as it was");
  ada.ask("password\nfirst quince\nthird quince\nthird quince", "is changed");
  ada.ask("realm\nf\nw\n" + code + "\nwhoami", "You are Ada");
  // Staff commands are logged, and this is how CircleMUD's staff set a password.
  ada.ask("set ada passwd staff quince\nset file ada password staff quince\nwhoami", "You are Ada");

  Stream stranger = Stream::to_port(server.port());
  stranger.ask("quince at the wrong prompt", "A name is");
  stranger.ask("Ada\nguessed quince", "not the password");
  stranger.send(bytes({255, 253, 201, 255, 250, 201}) +
                R"(Char.Login.Credentials {"account":"Ada","password":"offered quince"})" +
                bytes({255, 240}));
  stranger.until("not the password");

  Stream tab = websocket(server.port("http"));
  tab.until("\r\n\r\n");
  tab.send(frame(R"({"type":"hello"})"));
  for (const char* line : {"Ada", "third quince", "arena", "noble Ada", "shutdown bad quince"})
    tab.send(frame(fmt::format(R"({{"type":"line","text":"{}"}})", line)));
  tab.until("not the password");
  server.at_menu("Bea").ask("arena\nnoble Bea\nshutdown the arena quince", "shut down");

  const std::string log = server.process.output.until_closed();
  EXPECT_THAT(log, AllOf(HasSubstr("wrong password for Ada"), HasSubstr("Ada typed: set ada"),
                         HasSubstr("wrong shutdown password"), Not(HasSubstr("quince"))));
  EXPECT_EQ(read_file(home / "data/mudlark.db").find("quince"), std::string::npos);
}

}  // namespace
}  // namespace mudlark::test
