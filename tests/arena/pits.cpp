#include "arena/pits.hpp"

#include "base/strings.hpp"

namespace mudlark::test {

Pits::Pits(arena::Options options, std::uint64_t seed)
    : OneGameServer(
          [options = std::move(options)](lobby::Lobby& lobby, std::uint64_t its_seed) {
            lobby.open<arena::Arena>(options, its_seed);
          },
          seed) {}

void Pits::finish_bouts() {
  while (arena().bouts.size() > 0) wait("", 1s);
}

arena::Person& Pits::gladiator(const std::string& account, std::string_view build) {
  std::string lines = fmt::format("create {}\ntrain\n", account);
  for (std::size_t i = 0; i < arena::stat_names.size(); ++i) {
    for (char stat = '1'; stat < build[2 * i]; ++stat)
      lines.append(arena::stat_names.at(i)).append("\n");
  }
  type(account, lines + "leave");
  return *find(account);
}

}  // namespace mudlark::test
