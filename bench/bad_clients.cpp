// Five badly behaved clients of a server on 127.0.0.1, each from a loopback address of its own.
// Usage: bad_clients PORT SECONDS
#include <array>
#include <chrono>
#include <string>
#include <thread>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/strings.hpp"

namespace {

struct BadClient {
  std::string_view name;     ///< It logs in, if it has one.
  std::string_view payload;  ///< Sent without end. With none, it hangs up and calls again.
  bool reads;
};

constexpr auto bad_clients = std::to_array<BadClient>({
    {.name = "Deaf", .payload = "look\n", .reads = false},
    {.name = "Endless", .payload = "x", .reads = true},
    {.name = "Flood", .payload = "who\n", .reads = true},
    {.name = "",
     .payload = "\xff\xfd\x46\xff\xfd\x56\xff\xfe\x46\xff\xfe\x56",
     .reads = true},  // MSSP and MCCP, on and off.
    {.name = "", .payload = "", .reads = true},
});

sockaddr_in loopback(std::uint32_t host, int port) {
  return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK + host)}};
}

bool say(int connection, std::string_view bytes) {
  return send(connection, bytes.data(), bytes.size(), MSG_NOSIGNAL) > 0;
}

/// Until the server cuts it off.
void flood(int connection, const BadClient& client) {
  const std::jthread reader([&] {
    for (std::array<char, 65536> heard;
         client.reads && read(connection, heard.data(), heard.size()) > 0;)
      continue;
  });
  if (!client.name.empty())
    say(connection, std::string(client.name) + "\na long password\na long password\nrealm\nm\nw\n");
  std::string payloads;
  while (payloads.size() < 4096) payloads += client.payload;
  while (say(connection, payloads)) continue;
}

[[noreturn]] void keep_calling(const BadClient& client, sockaddr_in from, sockaddr_in to) {
  for (;;) {
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    const linger abruptly{1, 0};  // So that it does not run out of ports.
    setsockopt(connection, SOL_SOCKET, SO_LINGER, &abruptly, sizeof abruptly);
    if (bind(connection, reinterpret_cast<sockaddr*>(&from), sizeof from) == 0 &&
        connect(connection, reinterpret_cast<sockaddr*>(&to), sizeof to) == 0) {
      char first = 0;
      if (read(connection, &first, 1) == 1 && !client.payload.empty()) flood(connection, client);
    }
    close(connection);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const auto port = mudlark::parse_int(argc == 3 ? argv[1] : "");
  const auto seconds = mudlark::parse_int(argc == 3 ? argv[2] : "");
  if (!port || !seconds) return 2;
  for (std::uint32_t host = 1; const BadClient& client : bad_clients)
    std::thread(keep_calling, client, loopback(host++, 0), loopback(0, *port)).detach();
  std::this_thread::sleep_for(std::chrono::seconds(*seconds));
}
