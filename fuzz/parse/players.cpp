// One file of an old game's players, among as few sound ones as will lead the reader to it.

#include "formats/gladiator/player_file.hpp"
#include "parse/readers.hpp"
#include "seeds.hpp"
#include "support/old_games.hpp"

namespace mudlark::fuzz {
namespace {

bool read_old_game(const test::TempFolder& folder) {
  return test::read_players(folder.path()).faults.empty();
}

bool read_gladiator(const test::TempFolder& folder) {
  return !gladiator::read_player_file(folder / "wren").name.empty();
}

}  // namespace

std::vector<Reader> player_readers() {
  constexpr std::array servers{"circle-32/", "circle-64/", "tba/"};
  const std::vector<Bundle> games = old_games();
  std::vector<Reader> all;
  for (std::size_t server = 0; server < servers.size(); ++server) {
    const Bundle& game = games.at(server);
    for (const auto& [name, bytes] : game.files) {
      Bundle needed = game;
      const bool is_house = name.starts_with("house/");
      std::erase_if(needed.files, [&](const auto& other) {
        return other.first != "etc/players" && !other.first.starts_with("plrfiles/") &&
               !(is_house && other.first == "etc/hcontrol");
      });
      all.push_back(
          {servers.at(server) + name, as_file(name, needed, read_old_game), given({bytes})});
    }
  }
  all.push_back({"gladiator", as_file("wren", {}, read_gladiator),
                 given({test::CStruct(true, 64, 72).text(0, 0, "Wren").bytes})});
  return all;
}

}  // namespace mudlark::fuzz
