#include <gmock/gmock.h>
#include <zlib.h>

#include "support/test_server.hpp"

// The telnet options that MUD clients add, byte for byte as their specifications give them.
namespace mudlark::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr int charset = 42;
constexpr int msdp = 69;
constexpr int mssp = 70;
constexpr int mccp = 86;
constexpr int gmcp = 201;

std::string please(int option) { return bytes({255, 253, option}); }
std::string dont(int option) { return bytes({255, 254, option}); }
std::string sub(int option, std::string_view payload) {
  return bytes({255, 250, option}).append(payload) + bytes({255, 240});
}

struct Inflated {
  std::string text;
  bool ended;
  std::string after;
};

Inflated inflated(std::string compressed) {
  std::string text(100'000, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(compressed.data()),
                  .avail_in = static_cast<uInt>(compressed.size()),
                  .next_out = reinterpret_cast<Bytef*>(text.data()),
                  .avail_out = static_cast<uInt>(text.size())};
  inflateInit(&stream);
  const bool ended = inflate(&stream, Z_SYNC_FLUSH) == Z_STREAM_END;
  inflateEnd(&stream);
  return {text.substr(0, stream.total_out), ended, compressed.substr(stream.total_in)};
}

class Protocols : public testing::Test {
 protected:
  std::string claim(int mtts) {
    return board.send(ada,
                      bytes({255, 251, 24}) + sub(24, bytes({0}) + fmt::format("MTTS {}", mtts)));
  }

  /// As TinTin++ does.
  void agree_to_keys() {
    claim(271);
    board.send(ada, please(3));
    board.send(ada, dont(3));
  }

  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
};

TEST_F(Protocols, GmcpGivesStateOnceAndThenItsChanges) {
  const std::string first = board.send(ada, please(gmcp));
  EXPECT_THAT(
      first,
      ContainsRegex(
          R"(Char.Vitals \{"hp":[0-9]+,"maxhp":[0-9]+,"mp":100,"maxmp":100,"mv":[0-9]+,"maxmv":[0-9]+,"nl":0,"enemypct":0\})"));
  EXPECT_THAT(first, HasSubstr(R"(Char.Status {"name":"Ada","level":1,"class":"warrior",)"));
  EXPECT_THAT(
      first,
      ContainsRegex(
          R"(Room.Info \{"num":100,"name":"[^"]+","area":"[^"]+","environment":"inside","exits":\{"n":101)"));
  EXPECT_THAT(first, Not(HasSubstr("V > ")));
  EXPECT_THAT(board.type(ada, "whoami"), Not(HasSubstr(bytes({255, 250}))));
  EXPECT_THAT(board.type(ada, "north"), AllOf(HasSubstr(R"("num":101)"), HasSubstr("Char.Vitals"),
                                              Not(HasSubstr("Char.Status"))));
  board.wait(75s);
  EXPECT_THAT(ada.take(), HasSubstr("Char.Vitals")) << "resting moves the gauges";
}

TEST_F(Protocols, GmcpWaitsForTheCommitAsTextDoes) {
  board.send(ada, please(gmcp));
  ada.terminal.receive("drop 5 coins\n" + sub(gmcp, R"(Core.Supports.Set ["Char 1"])"));
  EXPECT_EQ(ada.take(), "");
  board.wait(0ms);
  EXPECT_THAT(ada.take(), HasSubstr(R"("gold":15)"));
}

