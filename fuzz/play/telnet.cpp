// What a telnet client or a browser sends to the whole server. The first byte is a set of
// `Choice`s.

#include "base/strings.hpp"
#include "dungeon/dungeon.hpp"
#include "play/readers.hpp"
#include "play/tiny_world.hpp"
#include "seeds.hpp"
#include "support/test_server.hpp"
#include "tools/dungeon.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::fuzz {
namespace {

using test::bytes;

enum Choice : std::uint8_t { logged_in = 1, byte_by_byte = 2, browser = 4 };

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

bool run_telnet_input(std::string_view input) {
  static const Fixtures fixtures;
  if (input.empty()) return false;
  const auto choices = static_cast<unsigned char>(input[0]);
  input.remove_prefix(1);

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

Seeds telnet_seeds() {
  Seeds seeds{bytes({browser | logged_in}) + browser_messages(),
              bytes({browser}) + browser_messages()};
  for (const int choices : {0, +logged_in, logged_in | byte_by_byte}) {
    for (const std::string& stream : telnet_streams()) seeds.push_back(bytes({choices}) + stream);
  }
  return seeds;
}

}  // namespace

Reader client_player() { return {"clients", run_telnet_input, telnet_seeds}; }

}  // namespace mudlark::fuzz
