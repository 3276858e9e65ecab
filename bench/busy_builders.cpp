// Builders who work in the studio of a server on 127.0.0.1 without a rest, each in a zone of
// tbaMUD's world. It prints the median wait for each kind of request, in milliseconds, as JSON.
// Usage: busy_builders PORT SECONDS BUILDERS    Each signs in as Mason, whom it expects to be an
// admin.

#include <algorithm>
#include <chrono>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

class BusyBuilder {
 public:
  explicit BusyBuilder(int port) {
    stream_.next_layer().connect(
        {boost::asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    stream_.next_layer().set_option(boost::asio::ip::tcp::no_delay(true));
    stream_.handshake("127.0.0.1", "/studio/ws");
    stream_.write(boost::asio::buffer(std::string(R"({"type": "hello"})")));
    ask("sign_in", R"({"name": "Mason", "password": "a long password"})");
  }

  /// What a page asks as its user opens a room, searches, types and saves, in about five seconds.
  void work(int zone, int round) {
    const std::string room = fmt::format(R"("type": "room", "key": "{}01")", zone);
    for (const char* method : {"zone", "zone.resets", "findings"})
      ask(method, fmt::format(R"({{"zone": {}}})", zone));
    for (const char* method : {"record", "record.check", "record.uses"})
      ask(method, fmt::format("{{{}}}", room));
    std::string draft;
    for (const char* words : {"go", "gob", "goblin", "goblin king"}) {
      ask("search", fmt::format(R"({{"words": "{}"}})", words));
      std::this_thread::sleep_for(500ms);
      draft =
          fmt::format(R"({{{}, "changes": [{{"do": "set", "field": "name", "value": "{} {}"}}]}})",
                      room, words, round);
      ask("record", draft);
      std::this_thread::sleep_for(500ms);
    }
    ask("record.save", draft);
  }

  std::map<std::string, std::vector<double>> waits;

 private:
  void ask(const std::string& method, std::string_view params) {
    const auto began = Clock::now();
    stream_.write(boost::asio::buffer(
        fmt::format(R"({{"type": "request", "method": "{}", "params": {}}})", method, params)));
    for (std::string_view heard; heard.find("Studio.Reply") == std::string_view::npos;) {
      input_.clear();
      stream_.read(input_);
      heard = {static_cast<const char*>(input_.data().data()), input_.size()};
      if (heard.find(R"({"id":0,"error")") != std::string_view::npos)
        throw Failure(std::string(heard));
    }
    waits[method].push_back(
        std::chrono::duration<double, std::milli>(Clock::now() - began).count());
  }

  boost::asio::io_context context_;
  boost::beast::websocket::stream<boost::asio::ip::tcp::socket> stream_{context_};
  boost::beast::flat_buffer input_;
};

void keep_busy(int port, int seconds, int count) {
  constexpr std::array zones{30, 31, 25, 40, 50, 60, 61, 70, 120, 150};
  std::deque<BusyBuilder> builders;
  for (int i = 0; i < count; ++i) builders.emplace_back(port);
  {
    const auto end = Clock::now() + std::chrono::seconds(seconds);
    std::vector<std::jthread> threads;
    threads.reserve(builders.size());
    for (std::size_t i = 0; i < builders.size(); ++i) {
      threads.emplace_back([&, i] {
        std::this_thread::sleep_for(i * 500ms);
        for (int round = 0; Clock::now() < end; ++round)
          builders[i].work(zones.at(i % zones.size()), round + 1000 * count);
      });
    }
  }
  std::map<std::string, std::vector<double>> all;
  for (const BusyBuilder& one : builders) {
    for (const auto& [method, waits] : one.waits)
      std::ranges::copy(waits, std::back_inserter(all[method]));
  }
  std::vector<std::string> medians;
  for (auto& [method, waits] : all) {
    std::ranges::sort(waits);
    medians.push_back(fmt::format("\"{}\": {:.0f}", method, waits[waits.size() / 2]));
  }
  fmt::print("{{{}}}\n", join(medians, ", "));
}

}  // namespace
}  // namespace mudlark

int main(int argc, char** argv) try {
  using mudlark::parse_int;
  if (argc != 4) throw mudlark::Failure("usage: busy_builders PORT SECONDS BUILDERS\n");
  mudlark::keep_busy(parse_int(argv[1]).value(), parse_int(argv[2]).value(),
                     parse_int(argv[3]).value());
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