TEST_F(Protocols, GmcpHeedsSubscriptions) {
  board.send(ada, please(gmcp));
  EXPECT_THAT(board.send(ada, sub(gmcp, R"(core.supports.set ["Room 1", 7])")),
              AllOf(HasSubstr("Room.Info"), Not(HasSubstr("Char."))));
  EXPECT_THAT(board.type(ada, "gossip hello"), Not(HasSubstr("Comm.")));
  board.send(ada, sub(gmcp, R"(Core.Supports.Add ["Comm.Channel 1"])") +
                      sub(gmcp, R"(Core.Supports.Remove ["Room"])") +
                      sub(gmcp, "Core.Supports.Set {"));
  board.type(board.newcomer("Bea"), "tell ada \"hi\"");
  EXPECT_THAT(
      ada.take(),
      HasSubstr(sub(
          gmcp,
          R"(Comm.Channel.Text {"channel":"tell","talker":"Bea","text":"Bea tells you, '\"hi\"'"})")));
  EXPECT_THAT(board.type(ada, "north"), Not(HasSubstr("Room.Info")));
  EXPECT_EQ(board.send(ada, sub(gmcp, "Core.Ping")), sub(gmcp, "Core.Ping"));
}

TEST_F(Protocols, GmcpGivesThePanelsAgainToANewSubscription) {
  EXPECT_THAT(board.send(ada, please(gmcp)), HasSubstr("Char.Items.List"));
  EXPECT_THAT(board.send(ada, sub(gmcp, R"(Core.Supports.Set ["Char 1"])")),
              AllOf(HasSubstr("Char.Items.List"), Not(HasSubstr("Group.Info"))));
  EXPECT_THAT(board.send(ada, sub(gmcp, R"(Core.Supports.Add ["Group 1"])")),
              HasSubstr("Group.Info"));
}

TEST_F(Protocols, GmcpLogsIn) {
  FakeConnection& mudlet = board.call();
  mudlet.take();
  EXPECT_EQ(board.send(mudlet, please(gmcp) +
                                   sub(gmcp, R"(Core.Supports.Set ["Char 1", "Char.Login 1"])") +
                                   sub(gmcp, R"(Core.Supports.Add ["Comm.Channel 1"])")),
            sub(gmcp, R"(Char.Login.Default {"type":["password-credentials"]})"))
      << "only once, since each is answered with the saved password";
  EXPECT_EQ(board.send(mudlet, sub(gmcp, "Char.Login.Credentials {}")), "");
  const auto offer = [&](std::string_view password) {
    board.wait(5s);
    return board.send(
        mudlet,
        sub(gmcp, fmt::format(R"(Char.Login.Credentials {{"account":"ada","password":"{}"}})",
                              password)));
  };
  EXPECT_THAT(offer("a wrong guess"),
              HasSubstr(R"(Char.Login.Result {"success":false,"message":)"));
  EXPECT_THAT(offer(TestServer::password),
              AllOf(HasSubstr(R"(Char.Login.Result {"success":true})"), HasSubstr("You pick up")));
  EXPECT_THAT(board.logged,
              testing::Each(AllOf(Not(HasSubstr("guess")), Not(HasSubstr("long password")))));
}

TEST_F(Protocols, MsdpReportsTheSameValues) {
  board.send(ada, please(msdp));
  EXPECT_THAT(board.send(ada, sub(msdp, "\1LIST\2COMMANDS")),
              HasSubstr("\1COMMANDS\2\5\2LIST\2REPORT"));
  EXPECT_EQ(board.send(ada, sub(msdp, "\1REPORT\2MONEY\2ROOM_VNUM\2NONSENSE")),
            sub(msdp, "\1MONEY\00220\1ROOM_VNUM\002100"));
  EXPECT_EQ(board.send(ada, sub(msdp, "\1SEND\2OPPONENT_HEALTH_MAX")),
            sub(msdp, "\1OPPONENT_HEALTH_MAX\002100"));
  EXPECT_THAT(board.send(ada, sub(msdp, "\1SEND\2ROOM_EXITS")),
              HasSubstr("\1ROOM_EXITS\2\3\1n\002101"));
  EXPECT_THAT(board.type(ada, "north"), HasSubstr(sub(msdp, "\1ROOM_VNUM\002101")));
  board.send(ada, sub(msdp, "\1UNREPORT\2ROOM_VNUM"));
  EXPECT_THAT(board.type(ada, "south"), Not(HasSubstr("ROOM_VNUM")));
}

