#pragma once

#include "arena/model/character_store.hpp"
#include "formats/gladiator/player_file.hpp"

// Brings the original game's player files into a data folder that no server is using.
namespace mudlark::arena {

class Importer {
 public:
  explicit Importer(Ledger& ledger) : characters_(ledger, undo_) {}

  /// Returns the gladiator's name. Throws Failure, having changed nothing, if the file breaks the
  /// rules or the name is taken.
  std::string import(const gladiator::PlayerFile& file, std::string account);

 private:
  UndoLog undo_;
  CharacterStore characters_;
};

}  // namespace mudlark::arena
