// What a client or an editor sends. Each console is joined to a hub that has no games.

#include <array>

#include <sys/mman.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/file_descriptor.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/ssh_keys.hpp"
#include "lsp/rpc.hpp"
#include "net/ssh/shell.hpp"
#include "net/web/site.hpp"
#include "parse/readers.hpp"
#include "seeds.hpp"
#include "session/in_memory.hpp"
#include "session/screen.hpp"
#include "support/fake_connection.hpp"

namespace mudlark::fuzz {
namespace {

void require_clean(std::string_view line) {
  require(decode(std::string(line), "UTF-8").bad_bytes == 0, "a mode is given only UTF-8");
  require(line.find_first_of("\r\n\x1b") == std::string_view::npos, "and no control characters");
}

/// Takes keys, until Enter.
class KeySink : public FullScreen {
 public:
  explicit KeySink(Session& session) : session_(session) {}

  void on_line(std::string_view) override { session_.pop(); }
  void on_key(std::string_view key) override {
    require_clean(key);
    if (key == "enter") session_.pop();
  }
  void on_text(const Text&) override {}
  void draw(Screen&) const override {}

 private:
  Session& session_;
};

/// Repeats each line. After "f" it asks for a secret, and after "play" it takes keys.
class Echo : public Mode {
 public:
  explicit Echo(Session& session) : session_(session) {}

  void on_line(std::string_view line) override {
    if (std::exchange(is_secret_, line == "f")) return;
    require_clean(line);
    session_.send_line(line);
    if (line == "play" && session_.client().has_cursor) session_.push<KeySink>(session_);
  }
  bool takes_commands() const override { return !is_secret_; }
  Prompt prompt() const override { return {Text(style::plain, "> "), is_secret_}; }

 private:
  Session& session_;
  bool is_secret_ = false;
};

class OpenDoor : public SignIn {
 public:
  explicit OpenDoor(Session& session) : session_(session) {}

  void attempt(const Attempt&, const Answer& answer) override { answer({true}); }
  void proceed() override { session_.push<Echo>(session_); }

 private:
  Session& session_;
};

struct Wire {
  Wire() = default;

  /// Hands over the input in pieces, whose size its length decides.
  void feed(std::string_view input, const std::function<void(std::string_view)>& receive) {
    const std::size_t size = input.size() % 4 == 0 ? 7 : 200;
    for (std::size_t at = 0; at < input.size() && !caller.closed; at += size) {
      receive(input.substr(at, size));
      wait(30ms);
    }
  }

  void wait(Duration length) {
    worker.finish();
    hub.advance(hub.timers.now() + length);
  }

  /// Returns whether the client was still welcome.
  bool finish(net::Console& console) {
    wait(1s);
    const bool stayed = !caller.closed;
    console.hang_up();
    wait(0ms);
    require(errors.empty(), errors);
    return stayed;
  }