TEST_F(Protocols, MsspAnswersBeforeLogin) {
  FakeConnection& crawler = board.call();
  crawler.take();
  const auto boot = to_millis(board.hub.timers.now()) / 1000;
  EXPECT_THAT(board.send(crawler, please(mssp)),
              StartsWith(bytes({255, 250, mssp}) +
                         fmt::format("\1NAME\2Tarryhithe\1PLAYERS\0021\1UPTIME\2{}\1", boot)));
}

TEST_F(Protocols, ATerminalResumesWithItsCompressionReportsAndHalfALine) {
  board.send(ada, please(mccp) + please(msdp) + sub(msdp, "\1REPORT\2LEVEL"));
  board.send(ada, bytes({255, 251, 31}) + sub(31, bytes({0, 50, 0, 20})) + "whoa");
  const document::object packed = ada.terminal.pack("mi\n");

  board.context.resume_login = [&](Session& session, const std::string& account) {
    board.lobby.greet(session, account);
  };
  FakeConnection& next = board.callers.emplace_back(board.context, "192.0.2.1");
  next.terminal.resume(packed, "Ada");
  board.wait(0ms);
  const std::string stream = next.take();
  ASSERT_THAT(stream, StartsWith(sub(mccp, "")));
  EXPECT_THAT(inflated(stream.substr(5)).text,
              AllOf(HasSubstr("You are Ada."), HasSubstr(sub(msdp, "\1LEVEL\0021"))));
  EXPECT_EQ(next.terminal.columns(), 50);
}

TEST_F(Protocols, ARestartDoesNotCarryHalfAPassword) {
  board.send(ada, "password\na long");
  EXPECT_TRUE(document::list_at(ada.terminal.pack(" password\n"), "typed").empty());
}

TEST_F(Protocols, EveryByteGoesThroughTheCompressorUntilItEnds) {
  EXPECT_EQ(board.send(ada, please(mccp)), sub(mccp, ""));
  std::string stream = board.type(ada, "whoami");
  stream += board.send(ada, please(200) + please(gmcp));
  EXPECT_THAT(
      inflated(stream).text,
      AllOf(StartsWith("You are Ada."), HasSubstr(bytes({255, 252, 200})), HasSubstr("Room.Info")));

  const Inflated all = inflated(stream + board.send(ada, dont(mccp)));
  EXPECT_TRUE(all.ended);
  EXPECT_EQ(all.after, bytes({255, 252, mccp}));

  board.send(ada, please(mccp));
  const Inflated farewell = inflated(board.type(ada, "quit"));
  EXPECT_TRUE(farewell.ended);
  EXPECT_THAT(farewell.text, HasSubstr("Goodbye"));
}

TEST_F(Protocols, ARefusalIsNormalAtAnyTime) {
  for (const int option : {charset, msdp, mssp, mccp, gmcp})
    EXPECT_EQ(board.send(ada, dont(option) + dont(option)), "");
  EXPECT_THAT(board.send(ada, sub(mccp, "") + "whoami\n"), StartsWith("You are Ada."));
  EXPECT_THAT(board.send(ada, please(gmcp)), StartsWith(bytes({255, 251, gmcp})));
  EXPECT_EQ(board.send(ada, dont(gmcp)), bytes({255, 252, gmcp}));
  EXPECT_THAT(board.type(ada, "north"), Not(HasSubstr("Room.Info")));
}

TEST_F(Protocols, Charset) {
  EXPECT_EQ(board.send(ada, please(charset)), sub(charset, "\1;UTF-8"));
  board.send(ada, sub(charset, "\3"));
  EXPECT_THAT(board.type(ada, "say né"), HasSubstr("'n?'"));
  EXPECT_EQ(board.send(ada, sub(charset, "\1 ASCII utf-8")), sub(charset, "\2utf-8"));
  EXPECT_THAT(board.type(ada, "say né"), HasSubstr("'né'"));
}

