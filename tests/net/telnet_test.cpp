#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "net/connection_limiter.hpp"
#include "net/telnet/options.hpp"
#include "net/telnet/parser.hpp"
#include "support/test_server.hpp"

// The numbers here are RFC 854's: 255 IAC, 254 DONT, 253 DO, 252 WONT, 251 WILL, 250 SB, 249 GA,
// 240 SE and 239 EOR.
namespace mudlark::test {
namespace {

using namespace net::telnet;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

struct Recorder : Parser::Listener {
  void on_text(std::string_view text) override { events += text; }
  void on_command(Command command) override { events += fmt::format("<{}>", ordinal(command)); }
  void on_negotiation(Command verb, Option option) override {
    events += fmt::format("<{} {}>", ordinal(verb), ordinal(option));
  }
  void on_subnegotiation(Option option, std::string_view payload) override {
    events += fmt::format("<{}:{}>", ordinal(option), payload);
  }
  std::string events;
};

std::string parsed(std::string_view stream, std::size_t piece = 1000) {
  Parser parser(4);
  Recorder recorder;
  for (std::size_t at = 0; at < stream.size(); at += piece)
    parser.feed(stream.substr(at, piece), recorder);
  return recorder.events;
}

TEST(Telnet, PartsTextFromCommands) {
  EXPECT_EQ(
      parsed(bytes({'a', 255, 255, 255, 251, 31, 255, 250, 31, 'x', 255, 255, 255, 240, 'b'})),
      "a\xff<251 31><31:x\xff>b");
}

TEST(Telnet, SkipsASubnegotiationPastTheLimit) {
  EXPECT_EQ(parsed(bytes({255, 250, 9}) + "1234" + bytes({255, 240, 'a'})), "<9:1234>a");
  EXPECT_EQ(parsed(bytes({255, 250, 9}) + "12345" + bytes({255, 240, 'a'})), "a");
}

TEST(Telnet, ForgivesAWindowSizeWhose255IsNotDoubled) {
  EXPECT_EQ(parsed(bytes({255, 250, 31, 0, 255, 0, 50, 255, 240, 'a'})),
            "<31:" + bytes({0, 255, 0, 50}) + ">a");
  EXPECT_EQ(parsed(bytes({255, 250, 31, 0, 80, 0, 255, 255, 240, 'a'})),
            "<31:" + bytes({0, 80, 0, 255}) + ">a");
  EXPECT_EQ(parsed(bytes({255, 250, 31, 0, 80, 0, 255, 255, 255, 240, 'a'})),
            "<31:" + bytes({0, 80, 0, 255}) + ">a");
}

TEST(Telnet, ReadsTheSameAtAnySplit) {
  EXPECT_TRUE(rc::check([] {
    const auto stream = *rc::gen::container<std::string>(
        rc::gen::elementOf(bytes({255, 255, 255, 253, 251, 250, 250, 240, 240, 31, 'a', 0})));
    for (std::size_t piece = 1; piece < 8; ++piece)
      RC_ASSERT(parsed(stream, piece) == parsed(stream));
  }));
}

TEST(Telnet, FallsSilentAgainstAClientThatAnswersEverything) {
  EXPECT_TRUE(rc::check([](const std::vector<bool>& requests, bool agrees) {
    Options options;
    std::string said;
    for (const bool on : requests) said += options.request(Options::Side::ours, Option::echo, on);
    for (std::size_t at = 0; at < said.size(); at += 3) {
      RC_ASSERT(at <= 3 * requests.size());
      const bool yes = agrees && said[at + 1] == byte(Command::will);
      said += options.receive(yes ? Command::do_ : Command::dont, Option::echo);
    }
  }));
}

TEST(Telnet, GreetsWithoutWaitingAndRefusesWhatItDoesNotKnow) {
  TestServer board;
  FakeConnection& caller = board.call();
  const std::string greeting = caller.take();
  EXPECT_THAT(greeting, EndsWith("Your name: " + bytes({255, 249})));
  EXPECT_THAT(greeting, Not(HasSubstr(bytes({255, 251, 1}))));
  EXPECT_EQ(board.send(caller, bytes({255, 253, 200})), bytes({255, 252, 200}));
  EXPECT_EQ(board.send(caller, bytes({255, 254, 200})), "");
}

TEST(Telnet, HidesBothNewPasswordsWithOneOffer) {
  TestServer board;
  FakeConnection& caller = board.call();
  EXPECT_THAT(board.type(caller, "Ada"), HasSubstr(bytes({255, 251, 1}) + "Choose a password: "));
  EXPECT_EQ(board.send(caller, bytes({255, 253, 1})), "");
  EXPECT_EQ(board.type(caller, TestServer::password),
            "\r\nRepeat the password: " + bytes({255, 249}));
  EXPECT_THAT(board.type(caller, TestServer::password), HasSubstr(bytes({255, 252, 1})));
  EXPECT_EQ(board.send(caller, bytes({255, 254, 1})), "");
}

TEST(Telnet, MarksOnlyPrompts) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  board.send(ada, bytes({255, 253, 25}));
  const std::string reply = board.type(ada, "look");
  EXPECT_THAT(reply, EndsWith("V > " + bytes({255, 239})));
  EXPECT_EQ(std::ranges::count(reply, '\xff'), 1);
}

TEST(Telnet, WrapsAndPagesToTheWindow) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  board.send(ada, bytes({255, 250, 31, 0, 24, 0, 10, 255, 240}));
  EXPECT_THAT(board.type(ada, "say the tide is going out again"),
              HasSubstr("You say, 'the tide is\r\ngoing out again'\r\n"));
  EXPECT_THAT(board.type(ada, "levels"), HasSubstr("[Page 1 of"));
  EXPECT_THAT(board.type(ada, ""), HasSubstr("[Page 2 of"));
  EXPECT_THAT(board.type(ada, "b"), HasSubstr("[Page 1 of"));
  EXPECT_THAT(board.type(ada, "whoami"), HasSubstr("You are Ada."));
}

