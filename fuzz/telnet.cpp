// All that a client can send: telnet with its options, GMCP, MSDP, lines and keys; a browser's
// messages; and the headers of a web request. The first byte is a set of `Choice`s.

#include "base/strings.hpp"
#include "dungeon/dungeon.hpp"
#include "net/web/site.hpp"
#include "support/test_server.hpp"
#include "targets.hpp"
#include "tiny_world.hpp"
#include "tools/dungeon.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::fuzz {
namespace {

using test::bytes;

enum Choice : std::uint8_t { logged_in = 1, byte_by_byte = 2, browser = 4, request = 8 };

/// What no run changes.
struct Fixtures {
  Fixtures() { write_tiny_world(world); }

  test::TempFolder world;
  std::shared_ptr<const dungeon::Data> data = tools::load_dungeon({"", test::project("content")});
};

/// The dungeon is there because it takes keys, and draws on a window of the client's size.
struct Server {
  Server(const Fixtures& fixtures, const std::string& account)
      : realm(hub, lobby, worker, load_bare(fixtures.world), 1),
        dungeon(hub, lobby, *fixtures.data, 1),
        context{hub, [this, account](Session& session) { lobby.greet(session, account); },
                [this] { return lobby.listing(); }} {
    lobby.open(realm);
    lobby.open(dungeon);
    lobby.accounts.save({"Ada"});
  }

  void wait(Duration length) {
    worker.finish();
    hub.advance(hub.timers.now() + length);
    worker.finish();
  }

  std::string errors;
  Log log{[this](Log::Level level, std::string_view entry) {
    if (level == Log::Level::error) errors += entry;
  }};
  MemoryStorage storage;
  ManualWorker worker;
  std::optional<test::FakeConnection> caller;
  Hub hub{tools::Sandbox::start_time, {}, storage, worker, log};
  lobby::Lobby lobby{hub, worker};
  realm::Realm realm;
  dungeon::Dungeon dungeon;
  net::ConnectionContext context;
};

bool answer_request(std::string_view input) {
  const net::web::Site site(
      {.path = "/mud/", .origins = {"https://example.org"}, .proxies = {"::1"}});
  net::web::Request asked{"::1", take_line(input), take_line(input), true};
  for (std::string* header :
       {&asked.host, &asked.origin, &asked.forwarded_host, &asked.forwarded_for})
    *header = take_line(input);
  require(!site.client_address(asked).empty(), "every request has an address");
  return site.respond(asked).status < 400;
}

bool run_telnet_input(std::string_view input) {
  static const Fixtures fixtures;
  if (input.empty()) return false;
  const auto choices = static_cast<unsigned char>(input[0]);
  input.remove_prefix(1);
  if (choices & request) return answer_request(input);

  Server server(fixtures, choices & logged_in ? "Ada" : "");
  test::FakeConnection& caller = server.caller.emplace(server.context, "192.0.2.1");
  if (!(choices & browser)) caller.terminal.start();
  while (!input.empty() && !caller.closed) {
    if (choices & browser) {
      caller.browser.receive(take_line(input));
    } else {
      const std::string_view piece = input.substr(0, choices & byte_by_byte ? 1 : 40);
      caller.terminal.receive(piece);
      input.remove_prefix(piece.size());
    }
    server.wait(30ms);
  }
  server.wait(1s);
  const bool stayed = !caller.closed;
  caller.terminal.hang_up();
  caller.browser.hang_up();
  server.wait(0ms);
  require(server.errors.empty(), server.errors);
  return stayed;
}

std::string sub(int option, std::string_view payload) {
  return bytes({255, 250, option}).append(payload) + bytes({255, 240});
}

Seeds telnet_seeds() {
  // Echo, go-ahead, end of record, charset, MSDP, MSSP, MCCP and GMCP; then type and window size.
  std::string agreed;
  for (const int option : {1, 3, 25, 42, 69, 70, 86, 201}) agreed += bytes({255, 253, option});
  agreed += bytes({255, 251, 24, 255, 251, 31}) + sub(31, bytes({0, 80, 0, 24}));
  for (const char* type : {"MUDLET", "XTERM-256COLOR", "MTTS 271"})
    agreed += sub(24, bytes({0}) + type);

  const std::string realm =
      "realm\r\nf\r\nw\r\nlook\r\nget all\r\nsay caf\xc3\xa9\x7f\r\nscore\r\n";
  const std::string gmcp = sub(201, R"(Core.Supports.Set ["Char 1","Room 1","Char.Login 1"])") +
                           sub(201, R"(Core.Supports.Remove ["Room"])") + sub(201, "Core.Ping") +
                           sub(201, R"(Char.Login.Credentials {"account":"Ada","password":"x"})");
  const std::string msdp = sub(69, "\1LIST\2COMMANDS") + sub(69, "\1REPORT\2\5\2HEALTH\2ROOM\6") +
                           sub(69, "\1SEND\2HEALTH\1UNREPORT\2ROOM\1RESET\2REPORTED_VARIABLES");
  const std::string keys = "dungeon\r\nplay\r\na\x1b[A\x1bOB\x1b[1;5C\r\x1b?";
  const std::string hello = R"({"type":"hello","columns":80,"rows":24,"token":""})";
  const std::string messages = hello + R"(
{"type":"line","text":"dungeon"}
{"type":"line","text":"play"}
{"type":"keys","data":"a\u001b[A\r"}
{"type":"display","columns":40,"rows":10,"screen_reader":true}
{"type":"ping"})";

  Seeds seeds{bytes({request}) + "GET\n/mud/ws?a\nhere\nhttp://there\nx, there\n192.0.2.1, ::1",
              bytes({browser | logged_in}) + messages, bytes({browser}) + messages};
  for (const int choices : {0, +logged_in, logged_in | byte_by_byte}) {
    for (const std::string& rest : {gmcp + realm, msdp + realm, keys, sub(42, "\2UTF-8") + realm,
                                    sub(42, "\1;UTF-8;ASCII") + bytes({255, 246, 255, 247})})
      seeds.push_back(bytes({choices}).append(agreed).append(rest));
    seeds.push_back(bytes({choices}) + realm);
  }
  return seeds;
}

}  // namespace

const Target telnet{"telnet", run_telnet_input, telnet_seeds};

}  // namespace mudlark::fuzz