TEST_F(Protocols, AClientThatRefusesCharsetGetsAsciiUnlessMttsSaysUtf8) {
  board.send(ada, dont(charset));
  EXPECT_THAT(board.type(ada, "say né 龜"), HasSubstr("'n? \?\?'"));
  claim(4);
  board.send(ada, dont(charset));
  EXPECT_THAT(board.type(ada, "say né"), HasSubstr("'né'"));
  claim(8);
  EXPECT_THAT(board.type(ada, "say né"), HasSubstr("'n?'"));
}

TEST_F(Protocols, AClientMayAskForAnotherCharset) {
  board.send(ada, please(charset));
  EXPECT_EQ(board.send(ada, sub(charset, "\1;EBCDIC;ISO-8859-1")), sub(charset, "\2ISO-8859-1"));
  EXPECT_THAT(board.type(ada, "say n\xE9"), HasSubstr("'n\xE9'"));
}

TEST_F(Protocols, AChosenEncodingIsConvertedBothWaysAndKept) {
  FakeConnection& bea = board.newcomer("Bea");
  EXPECT_THAT(board.type(ada, "account encoding klingon"), HasSubstr("cp437"));
  EXPECT_THAT(board.type(ada, "account encoding cp437"), HasSubstr("caf\x82"));
  board.type(ada, "say Zo\x89");
  EXPECT_THAT(bea.take(), HasSubstr("'Zoë'"));
  board.type(bea, "say ╔\u00A0€");
  EXPECT_THAT(ada.take(), HasSubstr("'\xC9\xFF\xFF?'")) << "with telnet's 255 doubled";

  FakeConnection& again = board.call();
  board.type(again, fmt::format("Ada\n{}", TestServer::password));
  EXPECT_THAT(board.type(again, "account encoding"), HasSubstr("is CP437"));
  board.type(again, "say \x89");
  EXPECT_THAT(bea.take(), HasSubstr("'ë'"));
  EXPECT_THAT(board.type(again, "account encoding auto"), HasSubstr("café"));
}

TEST_F(Protocols, APasswordIsNotConverted) {
  board.type(ada, "account encoding cp437");
  EXPECT_THAT(board.type(ada, fmt::format("password\n{0}\n{1}\n{1}", TestServer::password,
                                          "Zo\x89 is long")),
              HasSubstr("is changed"));
  EXPECT_THAT(board.type(board.call(), "Ada\nZo\x89 is long"), HasSubstr("V > "));
}

TEST(Colour, FallsBack) {
  using net::Palette;
  const Text text({Colour::green, false, 0x5F8700}, "x");
  EXPECT_EQ(net::render(text, Palette::true_colour), "\x1b[0;38;2;95;135;0mx\x1b[0m");
  EXPECT_EQ(net::render(text, Palette::indexed), "\x1b[0;38;5;64mx\x1b[0m");
  EXPECT_EQ(net::render(text, Palette::sixteen), "\x1b[0;32mx\x1b[0m");
  EXPECT_EQ(net::render(text, Palette::none), "x");
}

TEST(Rendering, LetsNoControlThroughWhereverItLies) {
  for (int code = 0; code < 256; ++code) {
    if (code == '\n' || code == '\t') continue;
    for (std::size_t at = 0; at < 17; ++at) {
      std::string sent(24, 'x');
      sent[at] = static_cast<char>(code);
      EXPECT_EQ(net::render(Text().add(sent), {}),
                code >= ' ' && code <= '~' ? sent : std::string(23, 'x'));
    }
  }
}

TEST_F(Protocols, MttsChoosesThePalette) {
  board.realm.world().move(*board.realm.world().players().newest(), *board.realm.world().room(200));
  for (const auto& [mtts, sign] :
       {std::pair{2349, ";38;2;"}, {13, ";38;5;"}, {1, "\x1b[1;33m@"}, {4, "[@]"}}) {
    claim(mtts);
    EXPECT_THAT(board.type(ada, "map"), HasSubstr(sign)) << mtts;
  }
}