TEST(Telnet, ColoursForATerminalThatNamesItself) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  EXPECT_THAT(board.type(ada, "look"), Not(HasSubstr("\x1b[")));
  EXPECT_EQ(board.send(ada, bytes({255, 251, 24})), bytes({255, 250, 24, 1, 255, 240}));
  board.send(ada, bytes({255, 250, 24, 0}) + "xterm" + bytes({255, 240}));
  EXPECT_THAT(board.type(ada, "look"), HasSubstr("\x1b[1;36m"));
}

TEST(Telnet, TakesAnyLineEndingAndBackspace) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  const std::string reply = board.send(ada, "say a\nsay b\r" + bytes({0}) +
                                                "say é\x7f"
                                                "c\r\n");
  for (const char* said : {"'a'", "'b'", "'c'"}) EXPECT_THAT(reply, HasSubstr(said));
  EXPECT_EQ(std::ranges::count(reply, '>'), 3);
}

TEST(Telnet, EveryFormOfEnterMakesAnAccountAndABlankLine) {
  for (const std::string& enter : {bytes({13, 10}), bytes({10, 13}), bytes({13, 0}), bytes({13}),
                                   bytes({10}), bytes({13, 0, 10})}) {
    TestServer board;
    FakeConnection& caller = board.call();
    std::string seen;
    for (const std::string_view line : {"Slip", "", "Ada", "a long password", "a long password"}) {
      for (const char byte : std::string(line) + enter) seen += board.send(caller, {&byte, 1});
    }
    EXPECT_TRUE(board.lobby.session_of("Ada")) << seen;
  }
}

TEST(Telnet, AnswersAreYouThere) {
  TestServer board;
  EXPECT_THAT(board.send(board.newcomer("Ada"), bytes({255, 246})), HasSubstr("Mudlark is here"));
}

TEST(Telnet, PassesUnicodeButNotControls) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection& bea = board.newcomer("Bea");
  ada.take();
  board.type(bea, "say żółw 龜 \x1b[2J\a\xc2\x9b" + bytes({255, 255, 253, 1}) + " $n");
  const std::string heard = ada.take();
  EXPECT_THAT(heard, HasSubstr("Bea says, 'żółw 龜 [2J"));
  EXPECT_THAT(heard, HasSubstr(" $n'"));
  EXPECT_EQ(heard.find_first_of("\x1b\a\x9b\xfd\x01"), std::string::npos);
}

TEST(Limits, LineLength) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  EXPECT_THAT(board.type(ada, "say " + std::string(4092, 'a')), HasSubstr("You say"));
  EXPECT_THAT(board.send(ada, "say " + std::string(4093, 'a')), HasSubstr("limit of 4096 bytes"));
  EXPECT_EQ(board.type(ada, "aaa"), "");
  EXPECT_THAT(board.type(ada, "whoami"), HasSubstr("You are Ada."));
}

TEST(Limits, BurstRateAndQueue) {
  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  board.wait(3s);
  std::string flood;
  for (int line = 1; line <= 131; ++line) flood += fmt::format("say {}\n", line);
  const std::string at_once = board.send(ada, flood);
  EXPECT_THAT(at_once, AllOf(HasSubstr("'30'"), Not(HasSubstr("'31'")), HasSubstr("100 commands")));
  board.wait(1s);
  EXPECT_THAT(ada.take(), AllOf(HasSubstr("'40'"), Not(HasSubstr("'41'"))));
  board.wait(20s);
  EXPECT_THAT(ada.take(), AllOf(HasSubstr("'130'"), Not(HasSubstr("'131'"))));
}

TEST(Limits, UnsentOutput) {
  TestServer board({.unsent_bytes = 8000, .gather = 0ms});
  FakeConnection& ada = board.newcomer("Ada");
  ada.reads = false;
  const std::string line = "say " + std::string(3000, 'a') + "\n";
  ada.terminal.receive(line + line);
  EXPECT_FALSE(ada.closed);
  ada.terminal.receive(line);
  EXPECT_TRUE(ada.closed);
  ada.terminal.hang_up();
  EXPECT_EQ(board.realm.world().players().size(), 1);
}

TEST(Limits, Connections) {
  const Limits limits{.connections = 3, .connections_per_address = 2};
  net::ConnectionLimiter limiter(0);
  std::array passes{limiter.admit(limits), limiter.admit(limits), limiter.admit(limits)};
  EXPECT_FALSE(limiter.admit(limits));
  EXPECT_TRUE(passes[0]->claim("a", limits) && passes[1]->claim("a", limits));
  EXPECT_FALSE(passes[2]->claim("a", limits));
  passes[0].reset();
  EXPECT_TRUE(limiter.admit(limits)->claim("a", limits));
}

}  // namespace
}  // namespace mudlark::test
