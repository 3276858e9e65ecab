#pragma once

#include <set>

#include "formats/editing/world_files.hpp"
#include "realm/model/character.hpp"
#include "realm/persistence/player_store.hpp"

// Who may edit what.
namespace mudlark::realm::building {

using namespace editing;

struct Builder {
  static Builder of(const Character& player);
  /// Outside the game, an account has the rights of all its characters.
  static Builder of(const Standing& standing, const PlayerStore& players);

  std::string name;
  std::string account;
  Rank rank = Rank::mortal;
  std::set<Vnum> granted;  ///< What `set olc` gave.
  bool may_change_rules = false;
  std::vector<std::string> other_names;
};

/// A clause that says why not.
std::optional<std::string> why_not_edit(const Lib& lib, const Builder& builder, const RecordId& id);
/// The same, as a Failure.
void require_right(const Lib& lib, const Builder& builder, const RecordId& id);
/// For all that has been changed, whether by saving or by undoing. Throws Failure.
void require_rights(const Lib& lib, const Builder& builder, WorldFiles& files);

}  // namespace mudlark::realm::building