TEST_F(Protocols, AScreenReaderGetsPlainLines) {
  claim(64);
  EXPECT_THAT(board.type(ada, "who"), HasSubstr("Level: 1, Class: human warrior, Name: Ada"));
  EXPECT_THAT(board.type(ada, "map"), AllOf(HasSubstr("North: "), Not(HasSubstr("[@]"))));
  EXPECT_THAT(board.type(ada, "screenreader off\nmap"), HasSubstr("[@]"));
  EXPECT_EQ(banner_text("  /\\_/\\ ~~\nДобро, friend!\n").spoken().str(), "Добро, friend!\n");
}

TEST_F(Protocols, AFullScreenWaitsUntilTheClientHasAgreedToSendKeys) {
  const std::string xterm = sub(24, bytes({0}) + "xterm");
  EXPECT_THAT(board.send(ada, bytes({255, 251, 24}) + xterm + xterm),
              EndsWith(bytes({255, 251, 3})));
  EXPECT_THAT(board.type(ada, "roam"), HasSubstr("cannot take a key at a time")) << "no answer";
  board.send(ada, dont(3));
  EXPECT_THAT(board.type(ada, "roam"), HasSubstr("cannot take a key at a time")) << "refused";
  EXPECT_THAT(board.send(ada, please(3)), EndsWith(bytes({255, 252, 3}))) << "until it is needed";
  board.send(ada, dont(3));
  EXPECT_THAT(board.type(ada, "roam"), HasSubstr("\x1b[?1049h"));

  board.send(ada, dont(3));
  EXPECT_THAT(board.type(ada, "whoami"), HasSubstr("\x1b[?1049l")) << "it has changed its mind";
  EXPECT_THAT(board.type(ada, "roam"), HasSubstr("cannot take a key at a time"));
}

TEST_F(Protocols, AFullScreenTakesKeysAndSendsOnlyChanges) {
  claim(2349);
  EXPECT_THAT(board.type(ada, "roam"), HasSubstr("cannot take a key at a time")) << "Mudlet";
  agree_to_keys();
  EXPECT_THAT(board.type(ada, "roam"),
              StartsWith(bytes({255, 251, 1, 255, 251, 3}) + "\x1b[?1049h"));
  EXPECT_EQ(board.send(ada, please(1) + please(3) + "x"), "");

  board.send(ada, "\x1b");
  EXPECT_THAT(board.send(ada, "[A"), Not(HasSubstr("\x1b[2J")));
  EXPECT_EQ(board.realm.world().players().newest()->room->vnum(), 101);
  EXPECT_THAT(board.send(ada, sub(31, bytes({0, 100, 0, 40}))),
              AllOf(StartsWith("\x1b[2J"), HasSubstr("\x1b[40;1H")));

  EXPECT_EQ(board.send(ada, "\x1b"), "");
  board.wait(50ms);
  EXPECT_THAT(ada.take(), AllOf(HasSubstr("\x1b[?1049l" + bytes({255, 252, 1, 255, 252, 3})),
                                EndsWith(bytes({255, 249}))));
}

TEST_F(Protocols, TheEndOfALineIsOneEnterEvenAsAFullScreenBeginsOrEnds) {
  agree_to_keys();
  const std::string frame = board.send(ada, "roam\r\n");
  EXPECT_THAT(frame, AllOf(HasSubstr("\x1b[?1049h"), Not(HasSubstr("\x1b[?1049l"))));
  EXPECT_THAT(frame, EndsWith("\x1b[H\r\n")) << "or TinTin++ shows it half a second late";

  board.send(ada, "\x1b");
  board.wait(50ms);
  ada.take();
  const std::string once = board.send(ada, "whoami\r\n");
  EXPECT_THAT(once, HasSubstr("You are Ada."));
  EXPECT_EQ(board.send(ada, "whoami\r\r\n"), once);
}

}  // namespace
}  // namespace mudlark::test
