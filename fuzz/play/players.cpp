// An old game's players, belongings, mail, boards, houses and bans, read and then imported.

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "bundle.hpp"
#include "play/readers.hpp"
#include "play/tiny_world.hpp"
#include "seeds.hpp"
#include "support/old_games.hpp"
#include "tools/import/import.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::fuzz {
namespace {

struct TinyWorld : test::TempFolder {
  TinyWorld() { write_tiny_world(*this); }
};

void import_and_enter(players::PlayerData old) {
  static const TinyWorld tiny_world;
  // Hashing a password takes as long as a hundred runs.
  for (players::Character& one : old.characters) one.password.clear();
  auto setting = load_bare(tiny_world);
  MemoryStorage storage;
  tools::import_players(old, *setting->lib, storage, {.skip_faults = true},
                        [](std::size_t, std::size_t) {});

  tools::Sandbox sandbox(std::move(setting), storage, 1,
                         [](const std::string&, const std::string&) {});
  for (const players::Character& one : old.characters) {
    if (!sandbox.realm().players().summary(one.name) || sandbox.is_playing(one.name)) continue;
    sandbox.join(one.name, {});
    for (const char* line : {"score", "inventory", "equipment", "drop all"}) {
      if (sandbox.is_playing(one.name)) sandbox.type(one.name, line);
    }
  }
  require(sandbox.errors().empty(), join(sandbox.errors(), "\n"));
}

bool run_player_input(std::string_view input) {
  const Bundle bundle = Bundle::read(input);
  const test::TempFolder folder;
  bundle.write_to(folder);
  players::PlayerData old;
  try {
    old = test::read_players(folder.path());
  } catch (const Failure&) {
    return false;
  }
  import_and_enter(old);
  return old.faults.empty();
}

Seeds player_seeds() {
  Seeds seeds;
  for (const Bundle& game : old_games()) seeds.push_back(game.bytes());
  return seeds;
}

}  // namespace

Reader player_importer() { return {"players", run_player_input, player_seeds}; }

}  // namespace mudlark::fuzz