  std::string errors;
  Log log{[this](Log::Level level, std::string_view entry) {
    if (level == Log::Level::error) errors += entry;
  }};
  MemoryStorage storage;
  ManualWorker worker;
  Hub hub{Instant(24h), {}, storage, worker, log};
  net::ConnectionContext context{
      .hub = hub,
      .greet = [](Session& session) { session.push<Echo>(session); },
      .listing = [] { return MsspVariables{{"NAME", "Mudlark"}}; },
      .greet_ssh = [](Session& session) { session.push<OpenDoor>(session); }};
  test::FakeConnection caller{context, "192.0.2.1"};
};

bool read_telnet(std::string_view input) {
  Wire wire;
  wire.caller.terminal.start();
  wire.feed(input, [&](std::string_view piece) { wire.caller.terminal.receive(piece); });
  return wire.finish(wire.caller.terminal);
}

bool read_gmcp(std::string_view input) {
  net::telnet::Gmcp gmcp;
  while (!input.empty()) gmcp.receive(take_line(input));
  net::telnet::Gmcp resumed;
  resumed.receive(gmcp.subscription());
  return gmcp.admits("Char.Vitals");
}

bool read_msdp(std::string_view input) {
  net::telnet::Msdp msdp;
  std::string answers;
  while (!input.empty()) answers += msdp.receive(take_line(input));
  net::telnet::Msdp resumed;
  resumed.receive(msdp.subscription());
  require(resumed.subscription() == msdp.subscription(), "a subscription outlasts a restart");
  return !answers.empty();
}

/// The first line is what libssh makes of a request for a terminal: its name, columns and rows.
bool read_ssh(std::string_view input) {
  constexpr int max_extent = 0xFFFF;  // As `window_in` leaves it.
  Wire wire;
  net::ssh::Shell shell(wire.caller, wire.context);
  shell.start();
  if (std::string_view request = take_line(input); !request.empty()) {
    shell.use_terminal(take_word(request));
    const int columns = std::min(parse_int(take_word(request)).value_or(0), max_extent);
    shell.set_window(columns, std::min(parse_int(take_word(request)).value_or(0), max_extent));
  }
  shell.open();
  wire.feed(input, [&](std::string_view piece) { shell.receive(piece); });
  return wire.finish(shell);
}

bool read_ssh_key(std::string_view input) {
  const std::string_view type = take_word(input);
  return lobby::fingerprint_of(trim(input)) && lobby::is_ssh_key_of_type(trim(input), type);
}

bool read_browser(std::string_view input) {
  Wire wire;
  while (!input.empty() && !wire.caller.closed) {
    wire.caller.browser.receive(take_line(input));
    wire.wait(30ms);
  }
  return wire.finish(wire.caller.browser);
}

bool read_web_request(std::string_view input) {
  static const net::web::Site site(
      {.path = "/mud/", .origins = {"https://example.org"}, .proxies = {"::1"}});
  net::web::Request asked{"::1", take_line(input), take_line(input), true};
  for (std::string* header :
       {&asked.host, &asked.origin, &asked.forwarded_host, &asked.forwarded_for})
    *header = take_line(input);
  require(!site.client_address(asked).empty(), "every request has an address");
  return site.respond(asked).status < 400;
}

bool read_lsp(std::string_view input) {
  const FileDescriptor stream(memfd_create("input", MFD_CLOEXEC));
  require(pwrite(stream.number(), input.data(), input.size(), 0) == std::ssize(input),
          "the input is in its stream");
  lsp::Channel channel(stream.number());
  std::size_t bytes = 0;
  try {
    while (const auto message = channel.read()) bytes += message->size();
  } catch (const Failure&) {
    return false;
  }
  require(bytes <= input.size(), "no byte is in two messages");
  return bytes > 0;
}

}  // namespace

std::vector<Reader> wire_readers() {
  const std::string typed =
      "caf\xc3\xa9 au lait\x1b[D\x7f\x17\x01\x0b\r\x1b[A\x1b[3~\x15"
      "f\rsecret\rplay\ra\x1bOB\r";
  return {
      {"telnet", read_telnet, telnet_streams},
      {"gmcp", read_gmcp,
       given({"Core.Supports.Set [\"Char 1\"]\nCore.Supports.Add [\"Room 1\"]\nCore.Ping\n"
              "Core.Supports.Remove [\"Room\"]\nChar.Login.Credentials {\"account\":\"Ada\"}"})},
      {"msdp", read_msdp, given({"\1LIST\2COMMANDS\n\1REPORT\2\5\2HEALTH\2ROOM\6\n\1SEND\2ROOM"})},
      {"ssh", read_ssh, given({"xterm 80 24\n" + typed, "vt100 12 3\n" + typed, "\n" + typed})},
      {"ssh-key", read_ssh_key,
       given({"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + std::string(43, 'A')})},
      {"browser", read_browser, given({browser_messages()})},
      {"web-request", read_web_request,
       given({"GET\n/mud/ws?a\nhere\nhttp://there\nx, there\n192.0.2.1, ::1",
              "GET\n/mud/ws\nhere\nhttps://example.org\n\n192.0.2.1"})},
      {"lsp", read_lsp,
       given({"Content-Length: 2\r\n\r\n{}content-length:4\r\nContent-Type: a\r\n\r\nnull"})}};
}

}  // namespace mudlark::fuzz
