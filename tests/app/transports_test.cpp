#include <csignal>
#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/server_fixture.hpp"
#include "support/test_server.hpp"

// HTTP, WebSocket and TLS on the real program, and a real MUD client.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string output_of(const std::string& program, const Arguments& arguments) {
  return Process(program, arguments).output.until_closed();
}

class Transports : public ServerFixture {
 protected:
  void make_certificate(const std::string& name, const std::string& key = "key.pem") const {
    output_of("openssl",
              {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
               "-subj", "/CN=" + name, "-keyout", home / key, "-out", home / "chain.pem"});
  }

  Process secure_client(std::string_view label) const {
    return {"openssl",
            {"s_client", "-ign_eof", "-connect", fmt::format("127.0.0.1:{}", server->port(label))}};
  }

  static constexpr std::string_view tls =
      "[tls]\ncertificate = 'chain.pem'\nkey = 'key.pem'\nport = 0\nweb_port = 0\n";
};

TEST_F(Transports, HttpRefusesWhatIsMalformedOrTooLong) {
  const int port = serve("").port("http");
  EXPECT_THAT(Stream::to_port(port).ask("GET /../mudlark/starter/world.toml HTTP/1.0\r\n", "\r\n"),
              HasSubstr("404"));
  EXPECT_THAT(Stream::to_port(port).ask("look", "\r\n"), HasSubstr("400"));
  EXPECT_THAT(Stream::to_port(port).ask("GET /" + std::string(17'000, 'a'), "\r\n"),
              HasSubstr("431"));
  EXPECT_THAT(websocket(port, "Origin: http://elsewhere\r\n").until("\r\n"), HasSubstr("403"));
}

TEST_F(Transports, HttpHasTheHeadersThatRfc9110Requires) {
  const int port = serve("").port("http");
  const auto head = [&](std::string_view request) {
    return Stream::to_port(port).ask(request, "\r\n\r\n");
  };
  EXPECT_THAT(
      head("GET / HTTP/1.1\r\nHost: a\r\n"),
      testing::ContainsRegex("\r\nDate: (Mon|Tue|Wed|Thu|Fri|Sat|Sun), [0-9]{2} [A-Z][a-z]{2} "
                             "[0-9]{4} [0-9]{2}:[0-9]{2}:[0-9]{2} GMT\r\n"));
  EXPECT_THAT(
      head("GET /ws HTTP/1.1\r\nHost: a\r\n"),
      AllOf(HasSubstr(" 426 "), HasSubstr("Upgrade: websocket"), HasSubstr("Connection: Upgrade")));
  EXPECT_THAT(head("GET / HTTP/1.1\r\n"), HasSubstr(" 400 "));
  EXPECT_THAT(head("GET / HTTP/1.1\r\nHost: a\r\nHost: b\r\n"), HasSubstr(" 400 "));
  EXPECT_THAT(head("GET / HTTP/1.0\r\n"), HasSubstr(" 200 "));
}

TEST_F(Transports, SlowAndDeadPeersAreDropped) {
  make_certificate("one");
  serve(fmt::format("limits.peer_time = '1s'\n{}", tls));
  Stream slow = Stream::to_port(server->port("http"));
  Stream no_handshake = Stream::to_port(server->port("tls"));
  Stream no_hello = websocket(server->port("http"));
  Stream dead = websocket(server->port("http"));
  slow.send("GET / HT");
  dead.until("\r\n\r\n");
  dead.send(frame(R"({"type":"hello"})"));
  EXPECT_EQ(slow.until_closed() + no_handshake.until_closed(), "");
  EXPECT_THAT(no_hello.until_closed(), Not(HasSubstr("Your name")));
  EXPECT_THAT(dead.until_closed(), AllOf(HasSubstr("Your name"), HasSubstr("\x89"))) << "a ping";
}

TEST_F(Transports, AWebSocketMessageHasALimit) {
  Stream tab = websocket(serve("").port("http"));
  tab.until("\r\n\r\n");
  std::string hello = R"({"type":"hello"})";
  hello.resize(std::size_t{64} * 1024, ' ');
  tab.send(frame(hello));
  tab.until("Your name");
  tab.send(frame(hello + " ").substr(0, 20));
  EXPECT_THAT(tab.until_closed(), HasSubstr(bytes({0x88, 2, 0x03, 0xF1}))) << "close, with 1009";
}

TEST_F(Transports, BehindAProxyEachPlayerHasTheirOwnAllowance) {
  const int port =
      serve("limits.connections_per_address = 1\nweb.proxies = ['127.0.0.1']\n").port("http");
  Stream first = websocket(port, "X-Forwarded-For: 192.0.2.1\r\n");
  EXPECT_THAT(first.until("\r\n"), HasSubstr("101"));
  EXPECT_THAT(websocket(port, "X-Forwarded-For: 192.0.2.2\r\n").until("\r\n"), HasSubstr("101"));
  EXPECT_THAT(websocket(port, "X-Forwarded-For: 192.0.2.1\r\n").until("\r\n"), HasSubstr("503"));
}

TEST_F(Transports, SighupRereadsTheCertificateUnlessItIsBad) {
  make_certificate("first");
  Process& process = serve(tls).process;
  Stream player = server->log_in("Ada");
  EXPECT_THAT(secure_client("tls").output.until("Your name: "), HasSubstr("first"));

  make_certificate("second");
  process.signal(SIGHUP);
  process.output.until("The world is reloaded");
  make_certificate("third", "another.pem");
  process.signal(SIGHUP);
  process.output.until("the old certificate stays in use");

  Process browser = secure_client("https");
  EXPECT_THAT(browser.output.ask("GET /absent HTTP/1.0\r\n", "no such page"), HasSubstr("second"));
  player.ask("whoami", "You are Ada");
}

TEST_F(Transports, ARestartAsksPlayersOnTlsToConnectAgain) {
  make_certificate("one");
  serve(tls).log_in("Ada");
  Process client = secure_client("tls");
  client.output.ask("Ada\na long password\nrealm", "V > ");
  server->process.signal(SIGUSR2);
  EXPECT_THAT(client.output.until_closed(), HasSubstr("Please connect again"));
  secure_client("tls").output.until("Your name: ");
}

TEST_F(Transports, ABadCertificateIsAnErrorAtStart) {
  home.write("server.toml", tls);
  const auto complaint = [&] {
    const RunResult ran = run_mudlark({"serve", "--data", data, "--config", home / "server.toml"});
    EXPECT_EQ(ran.status, 2);
    return ran.output;
  };
  EXPECT_THAT(complaint(), HasSubstr("cannot read " + home / "chain.pem"));
  home.write("key.pem", "no key");
  home.write("chain.pem", "no certificate");
  EXPECT_THAT(complaint(), HasSubstr("chain.pem is not a PEM certificate"));
  make_certificate("one", "another.pem");
  EXPECT_THAT(complaint(), HasSubstr("key.pem is not the key of"));
}

TEST_F(Transports, APublicAddressWithoutTlsIsWarnedOf) {
  EXPECT_THAT(serve("").announcement, Not(HasSubstr("without TLS")));
  server.reset();
  EXPECT_THAT(serve("bind = '0.0.0.0'\n").announcement, HasSubstr("without TLS"));
}

TEST_F(Transports, TheOperatorAddsToTheListing) {
  Stream crawler = Stream::to_port(serve("[listing]\nminimum_age = 13\nname = 'Ours'\n").port());
  crawler.send(bytes({255, 253, 70}));
  crawler.until(bytes({255, 250, 70}));
  EXPECT_THAT(
      crawler.until(bytes({255, 240})),
      AllOf(HasSubstr("\1MINIMUM AGE\00213"), HasSubstr("\1NAME\2Ours"),
            Not(HasSubstr("Tarryhithe")), HasSubstr(fmt::format("\1PORT\2{}", server->port()))));
}

class TinTin : public Transports, public testing::WithParamInterface<const char*> {};

TEST_P(TinTin, LogsInWithCompressionAndGmcp) {
  const std::string program = "/usr/games/tt++";
  if (!std::filesystem::exists(program)) GTEST_SKIP() << "TinTin++ is not installed";
  make_certificate("localhost");
  const bool secure = std::string_view(GetParam()) == "ssl";
  const int port = serve(tls).port(secure ? "tls" : "telnet");
  home.write("test.tin", fmt::format(R"(#config {{debug telnet}} on
#read {}
#action {{Your name: }} {{#send Ada; #send a long password; #send a long password; #send realm; #send f; #send w; #send north; #send whoami; #unaction {{Your name: }}}}
#action {{You are Ada.}} {{#delay 0.2 {{#map get roomexits found; #showme RESULT $room[num] $vitals[maxmp] $found[s] END; #end}}}}
#{} mud 127.0.0.1 {}
)",
                                     project("clients/tintin/mudlark.tin"), GetParam(), port));
  // It needs a terminal, and keeps files in its home.
  const std::string seen =
      output_of("env", {"HOME=" + home.path(), "TERM=xterm", "script", "-qec",
                        fmt::format("stty rows 40 cols 100; {} -G {}", program, home / "test.tin"),
                        "/dev/null"});
  EXPECT_THAT(seen, AllOf(HasSubstr("MCCP2 INITIALIZED"), HasSubstr("RESULT 101 100 101 END")));
}

INSTANTIATE_TEST_SUITE_P(Sessions, TinTin, testing::Values("session", "ssl"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace mudlark::test
