#pragma once

#include "dungeon/state/run.hpp"
#include "session/hub.hpp"

// Keeps what each account has learnt of monsters.
namespace mudlark::dungeon {

/// More kinds than any set of data is likely to have. Any further ones are not remembered.
inline constexpr std::size_t max_lore = 1000;

Lore load_lore(const Ledger& ledger, const std::string& account);
/// Adds one account's to another's.
void transfer_lore(Ledger& ledger, const std::string& from, const std::string& to);
void erase_lore(Ledger& ledger, const std::string& account);

/// Follows a run, and stores what its player learns. All that it does is undone with the turn.
class LoreKeeper {
 public:
  LoreKeeper(Hub& hub, const Run& run);

  const Lore& lore() const { return lore_; }
  /// After each key.
  void update();

 private:
  Hub& hub_;
  const Run& run_;
  Lore lore_;
  std::map<std::string, int> kills_noted_;
};

}  // namespace mudlark::dungeon
