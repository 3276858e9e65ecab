#include "arena/arena_server.hpp"

#include "base/strings.hpp"

namespace mudlark::test {

ArenaServer::ArenaServer(arena::Options options, std::uint64_t seed)
    : OneGameServer(
          [options = std::move(options)](lobby::Lobby& lobby, std::uint64_t its_seed) {
            lobby.open<arena::Arena>(options, its_seed);
          },
          seed) {}

void ArenaServer::finish_bouts() {
  while (!world().bouts().empty()) wait("", 1s);
}

const arena::Character& ArenaServer::gladiator(const std::string& account, std::string_view build) {
  std::string lines = fmt::format("create {}\ntrain\n", account);
  for (std::size_t i = 0; i < arena::stat_names.size(); ++i) {
    for (char stat = '1'; stat < build[2 * i]; ++stat)
      lines.append(arena::stat_names.at(i)).append("\n");
  }
  type(account, lines + "leave");
  return *find(account);
}

}  // namespace mudlark::test
