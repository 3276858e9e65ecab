// Bots that play the same game over telnet, WebSocket with TLS, or SSH, on a server on 127.0.0.1.
// Each gives a command a second, and one is timed at a time. It prints the median reply and the
// server's processor time for each command, as JSON.
// Usage: transport_bots telnet|websocket|ssh PORT BOTS SECONDS SERVER_PID

#include <algorithm>
#include <chrono>
#include <ctime>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <fmt/core.h>

#include "base/dice.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "bot_name.hpp"
#include "net/ssh/handles.hpp"

namespace mudlark {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using Micros = std::chrono::duration<double, std::micro>;

bool mentions(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

class Link {
 public:
  virtual ~Link() = default;
  virtual void type(std::string_view line) = 0;
  /// Waits for some output.
  virtual std::string read() = 0;
  virtual bool has_output() = 0;
};

void connect_to(tcp::socket& socket, int port) {
  socket.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
  socket.set_option(tcp::no_delay(true));
}

class TelnetLink : public Link {
 public:
  TelnetLink(asio::io_context& io, int port) : socket_(io) { connect_to(socket_, port); }

  void type(std::string_view line) override {
    asio::write(socket_, asio::buffer(fmt::format("{}\r\n", line)));
  }
  std::string read() override { return {bytes_.data(), socket_.read_some(asio::buffer(bytes_))}; }
  bool has_output() override { return socket_.available() > 0; }

 private:
  tcp::socket socket_;
  std::array<char, 4096> bytes_{};
};

class WebSocketLink : public Link {
 public:
  WebSocketLink(asio::io_context& io, asio::ssl::context& tls, int port) : stream_(io, tls) {
    connect_to(boost::beast::get_lowest_layer(stream_), port);
    stream_.next_layer().handshake(asio::ssl::stream_base::client);
    stream_.handshake("127.0.0.1", "/ws");
    stream_.write(asio::buffer(std::string(R"({"type": "hello", "columns": 80, "rows": 24})")));
  }

  void type(std::string_view line) override {
    stream_.write(asio::buffer(fmt::format(R"({{"type": "line", "text": "{}", "id": 1}})", line)));
    awaits_receipt_ = true;
  }
  /// Beast and TLS may hold older output that `has_output` cannot see, so that is passed over.
  std::string read() override {
    std::string message;
    auto buffer = asio::dynamic_buffer(message);
    stream_.read(buffer);
    awaits_receipt_ = awaits_receipt_ && !mentions(message, "Session.Receipt");
    return awaits_receipt_ ? "" : message;
  }
  bool has_output() override { return boost::beast::get_lowest_layer(stream_).available() > 0; }

 private:
  boost::beast::websocket::stream<asio::ssl::stream<tcp::socket>, false> stream_;
  bool awaits_receipt_ = false;
};

class SshLink : public Link {
 public:
  SshLink(asio::io_context& io, int port, const std::string& name) {
    tcp::socket socket(io);
    connect_to(socket, port);
    const int descriptor = socket.release();
    const bool reads_config = false;
    ssh_options_set(session_.get(), SSH_OPTIONS_PROCESS_CONFIG, &reads_config);
    ssh_options_set(session_.get(), SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(session_.get(), SSH_OPTIONS_FD, &descriptor);
    ssh_options_set(session_.get(), SSH_OPTIONS_USER, name.c_str());
    require(ssh_connect(session_.get()) == SSH_OK);
    require(ssh_userauth_password(session_.get(), nullptr, std::string(bot_password).c_str()) ==
            SSH_AUTH_SUCCESS);
    channel_ = ssh_channel_new(session_.get());
    require(ssh_channel_open_session(channel_) == SSH_OK &&
            ssh_channel_request_pty(channel_) == SSH_OK &&
            ssh_channel_request_shell(channel_) == SSH_OK);
  }

  void type(std::string_view line) override {
    const std::string keys = fmt::format("{}\r", line);
    require(ssh_channel_write(channel_, keys.data(), static_cast<std::uint32_t>(keys.size())) > 0);
  }
  std::string read() override {
    const int length = ssh_channel_read(channel_, bytes_.data(), bytes_.size(), 0);
    require(length > 0);
    return {bytes_.data(), static_cast<std::size_t>(length)};
  }
  bool has_output() override { return ssh_channel_poll(channel_, 0) > 0; }

 private:
  void require(bool has_worked) const {
    if (!has_worked) throw Failure(fmt::format("SSH: {}\n", ssh_get_error(session_.get())));
  }

  net::ssh::SessionHandle session_{ssh_new()};
  ssh_channel channel_ = nullptr;  ///< The session owns it.
  std::array<char, 4096> bytes_{};
};

constexpr std::string_view game_prompt = "V > ";
constexpr std::array ways{"north", "east", "south", "west"};

void log_in(Link& link, const std::string& name) {
  const std::array<std::pair<std::string_view, std::string_view>, 5> answers{
      {{"Your name: ", name},
       {"Password: ", bot_password},
       {"Which game? ", "realm"},
       {"male, female or neither? ", "m"},
       {"Which class will you be? ", "w"}}};
  for (std::string heard; !mentions(heard += link.read(), game_prompt);) {
    for (const auto& [question, answer] : answers) {
      if (!mentions(heard, question)) continue;
      link.type(answer);
      heard.clear();
    }
  }
}

/// What the bot has overheard is read first, so that the next prompt is the reply's.
Micros time_command(Link& link, std::string_view line) {
  while (link.has_output()) link.read();
  const auto began = Clock::now();
  link.type(line);
  for (std::string heard; !mentions(heard += link.read(), game_prompt);) continue;
  return Clock::now() - began;
}

/// In the proportions of scatter.mix.
std::string_view pick_command(Dice& dice) {
  const int roll = dice.between(1, 100);
  if (roll <= 30) return "look";
  if (roll <= 50) return dice.pick(ways);
  if (roll <= 65) return "score";
  if (roll <= 80) return "inventory";
  return roll <= 90 ? "equipment" : "say hello";
}

Micros processor_time_of(pid_t process) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
    throw Failure("the server has gone\n");
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

void measure(std::string_view transport, int port, int bots, int seconds, pid_t server) {
  asio::io_context io;
  asio::ssl::context tls(asio::ssl::context::tls_client);
  const auto open = [&](const std::string& name) -> std::unique_ptr<Link> {
    if (transport == "ssh") return std::make_unique<SshLink>(io, port, name);
    if (transport == "websocket") return std::make_unique<WebSocketLink>(io, tls, port);
    return std::make_unique<TelnetLink>(io, port);
  };
  Dice dice(1);
  std::vector<std::unique_ptr<Link>> links;
  for (int number = 0; number < bots; ++number) {
    const std::string name = bot_name("Bot", number);
    Link& link = *links.emplace_back(open(name));
    log_in(link, name);
    constexpr int tries_at_a_step = 60;  // About half meet a wall.
    for (int tries = 0; tries < tries_at_a_step; ++tries) time_command(link, dice.pick(ways));
  }
  for (const auto& link : links) time_command(*link, "look");

  std::vector<Micros> replies;
  const Micros used_before = processor_time_of(server);
  auto due = Clock::now();
  for (int second = 0; second < seconds; ++second) {
    for (const auto& link : links) {
      std::this_thread::sleep_until(due +=
                                    std::chrono::nanoseconds(std::chrono::seconds(1)) / bots);
      replies.push_back(time_command(*link, pick_command(dice)));
    }
  }
  const Micros used = processor_time_of(server) - used_before;
  std::ranges::sort(replies);
  fmt::print("{{\"p50_us\": {:.0f}, \"cpu_us\": {:.0f}}}\n", replies[replies.size() / 2].count(),
             used.count() / static_cast<double>(replies.size()));
}

}  // namespace
}  // namespace mudlark

int main(int argc, char** argv) try {
  using mudlark::parse_int;
  if (argc != 6)
    throw mudlark::Failure("usage: transport_bots TRANSPORT PORT BOTS SECONDS SERVER_PID\n");
  mudlark::measure(argv[1], parse_int(argv[2]).value(), parse_int(argv[3]).value(),
                   parse_int(argv[4]).value(), parse_int(argv[5]).value());
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
