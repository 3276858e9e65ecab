#pragma once

#include "formats/circle/lib.hpp"
#include "formats/players/player_data.hpp"
#include "session/storage.hpp"
#include "tools/report.hpp"

// `mudlark admin import`, which brings in the players of a CircleMUD or a tbaMUD.
namespace mudlark::tools {

struct ImportOptions {
  bool dry_run = false;
  bool skip_faults = false;  ///< Otherwise one fault keeps everyone out.
  /// Where the world is, if the data folder is to remember it as its own.
  std::string world_path;
};

/// Makes accounts, characters, mail, posts, houses and bans of an old game's, in one commit.
/// Whatever an earlier import brought is left as it now is. `world` may be empty: items then meet
/// their records when their owner enters the game. `hashing` follows the passwords, which come
/// last.
Report import_players(const players::PlayerData& old, const circle::Lib& world, Storage& storage,
                      const ImportOptions& options, const players::Progress& progress,
                      const players::Progress& hashing = {});

}  // namespace mudlark::tools
